//! Seeks a win by continuous fours. Each forces the reply, so what it finds is a proof.

use super::pattern::Threat;
use super::points::{IN_LINE, Point};
use super::search::{LONGEST, Search};
use crate::gomoku::limits::WIN;

impl Search<'_> {
    pub fn wins_by_fours(&mut self) -> bool {
        self.forced_win(0).is_some()
    }

    /// The score of such a win for the mover.
    pub(super) fn forced_win(&mut self, ply: i32) -> Option<i32> {
        self.attack(ply, None)
    }

    /// Each four has to build on the one before, which keeps the tree from trying every order of
    /// fours that have nothing to do with each other.
    fn attack(&mut self, ply: i32, after: Option<Point>) -> Option<i32> {
        if let Some((_, plies)) = self.board.sure_win() {
            return Some(WIN - ply - plies);
        }
        if self.meter.spent || ply >= LONGEST {
            return None;
        }
        let us = self.board.mover();
        if let Some(block) = self.board.forced_block() {
            let keeps_on = self.board.threat(block, us) >= Threat::Four;
            return keeps_on.then(|| self.after(block, |search| search.defend(ply + 1, block)))?;
        }
        let fours = self.board.fours(us);
        after.map_or(fours, |after| fours & IN_LINE[after]).iter().find_map(|at| {
            (self.board.threat(at, us) >= Threat::FourPlus)
                .then(|| self.after(at, |search| search.defend(ply + 1, at)))?
        })
    }

    /// The attacker's score if the block of its four does not help.
    fn defend(&mut self, ply: i32, four: Point) -> Option<i32> {
        if self.board.sure_win().is_some() {
            return None;
        }
        if self.board.count(1 - self.board.mover(), Threat::Five) > 1 {
            return Some(WIN - ply - 2);
        }
        let block = self.board.forced_block()?;
        self.after(block, |search| search.attack(ply + 1, Some(four)))
    }
}
