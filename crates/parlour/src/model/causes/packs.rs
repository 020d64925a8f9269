//! Packs and their puzzles.

use serde::Serialize;
use utoipa::ToSchema;

use super::PuzzleFault;

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum PackCause {
    #[error("You have no pack with this id.")]
    UnknownPack,
    #[error("This pack is no longer shared.")]
    NotShared,
    #[error("The pack was changed elsewhere meanwhile.")]
    PackChanged,
    #[error("A player has room for {packs} packs and {mebibytes} MiB. Delete a pack first.")]
    Quota { packs: usize, mebibytes: usize },

    #[serde(rename = "invalid_pack.name")]
    #[error("A pack's `name` has {min} to {max} characters, and no control characters.")]
    PackName { min: usize, max: usize },
    #[serde(rename = "invalid_pack.size")]
    #[error("A pack has {min} to {max} puzzles.")]
    PackSize { min: usize, max: usize },
    #[serde(rename = "invalid_pack.next")]
    #[error("`next` must be {min} to {max}.")]
    NextRange { min: usize, max: usize },
    #[error("`language`: unknown language {language:?}; choose one of {known}.")]
    UnknownLanguage { language: String, known: String },
    #[error("Puzzle {number} cannot be played: {flaw}.")]
    InvalidPuzzle {
        number: usize,
        #[serde(flatten)]
        flaw: PuzzleFault,
    },

    #[error("Ask for at most {max} boards at a time.")]
    TooManyBoards { max: usize },
    /// In place of one board, in an answer that has the others.
    #[error("{flaw}")]
    Unplayable {
        #[serde(flatten)]
        flaw: PuzzleFault,
    },
}
