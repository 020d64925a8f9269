//! What the search and the network see of a position. A change here needs a new network.

use super::board::{ALL, Board, Side, Stance, completions, lines_within};
use crate::search::network::{Network, Sums};
use crate::search::{Move, Searchable, Value, WON, Worth, bits};

pub const WIDTH: usize = 256;

/// Leaves room to count the moves of the longest game.
const WON_NOW: Value = WON + 100;
/// How much worse than even a draw is for a side that presses.
const CONTEMPT: Value = 3500;

// Features come in groups, each a set of bits: one for each small board, then these three.
const PER_SIDE: usize = 22;
const PER_SMALL: usize = 2 * PER_SIDE + 1;
const STANDING: usize = 9 * PER_SMALL;
const LINES: usize = STANDING + 41;
const TURN: usize = LINES + 32;

impl Searchable for Board {
    const FEATURES: usize = TURN + 46;

    #[inline(always)]
    fn proof(&self) -> Option<Value> {
        if self.is_lost() {
            Some(-WON_NOW)
        } else if self.can_win_now() {
            Some(WON_NOW - 1)
        } else if self.mine.has_hope() || self.theirs.has_hope() {
            None
        } else {
            Some(match self.stance {
                Stance::Even => 0,
                Stance::Pressing => -CONTEMPT,
                Stance::Holding => CONTEMPT,
            })
        }
    }

    fn each_move(&self, visit: impl FnMut(Move)) {
        bits(self.playable).flat_map(|small| self.moves_in(small)).for_each(visit);
    }

    #[inline(always)]
    fn after(&self, step: Move) -> Board {
        self.marked(step)
    }

    fn each_feature(&self, mut visit: impl FnMut(usize)) {
        let smalls = (0..9).map(|small| (small * PER_SMALL, self.small(small)));
        let large = [(STANDING, self.standing()), (LINES, self.lines()), (TURN, self.turn())];
        for (first, group) in smalls.chain(large) {
            bits(group).for_each(|feature| visit(first + feature));
        }
    }

    /// A move changes few features, so the others are summed once for all the moves.
    #[inline(always)]
    fn appraise_moves<const WIDTH: usize>(
        &self,
        network: &Network<WIDTH>,
        mut visit: impl FnMut(Move, Worth),
    ) {
        let (passed, mut shared) = (self.passed(), network.bias());
        let (standing, lines) = (passed.standing(), passed.lines());
        for small in 0..9 {
            change(network, &mut shared, small * PER_SMALL, [0, passed.small(small)]);
        }
        change(network, &mut shared, STANDING, [0, standing]);
        change(network, &mut shared, LINES, [0, lines]);
        for small in bits(self.playable) {
            let before = passed.small(small);
            for step in self.moves_in(small) {
                let next = self.marked(step);
                if let Some(value) = next.proof() {
                    visit(step, Worth { value, proven: true });
                    continue;
                }
                let mut sums = shared;
                change(network, &mut sums, small * PER_SMALL, [before, next.small(small)]);
                change(network, &mut sums, STANDING, [standing, next.standing()]);
                change(network, &mut sums, LINES, [lines, next.lines()]);
                change(network, &mut sums, TURN, [0, next.turn()]);
                visit(step, Worth { value: network.value(&sums), proven: false });
            }
        }
    }
}

#[inline(always)]
fn change<const WIDTH: usize>(
    network: &Network<WIDTH>,
    sums: &mut Sums<WIDTH>,
    first: usize,
    [before, after]: [u64; 2],
) {
    for feature in bits(after & !before) {
        network.add(sums, first + feature);
    }
    for feature in bits(before & !after) {
        network.remove(sums, first + feature);
    }
}

impl Board {
    /// Each side's marks and winning places. Those of a closed board no longer matter.
    #[inline(always)]
    fn small(&self, small: usize) -> u64 {
        if has(self.open, small) == 0 {
            let [mine, theirs] = [has(self.mine.won, small), has(self.theirs.won, small)];
            return mine << 21 | theirs << (PER_SIDE + 21) | (1 ^ mine ^ theirs) << (2 * PER_SIDE);
        }
        let free = self.free(small);
        let of = |side: &Side| {
            let winning = u64::from(completions(side.marks[small]) & free);
            let is_forked = winning & winning.wrapping_sub(1) != 0;
            let state = has(side.threatened, small)
                | u64::from(is_forked) << 1
                | has(!side.winnable, small) << 2;
            u64::from(side.marks[small]) | winning << 9 | state << 18
        };
        of(&self.mine) | of(&self.theirs) << PER_SIDE
    }

    /// The small boards that would decide the game, who can no longer win, and the stance.
    #[inline(always)]
    fn standing(&self) -> u64 {
        let of = |side: &Side| {
            let decisive = completions(side.won) & side.winnable;
            u64::from(decisive & !side.threatened)
                | u64::from(decisive & side.threatened) << 9
                | u64::from(!side.has_hope()) << 18
        };
        of(&self.mine) | of(&self.theirs) << 19 | 1 << (38 + self.stance as usize)
    }

    /// The lines of the large board that each side can still make, and those that it has begun.
    #[inline(always)]
    fn lines(&self) -> u64 {
        let of = |side: &Side| {
            let possible = lines_within(side.won | side.winnable);
            u64::from(possible) | u64::from(possible & !lines_within(!side.won)) << 8
        };
        of(&self.mine) | of(&self.theirs) << 16
    }

    /// Where the mover is sent, and how many good places it has to send the opponent.
    #[inline(always)]
    fn turn(&self) -> u64 {
        if !self.playable.is_power_of_two() {
            return 1 << (36 + usize::from(self.mine.threatened != 0));
        }
        let small = self.playable.trailing_zeros() as usize;
        let contest = has(self.mine.threatened, small) + 2 * has(self.theirs.threatened, small);
        let (free, closed) = (self.free(small), ALL & !self.open);
        let safe = free & !closed & !self.theirs.threatened;
        let decisive = completions(self.theirs.won) & self.theirs.threatened;
        let fatal = if decisive == 0 { 0 } else { decisive | closed };
        let wins_safely = completions(self.mine.marks[small]) & safe != 0;
        // Three or more, which is usual, have no feature.
        let few = |places: u16| 1 << places.count_ones() & 0b111;
        1 << (4 * small as u64 + contest)
            | few(safe) << 38
            | few(free & !fatal) << 41
            | u64::from(wins_safely) << 44
            | u64::from(decisive != 0) << 45
    }
}

#[inline(always)]
fn has(set: u16, place: usize) -> u64 {
    u64::from(set >> place & 1)
}
