//! From a file to a preview. Nothing here is stored.

use parlour_import::Hints;
use parlour_rules::Statement;
use parlour_rules::alphabet::Direction;
use parlour_rules::wheel::Puzzle;
use parlour_rules::wheel::layout::Layout;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{Packs, alphabet};
use crate::app::views::reasons::{ProblemArgs, ProblemReason};
use crate::app::views::schemas::NewPuzzle;
use crate::app::{Code, Error, Permit, Result};
use crate::model::causes::{PackCause, PuzzleFault};

const MOST_BOARDS: usize = 50;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BoardRequest {
    pub language: String,
    /// At most 50.
    #[schema(value_type = Vec<NewPuzzle>)]
    pub puzzles: Vec<Puzzle>,
}

/// A puzzle as a match shows it once it is solved, or why it cannot be played.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum Board {
    Playable {
        tiles: Vec<Vec<String>>,
        /// The rows of `tiles`, from 0, whose last word continues on the next row.
        runs_on: Vec<usize>,
        pattern: String,
        direction: Direction,
        language: &'static str,
        /// As a pack would store it, with its spacing and accents in one form.
        puzzle: Puzzle,
    },
    Flawed {
        /// In English.
        flaw: String,
        /// With `args`, as in a problem.
        #[schema(value_type = ProblemReason)]
        reason: String,
        #[schema(value_type = ProblemArgs)]
        args: Map<String, Value>,
        /// The puzzle's field that has the flaw.
        field: &'static str,
    },
}

impl Packs<'_> {
    /// The [`parlour_import::Report`] as JSON. That too is made in the lane, since it can be long.
    pub async fn read_file(
        &self,
        permit: Permit,
        file: Vec<u8>,
        hints: Hints,
        layout: Option<String>,
    ) -> Result<Vec<u8>> {
        let (size, file) = permit.run(move || (parlour_import::unpacked_size(&file), file)).await?;
        let read = move || match parlour_import::read_with_cause(&file, &hints, layout.as_deref()) {
            Ok(report) => serde_json::to_vec(&report).map_err(Error::internal),
            Err(cause) => Err(Error::unreadable_file(cause)),
        };
        permit.for_unpacked(size)?.run(read).await?
    }

    pub async fn boards(&self, permit: Permit, request: BoardRequest) -> Result<Vec<Board>> {
        if request.puzzles.len() > MOST_BOARDS {
            return Err(Code::InvalidRequest
                .because(PackCause::TooManyBoards { max: MOST_BOARDS })
                .in_field("puzzles"));
        }
        let alphabet = alphabet(&request.language)?;
        let board = move |puzzle: Puzzle| match puzzle.checked(alphabet) {
            Err(flaw) => {
                let flaw = PuzzleFault::of(&puzzle, flaw);
                let Statement { reason, args } = Statement::of(&PackCause::Unplayable { flaw });
                Board::Flawed { flaw: flaw.to_string(), reason, args, field: flaw.field }
            }
            Ok(puzzle) => {
                let faces: Vec<_> =
                    alphabet.tiles(&puzzle.answer).into_iter().map(|tile| tile.face).collect();
                let (direction, language) = (alphabet.direction, alphabet.tag);
                let Layout { tiles, runs_on } = Layout::of(&faces, direction);
                let pattern = faces.concat();
                Board::Playable { tiles, runs_on, pattern, direction, language, puzzle }
            }
        };
        permit.run(move || request.puzzles.into_iter().map(board).collect()).await
    }
}
