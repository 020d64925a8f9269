//! A rated or tournament match gets no help from the computer, not even by way of a copy.

use parlour_rules::grid::{Board, View};
use parlour_rules::{Position, Viewer};

use super::Matches;
use crate::app::{Code, Result};
use crate::model::causes::MatchCause;
use crate::model::{Match, Moment, PlayerId, Step};
use crate::store::{self, Tx, participants};

impl Matches<'_> {
    /// Refuses a hint in a position that the player also has in a contest.
    pub(super) async fn guard_hint(&self, current: &Match, player: PlayerId) -> Result<()> {
        let Some(board) = board_of(&current.position) else { return Ok(()) };
        refuse_if(self.contested(current, vec![player], None).await?.contains(&board))
    }

    /// Refuses the computer an opening that leads to, or on from, the board of its creator's contest.
    pub(super) async fn guard_opening(&self, first: &Match) -> Result<()> {
        let table = &first.table;
        let is_set_up = !table.opening.is_empty() && !table.computers().is_empty();
        let Some(board) = is_set_up.then(|| board_of(&first.position)).flatten() else {
            return Ok(());
        };
        let boards = self.contested(first, vec![table.creator], None).await?;
        refuse_if(boards.iter().any(|live| live.is_part_of(&board) || board.is_part_of(live)))
    }

    /// Refuses to analyse a match that its people made during a contest, and that has its position.
    pub(super) async fn guard_analysis(&self, current: &Match) -> Result<()> {
        if current.table.is_contest() {
            return Ok(());
        }
        let people = current.table.participants();
        let boards = self.contested(current, people, Some(current.created_at)).await?;
        let mut is_copy = false;
        if !boards.is_empty() {
            let look = |_, _: &Step, position: &Position| {
                is_copy |= board_of(position).is_some_and(|board| boards.contains(&board));
            };
            self.replay(current, 0, current.version, look).await?;
        }
        refuse_if(is_copy)
    }

    /// The boards, unless empty, of the contests of this game that the people are playing.
    async fn contested(
        &self,
        like: &Match,
        people: Vec<PlayerId>,
        made_by: Option<Moment>,
    ) -> Result<Vec<Board>> {
        let rules = like.rules;
        let read = move |tx: &mut dyn Tx| -> store::Result<Vec<Board>> {
            let mut boards = Vec::new();
            for &player in &people {
                let playing = participants::in_play(tx, player, rules)?.into_iter();
                let contests = playing.filter(|(table, made_at, _)| {
                    table.is_contest() && made_by.is_none_or(|limit| *made_at <= limit)
                });
                boards.extend(contests.filter_map(|(.., position)| board_of(&position)));
            }
            boards.retain(|board| board.marks() > 0);
            Ok(boards)
        };
        Ok(self.app.store.read(read).await?)
    }
}

/// `None` unless it is of a board game.
fn board_of(position: &Position) -> Option<Board> {
    position.view(Viewer::SPECTATOR).read::<View>().ok().map(|view| view.board)
}

fn refuse_if(is_contested: bool) -> Result<()> {
    if is_contested { Err(Code::Forbidden.because(MatchCause::PositionInPlay)) } else { Ok(()) }
}
