//! Which moves have lately been good enough. Giving the same answer to the same move in every
//! branch leads them into the same positions, which the table then knows.

use super::super::board::{COLS, STRIDE};
use super::replies::Replies;
use crate::search::bits;

const CELLS: usize = COLS * STRIDE;
/// In place of the opponent's last cell: whichever it was.
pub const ANY_CELL: usize = CELLS;
/// The strength of a move that has always worked.
const ALWAYS: i16 = 256;
/// The part of a strength that each new case replaces is one in 2 to this power.
const FORGETTING: u32 = 3;
/// What a point of strength adds to a rank of the network's. It leaves the column's bits alone.
const WEIGHT: i32 = 2048;

/// By seat, by the opponent's last cell, and by the cell of the answer.
#[derive(Clone)]
pub struct Habits(Box<[[[i16; CELLS]; CELLS + 1]; 2]>);

impl Habits {
    pub fn new() -> Habits {
        Habits(Box::new([[[0; CELLS]; CELLS + 1]; 2]))
    }

    #[inline(always)]
    pub fn bonus(&self, discs: u8, last: usize, cell: usize) -> i32 {
        let seat = &self.0[usize::from(discs % 2)];
        WEIGHT * i32::from(2 * seat[last][cell] + seat[ANY_CELL][cell])
    }

    #[inline(always)]
    pub fn reward(&mut self, discs: u8, last: usize, replies: &Replies, good_col: usize) {
        let seat = &mut self.0[usize::from(discs % 2)];
        for col in bits(replies.cols) {
            for last in [last, ANY_CELL] {
                let strength = &mut seat[last][replies.cell(col)];
                *strength += (ALWAYS * i16::from(col == good_col) - *strength) >> FORGETTING;
            }
        }
    }
}
