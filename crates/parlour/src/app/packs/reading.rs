//! From a file to a preview, and from a pack back to a file. Nothing here is stored.

use parlour_import::{Hints, Report};
use parlour_rules::alphabet::Direction;
use parlour_rules::wheel::{Puzzle, layout};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Packs, alphabet};
use crate::app::{Code, Result};
use crate::model::Player;

const MOST_BOARDS: usize = 50;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BoardRequest {
    pub language: String,
    /// At most 50.
    #[schema(value_type = Vec<Object>)]
    pub puzzles: Vec<Puzzle>,
}

/// A puzzle as a match shows it once it is solved, or why it cannot be played.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum Board {
    Playable {
        tiles: Vec<Vec<String>>,
        pattern: String,
        #[schema(value_type = String)]
        direction: Direction,
        language: &'static str,
    },
    Flawed {
        flaw: String,
    },
}

impl Packs<'_> {
    pub async fn read_file(
        &self,
        file: impl AsRef<[u8]> + Send + 'static,
        hints: Hints,
    ) -> Result<Report> {
        let read =
            self.app.parsing.run(move || parlour_import::read(file.as_ref(), &hints)).await?;
        read.map_err(|cause| {
            if cause.is_too_large() { Code::TooLarge } else { Code::InvalidRequest }
                .because(cause.to_string())
        })
    }

    pub fn boards(&self, request: BoardRequest) -> Result<Vec<Board>> {
        if request.puzzles.len() > MOST_BOARDS {
            return Err(Code::InvalidRequest
                .because(format!("Ask for at most {MOST_BOARDS} boards at a time.")));
        }
        let alphabet = alphabet(&request.language)?;
        let board = |puzzle: Puzzle| match puzzle.checked(alphabet) {
            Err(flaw) => Board::Flawed { flaw: flaw.to_string() },
            Ok(puzzle) => {
                let faces: Vec<_> =
                    alphabet.tiles(&puzzle.answer).into_iter().map(|tile| tile.face).collect();
                let (direction, language) = (alphabet.direction, alphabet.tag);
                Board::Playable {
                    tiles: layout::arrange(&faces, direction),
                    pattern: faces.concat(),
                    direction,
                    language,
                }
            }
        };
        Ok(request.puzzles.into_iter().map(board).collect())
    }

    /// The pack's name, and its CSV.
    pub async fn export(&self, owner: &Player, id: &str) -> Result<(String, Vec<u8>)> {
        let pack = self.owned(Some(owner.id), id).await?;
        let puzzles = self.puzzles(pack.id).await?;
        Ok((pack.name, self.app.parsing.run(move || parlour_import::to_csv(&puzzles)).await?))
    }
}
