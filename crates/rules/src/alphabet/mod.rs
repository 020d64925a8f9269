//! What counts as a letter in each language, and which tiles it reveals.

mod languages;
mod solve;
mod strict;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use utoipa::ToSchema;

pub struct Alphabet {
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// The letters that can be called, as capitals, in the order of the keyboard.
    pub letters: &'static str,
    /// The letters that are bought. Empty where vowels are not written.
    pub vowels: &'static str,
    /// The same letters, roughly commonest first.
    pub by_frequency: &'static str,
    pub direction: Direction,
    /// Case pairs that differ from Unicode's default.
    capitals: &'static [(char, char)],
    /// A capital with the letters that it stands for in a solve. The first of them reveals it.
    folds: &'static [(char, &'static str)],
    /// Accents that never make a letter of their own, even beside one that does.
    tones: &'static str,
    /// Whether Ĳ, ǅ and Arabic's presentation forms are taken as the letters that they join.
    splits_ligatures: bool,
    /// Characters that are written as other tiles, or as none.
    respellings: &'static [(char, &'static str)],
    /// Capitals, and what people type for them on a keyboard that lacks them.
    stand_ins: &'static [(&'static str, &'static str)],
    /// The words that `&` is read as.
    ampersand: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Ltr,
    Rtl,
}

/// One grapheme of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    /// As it is shown: a capital with its accents, a sign, or a space.
    pub face: String,
    /// The letter that reveals it. Without one it is shown from the start.
    pub letter: Option<char>,
}

impl Alphabet {
    pub fn all() -> &'static [Alphabet] {
        &languages::ALL
    }

    /// By a language tag, in any case and with or without a script or a region.
    pub fn find(tag: &str) -> Option<&'static Alphabet> {
        let tagged =
            |tag: &str| Alphabet::all().iter().find(|one| one.tag.eq_ignore_ascii_case(tag));
        let mut subtags = tag.split(['-', '_']);
        let language = subtags.next()?;
        let alias = languages::ALIASES.iter().find(|pair| pair.0.eq_ignore_ascii_case(language));
        let language = alias.map_or(language, |pair| pair.1);
        let in_script = subtags.next().and_then(|script| tagged(&format!("{language}-{script}")));
        in_script.or_else(|| tagged(language))
    }

    pub fn is_vowel(&self, letter: char) -> bool {
        self.vowels.contains(letter)
    }

    pub fn consonants(&self) -> impl Iterator<Item = char> {
        self.letters.chars().filter(|&letter| !self.is_vowel(letter))
    }

    pub fn tiles(&self, text: &str) -> Vec<Tile> {
        let tile = |face: &str| Tile { face: face.to_owned(), letter: self.letter_of(face) };
        self.in_capitals(text).graphemes(true).map(tile).collect()
    }

    /// The letter that someone means by typing `text`, in either case and with any folded accent.
    pub fn letter(&self, text: &str) -> Option<char> {
        match self.tiles(text.trim()).as_slice() {
            [tile] => tile.letter,
            _ => None,
        }
    }

    /// The letters and digits of `text`, in the form in which solves are compared.
    pub fn essence(&self, text: &str) -> String {
        let mut essence = String::new();
        self.tiles(text).iter().for_each(|tile| self.spell(tile, &mut essence));
        essence
    }

    /// Whether `attempt` is `answer`, either of which may use the language's stand-ins. Letters that
    /// the alphabet lacks are on the board from the start and may be hard to type, so they can be left out.
    pub fn is_same(&self, attempt: &str, answer: &str) -> bool {
        solve::is_same(self, attempt, answer)
    }

    fn spell(&self, Tile { face, letter }: &Tile, essence: &mut String) {
        match (self.fold(face), letter) {
            (Some(letters), _) => essence.push_str(letters),
            (None, Some(letter)) => essence.push(*letter),
            (None, None) => essence.extend(face.nfd().filter(|&symbol| is_spelling(symbol))),
        }
    }

    fn in_capitals(&self, text: &str) -> String {
        let mut capitals = String::with_capacity(text.len());
        for symbol in text.nfc() {
            if self.splits_ligatures && is_ligature(symbol) {
                symbol.nfkc().for_each(|part| self.push_capital(part, &mut capitals));
            } else {
                self.push_capital(symbol, &mut capitals);
            }
        }
        if capitals.is_ascii() { capitals } else { capitals.nfc().collect() }
    }

    fn push_capital(&self, symbol: char, capitals: &mut String) {
        // Unicode's capital of ß is SS, which would be two tiles.
        let pair = self.capitals.iter().chain(&[('ß', 'ẞ')]).find(|pair| pair.0 == symbol);
        let respelling = self.respellings.iter().find(|pair| pair.0 == symbol);
        match (pair, respelling) {
            (Some(&(_, capital)), _) => capitals.push(capital),
            (None, Some((_, others))) => capitals.push_str(&others.to_uppercase()),
            // Georgian is written without capitals, and many fonts lack the ones that Unicode has.
            _ if self.tag == "ka" && is_georgian(symbol) => capitals.extend(symbol.to_lowercase()),
            _ => capitals.extend(symbol.to_uppercase()),
        }
    }

    fn letter_of(&self, face: &str) -> Option<char> {
        if let Some(letters) = self.fold(face) {
            return letters.chars().next();
        }
        // Accents come off one at a time, so that Ñ stays Ñ where it is a letter.
        let mut parts: Vec<char> = face.nfd().filter(|&part| !self.tones.contains(part)).collect();
        loop {
            let composed = parts.iter().copied().nfc().next()?;
            if self.letters.contains(composed) {
                return Some(composed);
            }
            parts.pop();
        }
    }

    fn fold(&self, face: &str) -> Option<&'static str> {
        let first = face.chars().next().filter(|&first| !self.letters.contains(first))?;
        let mut folds = self.folds.iter().chain(languages::SHARED_FOLDS);
        let (_, letters) = folds.find(|&&(from, _)| from == first)?;
        letters.chars().all(|letter| self.letters.contains(letter)).then_some(letters)
    }
}

