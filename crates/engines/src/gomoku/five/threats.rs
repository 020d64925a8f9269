//! Seeks a win in which every move forces the reply: by fours alone, or with some threes too.
//! The defender gets every reply that does not lose at once, so what it finds is a proof.

use super::pattern::Threat;
use super::points::{IN_LINE, Point, Points};
use super::search::{LONGEST, Search};
use crate::gomoku::limits::WIN;

impl Search<'_> {
    pub fn wins_by_fours(&mut self) -> bool {
        self.forced_win(0, 0).is_some()
    }

    /// The score of a forced win for the mover that uses at most so many threes.
    pub(super) fn forced_win(&mut self, ply: i32, threes: i32) -> Option<i32> {
        self.attack(ply, threes, None)
    }

    /// Each threat has to build on the one before, which keeps the tree from trying every order of
    /// threats that have nothing to do with each other.
    fn attack(&mut self, ply: i32, threes: i32, after: Option<Point>) -> Option<i32> {
        if let Some((_, plies)) = self.board.sure_win() {
            return Some(WIN - ply - plies);
        }
        if self.meter.spent || ply >= LONGEST {
            return None;
        }
        let us = self.board.mover();
        if let Some(block) = self.board.forced_block() {
            let keeps_on = self.board.threat(block, us) >= Threat::Four;
            if !keeps_on && threes == 0 {
                return None;
            }
            return self.after(block, |search| search.defend(ply + 1, threes, block));
        }
        let related = |all: Points| after.map_or(all, |after| all & IN_LINE[after]);
        for at in related(self.board.fours(us)).iter() {
            if self.board.threat(at, us) >= Threat::FourPlus
                && let Some(win) = self.after(at, |search| search.defend(ply + 1, threes, at))
            {
                return Some(win);
            }
        }
        if threes == 0 {
            return None;
        }
        related(self.board.candidates()).iter().find_map(|at| {
            matches!(self.board.threat(at, us), Threat::ThreePlus | Threat::DoubleThree)
                .then(|| self.after(at, |search| search.defend(ply + 1, threes - 1, at)))?
        })
    }

    /// The attacker's score if every defence fails.
    fn defend(&mut self, ply: i32, threes: i32, threat: Point) -> Option<i32> {
        if self.board.sure_win().is_some() {
            return None;
        }
        if self.board.count(1 - self.board.mover(), Threat::Five) > 1 {
            return Some(WIN - ply - 2);
        }
        if let Some(block) = self.board.forced_block() {
            return self.after(block, |search| search.attack(ply + 1, threes, Some(threat)));
        }
        if !self.board.is_threatened() {
            return None;
        }
        self.board.candidates().iter().try_fold(WIN - ply - 4, |slowest, at| {
            let win = self.after(at, |search| search.attack(ply + 1, threes, Some(threat)))?;
            Some(slowest.min(win))
        })
    }
}
