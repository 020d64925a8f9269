//! What is wrong with a puzzle.

use parlour_rules::wheel::{Flaw, Puzzle};
use serde::Serialize;
use utoipa::ToSchema;

/// A [`Flaw`] with its `args`.
#[derive(Clone, Copy, Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{flaw}")]
pub struct PuzzleFault {
    #[serde(skip)]
    flaw: Flaw,
    /// The field of the puzzle that has it.
    #[serde(skip)]
    pub field: &'static str,
    #[serde(flatten)]
    case: FlawCase,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(tag = "case", rename_all = "snake_case")]
enum FlawCase {
    NoLetters,
    LongAnswer { max: usize },
    LongCategory { max: usize },
    LongClue { max: usize },
    Control { field: &'static str },
}

impl PuzzleFault {
    pub fn of(puzzle: &Puzzle, flaw: Flaw) -> PuzzleFault {
        let field = puzzle.field_with(flaw);
        let case = match flaw {
            Flaw::NoLetters => FlawCase::NoLetters,
            Flaw::TooLong => FlawCase::LongAnswer { max: Puzzle::MOST_TILES },
            Flaw::LongCategory => FlawCase::LongCategory { max: Puzzle::LONGEST_CATEGORY },
            Flaw::LongClue => FlawCase::LongClue { max: Puzzle::LONGEST_CLUE },
            Flaw::Control => FlawCase::Control { field },
        };
        PuzzleFault { flaw, field, case }
    }
}
