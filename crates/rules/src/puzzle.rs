//! An answer with its category and clue.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use utoipa::ToSchema;

use crate::alphabet::Alphabet;

/// Secret until it is solved, so it has no `Debug`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(description = "An answer with its category and clue.")]
pub struct Puzzle {
    #[serde(default)]
    #[schema(required)]
    pub category: String,
    pub answer: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub clue: Option<String>,
}

/// Why a puzzle cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the answer has no letters of the language's alphabet")]
    NoLetters,
    #[error("the answer is too long: over {} tiles", Puzzle::MOST_TILES)]
    TooLong,
    #[error("the category is too long: over {} characters", Puzzle::LONGEST_CATEGORY)]
    LongCategory,
    #[error("the clue is too long: over {} characters", Puzzle::LONGEST_CLUE)]
    LongClue,
    #[error("it holds a control character")]
    Control,
}

/// One character can carry any number of accents.
const MOST_BYTES_A_CHARACTER: usize = 16;

impl Puzzle {
    /// Spaces are not counted.
    pub const MOST_TILES: usize = 120;
    pub const LONGEST_CATEGORY: usize = 80;
    pub const LONGEST_CLUE: usize = 300;

    /// The puzzle with its spacing and accents in one form, if it can be played in `alphabet`.
    pub fn checked(&self, alphabet: &Alphabet) -> Result<Puzzle, Flaw> {
        // `_` stands for a hidden tile, so an answer cannot hold one.
        let answer = tidy(&self.answer.replace('_', " "))?;
        let category = tidy(&self.category)?;
        let clue = self.clue.as_deref().map(tidy).transpose()?.filter(|clue| !clue.is_empty());
        // A ligature is several tiles, so they are counted once the answer is known to be short.
        let is_long = is_longer(&answer.replace(' ', ""), Puzzle::MOST_TILES);
        let tiles = if is_long { Vec::new() } else { alphabet.tiles(&answer) };
        if is_long || tiles.iter().filter(|tile| tile.face != " ").count() > Puzzle::MOST_TILES {
            Err(Flaw::TooLong)
        } else if tiles.iter().all(|tile| tile.letter.is_none()) {
            Err(Flaw::NoLetters)
        } else if is_longer(&category, Puzzle::LONGEST_CATEGORY) {
            Err(Flaw::LongCategory)
        } else if clue.as_ref().is_some_and(|clue| is_longer(clue, Puzzle::LONGEST_CLUE)) {
            Err(Flaw::LongClue)
        } else {
            Ok(Puzzle { category, answer, clue })
        }
    }

    /// The field in which [`Puzzle::checked`] found `flaw`.
    #[doc(hidden)]
    pub fn field_with(&self, flaw: Flaw) -> &'static str {
        match flaw {
            Flaw::NoLetters | Flaw::TooLong => "answer",
            Flaw::Control if tidy(&self.answer).is_err() => "answer",
            Flaw::Control if tidy(&self.category).is_err() => "category",
            Flaw::LongCategory => "category",
            Flaw::Control | Flaw::LongClue => "clue",
        }
    }
}

fn tidy(text: &str) -> Result<String, Flaw> {
    let (words, mut text) = (text.split_whitespace(), String::with_capacity(text.len()));
    for word in words {
        let symbols = word.chars().filter(|&symbol| !is_unseen(symbol)).skip_while(is_attachment);
        let mut symbols = symbols.nfc().peekable();
        if !text.is_empty() && symbols.peek().is_some() {
            text.push(' ');
        }
        text.extend(symbols);
    }
    if text.contains(char::is_control) { Err(Flaw::Control) } else { Ok(text) }
}

/// Soft hyphens, direction marks and the like come along with pasted text, and would each be a tile.
fn is_unseen(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
    )
}

/// At the start of a word, these would make one tile with the space before them.
fn is_attachment(symbol: &char) -> bool {
    is_combining_mark(*symbol) || matches!(symbol, '\u{200C}' | '\u{200D}')
}

fn is_longer(text: &str, limit: usize) -> bool {
    text.len() > limit
        && (text.len() > limit * MOST_BYTES_A_CHARACTER || text.graphemes(true).count() > limit)
}
