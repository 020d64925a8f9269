//! What each move leads to, worked out for all columns at once, one in each lane of a vector.
//!
//! Much is settled by *following up*: having moved, a side answers every disc on top of it, and so
//! takes every second cell of each column. Landings of its own rows it cannot claim. Those it pairs
//! off, answering one with another, which needs an even number of them. That holds if the second
//! seat claims the even rows. It holds for the first seat if it does the same in all columns but
//! one, where it claims the odd rows up to a threat of its own.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::super::board::{
    BOTTOM, Board, CELLS, DIRECTIONS, ODD_ROWS, STRIDE, UP, column, has_line,
};
use super::super::score::{self, Score};

const LANES: usize = 8;
const THIRD_ROW: u64 = BOTTOM << 2;
/// The spare bit on top of each column.
const LIDS: u64 = BOTTOM << (STRIDE - 1);

/// Each array is by column, and holds nonsense for a move that was not asked about.
pub struct Replies {
    /// Where the disc lands.
    cells: [u64; LANES],
    /// The mover's threats after it.
    pub threats: [u64; LANES],
    /// The opponent's safe landings after it.
    pub answers: [u64; LANES],
    /// The cells that the mover then takes by following up.
    pub claimed: [u64; LANES],
    /// A bit for each line that the opponent could complete all the same. Some share a bit.
    pub dangers: [u64; LANES],
    /// A bit for each line that the mover completes by following up.
    pub prospects: [u64; LANES],
    /// A bit for each column that was asked about.
    pub cols: u8,
    /// The columns that leave the opponent no safe landing.
    pub unanswerable: u8,
    /// The columns that leave no dangers.
    pub secure: u8,
}

impl Replies {
    /// For the moves onto `landings`, which must be safe.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, board: &Board, landings: u64) -> Replies {
        let none = u64x8::splat(simd, 0);
        let columns: [u64; LANES] =
            const { [0, 1, 2, 3, 4, 5, 6, 7] }.map(|col| column(col) & CELLS);
        let cells = u64x8::simd_from(simd, columns) & landings;
        let mine = cells | board.mine;
        let empty = !(mine | board.theirs) & CELLS;
        let next_landings = ((mine | board.theirs) + BOTTOM) & CELLS;
        let threats = completions(mine) & empty;

        let urgent = threats & next_landings;
        let only_block = (urgent & (urgent - 1)).simd_eq(none).select(urgent, none);
        let answers = urgent.simd_eq(none).select(next_landings, only_block) & !(threats >> 1);

        let rows = match board.discs % 2 {
            0 => first_seats_rows(threats & !next_landings, none),
            _ => none | CELLS & !ODD_ROWS,
        };
        let claimed = empty & rows & !next_landings;
        // The game ends at a claimed threat, so no disc lands above one.
        let stops = threats & claimed | LIDS;
        let theirs = empty & !claimed & (stops ^ (stops - BOTTOM)) | board.theirs;
        let (mut dangers, mut prospects) = (line_starts(theirs, UP), none);
        for &step in &DIRECTIONS[1..] {
            let own = line_starts(mine | claimed, step);
            // A line comes too late if it rests on one of the mover's.
            dangers |= line_starts(theirs, step) & !(own << 1);
            prospects |= own;
        }

        let cols = !cells.simd_eq(none).to_bitmask() as u8;
        Replies {
            cells: cells.into(),
            threats: threats.into(),
            answers: answers.into(),
            claimed: claimed.into(),
            dangers: dangers.into(),
            prospects: prospects.into(),
            cols,
            unanswerable: cols & answers.simd_eq(none).to_bitmask() as u8,
            secure: cols & dangers.simd_eq(none).to_bitmask() as u8,
        }
    }

    /// The number of the cell where the disc lands.
    #[inline(always)]
    pub fn cell(&self, col: usize) -> usize {
        self.cells[col].trailing_zeros() as usize
    }

    #[inline(always)]
    pub fn after(&self, board: &Board, col: usize) -> Board {
        Board {
            mine: board.theirs,
            theirs: board.mine | self.cells[col],
            my_threats: board.their_threats & !self.cells[col],
            their_threats: self.threats[col],
            discs: board.discs + 1,
        }
    }

    /// The least that a secure move scores: a draw, or a win at the latest that it can come.
    #[inline(always)]
    pub fn assured(&self, board: &Board, col: usize) -> Score {
        if self.prospects[col] == 0 {
            return 0;
        }
        let (mine, claimed) = (board.mine | self.cells[col], self.claimed[col]);
        let stops = self.threats[col] & claimed | LIDS;
        let reach = stops ^ (stops - BOTTOM);
        let left_empty = match (stops & reach & CELLS).count_ones() {
            0 if has_line(mine | claimed & (BOTTOM * 0b11)) => 4,
            0 if has_line(mine | claimed & (BOTTOM * 0b1111)) => 2,
            0 => 0,
            // Only one threat is played. Each other stays empty, with the cell below it.
            threats => (CELLS & !reach).count_ones() + 2 * (threats - 1),
        };
        score::win_leaving(left_empty as u8)
    }
}

/// The even rows, but the odd ones in the column of an odd threat. None without such a threat.
#[inline(always)]
fn first_seats_rows<S: Simd>(threats: u64x8<S>, none: u64x8<S>) -> u64x8<S> {
    let (low, odd) = (threats & THIRD_ROW, threats & ODD_ROWS);
    let feet = low.simd_eq(none).select(odd >> 4, low >> 2);
    let foot = feet & (none - feet);
    odd.simd_eq(none).select(none, ((foot << 6) - foot) ^ (CELLS & !ODD_ROWS))
}

#[inline(always)]
fn line_starts<S: Simd>(discs: u64x8<S>, step: usize) -> u64x8<S> {
    let pairs = discs & discs >> step as u32;
    pairs & pairs >> (2 * step as u32)
}

/// The cells that make a line with three of `discs`.
#[inline(always)]
fn completions<S: Simd>(discs: u64x8<S>) -> u64x8<S> {
    let mut cells = (discs & discs << 1 & discs << 2) << 1;
    for &step in &DIRECTIONS[1..] {
        let step = step as u32;
        let pairs = discs & discs >> step;
        let one_beyond = pairs & discs >> (3 * step);
        let threes = pairs & pairs >> step;
        cells |= threes >> step | threes << (3 * step) | one_beyond << (2 * step);
        cells |= (discs & pairs >> (2 * step)) << step;
    }
    cells
}
