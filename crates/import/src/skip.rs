//! Why a row is no puzzle. Like a [`Warning`](crate::Warning), it is English as text, and a `reason` as JSON.

use parlour_rules::wheel::{Flaw, Puzzle};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SkipCause {
    #[error("{}", Flaw::NoLetters)]
    NoLetters,
    #[error("{}", Flaw::TooLong)]
    LongAnswer { max: usize },
    #[error("{}", Flaw::LongCategory)]
    LongCategory { max: usize },
    #[error("{}", Flaw::LongClue)]
    LongClue { max: usize },
    #[error("{}", Flaw::Control)]
    Control,
    #[error("a repeat of row {row}")]
    Repeat { row: usize },
    #[error("a repeat of row {row} of {sheet}")]
    RepeatOfSheet { row: usize, sheet: String },
    #[error("the answer is empty: no letters")]
    NoAnswer,
    #[error("a letter is garbled: try another encoding")]
    Garbled,
    #[error("a title above the list")]
    Title,
    #[error("a title above the header")]
    TitleAboveHeader,
    #[error("the header again")]
    HeaderAgain,
    #[error("a heading")]
    Heading,
    #[error("a heading, read as the category of the rows below")]
    CategoryHeading,
    #[error("a letter's heading")]
    IndexLetter,
    #[error("a category with no answers")]
    EmptyCategory,
    #[error("under no heading")]
    NoHeading,
    #[error("under a heading that is no answer")]
    UnplayableHeading,
    #[error("a line with no riddle")]
    NoRiddle,
    #[error("a dividing line")]
    Divider,
    #[error("a comment")]
    Comment,
    #[error("a remark between the items of a list")]
    Remark,
    #[error("a line to fill in")]
    BlankToFill,
    #[error("text around a table")]
    AroundTable,
    #[error("on a sheet of notes")]
    NotesSheet,
    #[error("unlike the puzzles in the rest of the file")]
    Unlike,
}

impl From<Flaw> for SkipCause {
    fn from(flaw: Flaw) -> SkipCause {
        match flaw {
            Flaw::NoLetters => SkipCause::NoLetters,
            Flaw::TooLong => SkipCause::LongAnswer { max: Puzzle::MOST_TILES },
            Flaw::LongCategory => SkipCause::LongCategory { max: Puzzle::LONGEST_CATEGORY },
            Flaw::LongClue => SkipCause::LongClue { max: Puzzle::LONGEST_CLUE },
            Flaw::Control => SkipCause::Control,
        }
    }
}
