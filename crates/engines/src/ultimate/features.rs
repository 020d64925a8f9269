//! What the search and the network see of a position. A change here needs a new network.

use super::board::{Board, completions};
use crate::search::network::Network;
use crate::search::{Move, Searchable, Value, WON, Worth, bits};

pub const WIDTH: usize = 128;

/// Leaves room to count the moves of the longest game.
const WON_NOW: Value = WON + 100;

// For each small board and side: nine marks, nine winning places, then these.
const THREATENED: usize = 18;
const TAKEN: usize = 19;
const PER_SIDE: usize = 20;
const DRAWN: usize = 2 * PER_SIDE;
const PER_SMALL: usize = DRAWN + 1;

// For the large board.
const SENT: usize = 9 * PER_SMALL;
const FREE_MOVE: usize = SENT + 4 * 9;
const DECISIVE: usize = FREE_MOVE + 2;
const HOPELESS: usize = DECISIVE + 4 * 9;

impl Searchable for Board {
    const FEATURES: usize = HOPELESS + 2;

    fn proof(&self) -> Option<Value> {
        if self.is_lost() {
            Some(-WON_NOW)
        } else if self.can_win_now() {
            Some(WON_NOW - 1)
        } else {
            (!self.has_hope(&self.mine) && !self.has_hope(&self.theirs)).then_some(0)
        }
    }

    fn each_move(&self, visit: impl FnMut(Move)) {
        bits(self.playable).flat_map(|small| self.moves_in(small)).for_each(visit);
    }

    fn after(&self, step: Move) -> Board {
        self.marked(step)
    }

    fn each_feature(&self, mut visit: impl FnMut(usize)) {
        (0..9).for_each(|small| self.small_features(small, &mut visit));
        self.large_features(visit);
    }

    /// A move changes one small board, so the other eight are summed once for all its moves.
    fn appraise_moves<const WIDTH: usize>(
        &self,
        network: &Network<WIDTH>,
        mut visit: impl FnMut(Move, Worth),
    ) {
        let (passed, mut whole) = (self.passed(), network.bias());
        for small in 0..9 {
            passed.small_features(small, |feature| network.add(&mut whole, feature));
        }
        for small in bits(self.playable) {
            let mut others = whole;
            passed.small_features(small, |feature| network.remove(&mut others, feature));
            for step in self.moves_in(small) {
                let next = self.marked(step);
                let estimate = || {
                    let mut sums = others;
                    next.small_features(small, |feature| network.add(&mut sums, feature));
                    next.large_features(|feature| network.add(&mut sums, feature));
                    network.value(&sums)
                };
                visit(step, Worth::of(&next, estimate));
            }
        }
    }
}

impl Board {
    /// The marks in a closed board no longer matter, and are left out.
    #[inline(always)]
    fn small_features(&self, small: usize, mut visit: impl FnMut(usize)) {
        let [mine, theirs] = [&self.mine, &self.theirs].map(|side| {
            if has(self.open, small) == 0 {
                return (has(side.won, small) as u64) << TAKEN;
            }
            let winning = completions(side.marks[small]) & self.free(small);
            let threatened = u64::from(winning != 0) << THREATENED;
            u64::from(side.marks[small]) | u64::from(winning) << 9 | threatened
        });
        let drawn = !(self.open | self.mine.won | self.theirs.won);
        for feature in bits(mine | theirs << PER_SIDE | (has(drawn, small) as u64) << DRAWN) {
            visit(small * PER_SMALL + feature);
        }
    }

    #[inline(always)]
    fn large_features(&self, mut visit: impl FnMut(usize)) {
        if self.playable.is_power_of_two() {
            let small = self.playable.trailing_zeros() as usize;
            let contest = has(self.mine.threatened, small) + 2 * has(self.theirs.threatened, small);
            visit(SENT + 4 * small + contest);
        } else {
            visit(FREE_MOVE + usize::from(self.mine.threatened != 0));
        }
        for (whose, side) in [&self.mine, &self.theirs].into_iter().enumerate() {
            for small in bits(completions(side.won) & self.open) {
                visit(DECISIVE + 4 * small + 2 * whose + has(side.threatened, small));
            }
            if !self.has_hope(side) {
                visit(HOPELESS + whose);
            }
        }
    }
}

fn has(set: u16, place: usize) -> usize {
    usize::from(set >> place & 1)
}
