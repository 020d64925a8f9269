//! Which script a text is written in.

use icu_properties::props::Script as Unicode;
use icu_properties::{CodePointMapData, PropertyNamesLong};

/// The scripts that have an alphabet here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Latin,
    Cyrillic,
    Greek,
    Armenian,
    Georgian,
    Hebrew,
    Arabic,
}

impl Script {
    pub const ALL: [Script; 7] = [
        Script::Latin,
        Script::Cyrillic,
        Script::Greek,
        Script::Armenian,
        Script::Georgian,
        Script::Hebrew,
        Script::Arabic,
    ];

    /// Nothing for a sign, or for a letter of any other script.
    pub fn of(symbol: char) -> Option<Script> {
        match Writing::of_letter(symbol)? {
            Writing::Playable(script) => Some(script),
            Writing::Other(_) => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Writing {
    Playable(Script),
    Other(Unicode),
}

impl Writing {
    /// That of most of its letters. Nothing if it has none.
    pub fn of(text: &str) -> Option<Writing> {
        if text.is_ascii() {
            return text.chars().find_map(Writing::of_letter);
        }
        let (mut counts, mut others, mut other) = ([0; Script::ALL.len()], 0, None);
        for writing in text.chars().filter_map(Writing::of_letter) {
            match writing {
                Writing::Playable(script) => counts[script as usize] += 1,
                Writing::Other(_) => (others, other) = (others + 1, other.or(Some(writing))),
            }
        }
        let playable: usize = counts.iter().sum();
        if playable == 0 || others > playable {
            return other;
        }
        // A tie goes to the later, since Latin letters turn up in the text of any script.
        Script::ALL.into_iter().max_by_key(|&one| counts[one as usize]).map(Writing::Playable)
    }

    fn of_letter(symbol: char) -> Option<Writing> {
        if symbol.is_ascii() {
            return symbol.is_ascii_alphabetic().then_some(Writing::Playable(Script::Latin));
        }
        Some(Writing::Playable(match CodePointMapData::<Unicode>::new().get(symbol) {
            Unicode::Common | Unicode::Inherited => return None,
            _ if !symbol.is_alphabetic() => return None,
            Unicode::Latin => Script::Latin,
            Unicode::Cyrillic => Script::Cyrillic,
            Unicode::Greek => Script::Greek,
            Unicode::Armenian => Script::Armenian,
            Unicode::Georgian => Script::Georgian,
            Unicode::Hebrew => Script::Hebrew,
            Unicode::Arabic => Script::Arabic,
            other => return Some(Writing::Other(other)),
        }))
    }
}

/// Whether `text` has letters, and they are mostly of a script with an alphabet here.
pub fn is_playable(text: &str) -> bool {
    matches!(Writing::of(text), Some(Writing::Playable(_)))
}

/// The usual English name of the commonest script in `texts` that has no alphabet here.
pub(super) fn name_of_other(texts: &[&str]) -> &'static str {
    let mut counts: Vec<(Unicode, usize)> = Vec::new();
    for writing in texts.iter().flat_map(|text| text.chars().filter_map(Writing::of_letter)) {
        let Writing::Other(script) = writing else { continue };
        match counts.iter_mut().find(|pair| pair.0 == script) {
            Some((_, count)) => *count += 1,
            None => counts.push((script, 1)),
        }
    }
    let count = |script| counts.iter().find(|pair| pair.0 == script).map_or(0, |pair| pair.1);
    let kana = count(Unicode::Hiragana) + count(Unicode::Katakana);
    match counts.iter().max_by_key(|pair| pair.1).map_or(Unicode::Unknown, |pair| pair.0) {
        // Japanese can be nearly all Chinese characters, but Chinese has no kana.
        Unicode::Han if kana * 50 > count(Unicode::Han) => "Japanese",
        Unicode::Hiragana | Unicode::Katakana => "Japanese",
        Unicode::Han | Unicode::Bopomofo => "Chinese",
        Unicode::Hangul => "Korean",
        Unicode::Myanmar => "Burmese",
        Unicode::CanadianAboriginal => "Canadian syllabics",
        script => PropertyNamesLong::new().get(script).unwrap_or("Unknown"),
    }
}
