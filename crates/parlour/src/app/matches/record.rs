//! The moves that stand on a match's board, in order: those that were taken back are left out.

use parlour_rules::grid::{Event, Move};
use parlour_rules::{Position, Viewer};

use super::Matches;
use crate::app::{Code, Error, Requester, Result, Work};
use crate::model::causes::MatchCause;
use crate::model::{Match, Step};

pub(super) struct Record {
    /// With any opening on the board.
    pub start: Position,
    pub moves: Vec<Move>,
    /// The version of `start`, and then the one that each move led to.
    pub versions: Vec<i64>,
}

impl Matches<'_> {
    /// For a file that other programs read: the opening's moves, and then those that were played.
    pub async fn moves_to_export(&self, current: &Match, asker: Requester) -> Result<Vec<Move>> {
        if current.stage.is_live() && current.table.is_contest() {
            return Err(Code::Forbidden.because(MatchCause::EarlyExport));
        }
        let _permit = self.app.permit(Work::Listing, asker, 0)?;
        let played = self.app.in_turn(asker, self.record(current)).await?.moves;
        let opening = current.table.opening.iter().cloned().map(serde_json::from_value);
        opening.chain(played.into_iter().map(Ok)).map(|it| it.map_err(Error::internal)).collect()
    }

    /// Of a board game.
    pub(super) async fn record(&self, current: &Match) -> Result<Record> {
        let (mut start, mut marks) = (None, Vec::new());
        let keep = |version, step: &Step, position: &Position| {
            start.get_or_insert_with(|| position.clone());
            for notice in step.events.iter().flat_map(|events| events.notices(Viewer::SPECTATOR)) {
                match notice.read() {
                    Ok(Event::Placed { row, col, .. }) => marks.push((version, row, col)),
                    Ok(Event::Restored { board, .. }) => {
                        marks.truncate(board.marks().saturating_sub(current.table.opening.len()));
                    }
                    _ => {}
                }
            }
        };
        self.replay(current, 0, current.version, keep).await?;
        let start = start.ok_or_else(Error::no_such_match)?;
        let has_rows = !start.pieces_fall();
        let as_move = |&(_, row, col)| Move { row: has_rows.then_some(row as u8), col: col as u8 };
        let versions = [1].into_iter().chain(marks.iter().map(|&(version, ..)| version)).collect();
        Ok(Record { moves: marks.iter().map(as_move).collect(), start, versions })
    }
}