/// Letters that Unicode keeps only for older encodings. Lone vowel marks and phrases are left out.
fn is_ligature(symbol: char) -> bool {
    matches!(
        symbol,
        'Ĳ' | 'ĳ' | 'Ŀ' | 'ŀ' | 'Ǆ'..='ǌ' | 'Ǳ'..='ǳ' | '\u{FB00}'..='\u{FC5D}'
            | '\u{FC64}'..='\u{FDF9}' | '\u{FE80}'..='\u{FEFC}'
    )
}

fn is_georgian(symbol: char) -> bool {
    matches!(symbol, '\u{10D0}'..='\u{10FF}' | '\u{1C90}'..='\u{1CBF}')
}

/// Unicode counts some apostrophes, such as Ukrainian's, and ordinal signs as letters.
fn is_spelling(symbol: char) -> bool {
    symbol.is_alphanumeric()
        && !is_combining_mark(symbol)
        && !matches!(symbol, '\u{2B0}'..='\u{2FF}' | 'ª' | 'º')
}

/// Stored as its tag.
impl Serialize for Alphabet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag)
    }
}

impl<'de> Deserialize<'de> for &'static Alphabet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Alphabet::named(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[doc(hidden)]
#[derive(Debug, thiserror::Error)]
#[error("unknown language {language:?}; choose one of {known}")]
pub struct UnknownLanguage {
    pub language: String,
    pub known: String,
}

impl Alphabet {
    /// Like [`Alphabet::find`], with a refusal that lists the choices.
    pub fn named(tag: &str) -> Result<&'static Alphabet, String> {
        Alphabet::look_up(tag).map_err(|unknown| unknown.to_string())
    }

    /// Like [`Alphabet::named`], with the refusal in its parts.
    #[doc(hidden)]
    pub fn look_up(tag: &str) -> Result<&'static Alphabet, UnknownLanguage> {
        Alphabet::find(tag).ok_or_else(|| {
            let known: Vec<_> = Alphabet::all().iter().map(|alphabet| alphabet.tag).collect();
            UnknownLanguage { language: tag.to_owned(), known: known.join(", ") }
        })
    }
}
