//! What people call their columns, keys, sheets and categories.

mod lists;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The names of answers come first, the surest at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    /// The right one of a quiz's choices.
    Correct,
    Answer,
    Word,
    /// Heads a column of answers, but is also a category.
    Phrase,
    /// Heads the answers if nothing else does.
    Label,
    Category,
    Clue,
    /// One of a quiz's choices, which may be wrong.
    Choice,
    /// A column that is no part of a puzzle.
    Aside,
    Language,
    /// No header, but a usual category.
    Topic,
}

/// In bytes. Anything longer is no name.
const LONGEST: usize = 64;

static NAMES: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
    let languages = whatlang::Lang::all().iter().flat_map(|one| [one.eng_name(), one.name()]);
    let languages = languages.map(|name| (plain(name).concat(), Name::Language));
    let listed = lists::NAMED.into_iter().flat_map(|(name, list)| {
        list.split_whitespace().map(move |word| (plain(word).concat(), name))
    });
    languages.chain(listed).collect()
});

impl Name {
    /// Of a whole cell, such as `Answers:`.
    pub fn of(text: &str) -> Option<Name> {
        match plain(text).as_slice() {
            [] if matches!(text, "#" | "№") => Some(Name::Aside),
            [] => None,
            // Vietnamese writes one word as two.
            words @ ([_] | [_, _]) => Name::of_word(&words.concat()),
            _ => None,
        }
    }

    /// Of a cell that may be a header, such as `Spelling word`, `puzzle_id` or `Answer 2 (optional)`.
    pub fn within(text: &str) -> Option<Name> {
        let remarks = ["(", "\n", " - ", " – ", "["].iter().filter_map(|mark| text.find(mark));
        let text = text[..remarks.filter(|&at| at > 0).min().unwrap_or(text.len())].trim();
        let words = plain(text);
        if words.len() > 3 {
            return None;
        }
        let names: Vec<_> = words.iter().filter_map(|word| Name::of_word(word)).collect();
        let has = |name| names.contains(&name);
        let last = words.last().and_then(|word| Name::of_word(word));
        let is_numbered = text.contains(|sign: char| sign.is_ascii_digit())
            || words.len() == 2 && words[1].len() == 1;
        if has(Name::Correct) {
            Some(Name::Correct)
        } else if has(Name::Choice) || has(Name::Answer) && is_numbered {
            Some(Name::Choice)
        } else if text.ends_with('#') || last == Some(Name::Aside) && !has(Name::Answer) {
            Some(Name::Aside)
        } else {
            let ranked = [Name::Category, Name::Clue, Name::Answer, Name::Aside, Name::Word];
            // `Hungarian town` is no header, and `Spanish verb` is.
            let language = (names.len() == words.len() || is_numbered || text.contains('_'))
                .then_some(Name::Language);
            let telling = ranked.into_iter().chain([Name::Phrase]).chain(language);
            Name::of(text).or_else(|| telling.into_iter().find(|&name| has(name)))
        }
    }

    /// Of a whole header, in which single letters take their meaning from each other.
    pub fn of_each(header: &[String]) -> Vec<Option<Name>> {
        let has = |letter: &str| header.iter().any(|cell| cell.eq_ignore_ascii_case(letter));
        let (is_lettered, is_asked) = (has("a") && has("b") && has("c"), has("q"));
        let is_tag = |cell: &str| {
            cell.len() <= 3
                && (parlour_rules::alphabet::Alphabet::find(cell).is_some()
                    || whatlang::Lang::from_code(cell).is_some())
        };
        let has_tags = header.iter().filter(|cell| is_tag(cell)).collect::<HashSet<_>>().len() >= 2;
        let name = |cell: &String| match cell.to_ascii_lowercase().as_str() {
            "a" | "b" | "c" | "d" | "e" if is_lettered => Some(Name::Choice),
            "q" => Some(Name::Clue),
            "a" if is_asked => Some(Name::Answer),
            _ => Name::within(cell).or((has_tags && is_tag(cell)).then_some(Name::Language)),
        };
        header.iter().map(name).collect()
    }

    fn of_word(word: &str) -> Option<Name> {
        NAMES.get(word).or_else(|| NAMES.get(word.strip_suffix('s')?)).copied()
    }

    pub fn is_answer(self) -> bool {
        self <= Name::Label
    }

    /// Hardly ever a puzzle or a category itself.
    pub fn is_sure(self) -> bool {
        self <= Name::Word || matches!(self, Name::Category | Name::Clue)
    }
}

pub fn is_topic(text: &str) -> bool {
    matches!(Name::of(text), Some(Name::Topic | Name::Phrase))
}

/// A name that the spreadsheet gave, such as `Hoja1`.
pub fn is_new_sheet(name: &str) -> bool {
    is_among(name, lists::NEW_SHEETS)
}

pub fn is_notes(name: &str) -> bool {
    is_among(name, lists::NOTES)
}

/// A key that says nothing about the puzzles under it, such as `data` or `hangmanWords`.
pub fn is_container(key: &str) -> bool {
    let is_generic =
        |word: &String| is_among(word, lists::CONTAINERS) || is_among(word, lists::GAMES);
    let words = plain(key);
    is_among(key, lists::CONTAINERS)
        || words.len() > 1 && words.iter().all(is_generic)
        || key.matches(char::is_alphabetic).count() < 2
}

pub fn is_metadata(key: &str) -> bool {
    is_among(key, lists::METADATA)
}

/// Such as `hard` or `Level 2`.
pub fn is_level(text: &str) -> bool {
    is_among(text, lists::LEVELS)
}

/// Such as `noun`, `adj.` or `true`.
pub fn is_grammar(text: &str) -> bool {
    is_among(text, lists::GRAMMAR)
}

fn is_among(text: &str, list: &str) -> bool {
    let word = plain(text).concat();
    list.split_whitespace().any(|listed| listed == word)
}

/// The words of a short text, in the form of the lists. `camelCase` is two.
fn plain(text: &str) -> Vec<String> {
    if text.len() > LONGEST {
        return Vec::new();
    }
    let (mut spaced, mut was_small) = (String::new(), false);
    for symbol in text.nfd().filter(|&symbol| !is_combining_mark(symbol)) {
        if was_small && symbol.is_uppercase() {
            spaced.push(' ');
        }
        was_small = symbol.is_lowercase();
        spaced.push(if symbol.is_alphabetic() { symbol } else { ' ' });
    }
    let unstruck = |letter| match letter {
        'ł' => 'l',
        'ı' => 'i',
        'đ' => 'd',
        'ø' => 'o',
        other => other,
    };
    spaced
        .to_lowercase()
        .split_whitespace()
        .map(|word| word.chars().map(unstruck).collect())
        .collect()
}
