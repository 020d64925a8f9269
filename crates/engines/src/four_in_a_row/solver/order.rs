//! A network that guesses which move reaches a goal with the smallest proof. The likeliest win is
//! often not that move, so the network that estimates positions orders them badly.
//!
//! `examples/train_order` makes its weights. A change to the features needs new ones.

use fearless_simd::{Level, dispatch};

use super::super::board::{Board, COLS, STRIDE};
use super::super::score::Score;
use super::replies::Replies;
use crate::search::{Move, bits};

pub const WIDTH: usize = 64;

const PLANE: usize = COLS * STRIDE;
/// Goals further from a draw than this share a feature.
const FAR_GOAL: Score = 8;
const MOST_DANGERS: usize = 23;

// Where each kind of feature begins, among those of one seat.
const GOALS: usize = 4 * PLANE;
const CELLS: usize = GOALS + 2 * FAR_GOAL as usize + 1;
const NEW_THREATS: usize = CELLS + PLANE;
const ANSWERS: usize = NEW_THREATS + PLANE;
const DANGERS: usize = ANSWERS + 2 * (COLS + 1);
const PER_SEAT: usize = DANGERS + 2 * (MOST_DANGERS + 1);

/// A row for each feature, then the output's weights for each seat.
pub const ROWS: usize = 2 * PER_SEAT + 2;

pub static TRAINED: Order = Order::read(include_bytes!("order.bin"));

#[repr(align(64))]
pub struct Order([[i16; WIDTH]; ROWS]);

impl Order {
    /// From little-endian rows.
    pub const fn read(bytes: &[u8]) -> Order {
        let (mut rows, mut at) = ([[0; WIDTH]; ROWS], 0);
        while 2 * at < bytes.len() {
            rows[at / WIDTH][at % WIDTH] = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
            at += 1;
        }
        Order(rows)
    }

    /// The safe moves, most promising first.
    pub fn moves(&self, board: &Board, goal: Score) -> Vec<Move> {
        let mut ranks = dispatch!(Level::new(), simd => {
            self.ranks(board, goal, &Replies::new(simd, board, board.safe_landings()))
        });
        ranks.sort_unstable();
        ranks.iter().rev().filter(|&&rank| rank > i32::MIN).map(|rank| (rank & 7) as Move).collect()
    }

    /// For each of the replies, a rank that is higher for a better move and ends in the column's
    /// three bits. The other ranks are `i32::MIN`.
    #[inline(always)]
    pub fn ranks(&self, board: &Board, goal: Score, replies: &Replies) -> [i32; 8] {
        let mut shared = [0; WIDTH];
        position_features(
            board,
            goal,
            #[inline(always)]
            |feature| self.add(&mut shared, feature),
        );
        let mut ranks = [i32::MIN; 8];
        for col in bits(replies.cols) {
            let mut sums = shared;
            move_features(
                board,
                replies,
                col,
                #[inline(always)]
                |feature| self.add(&mut sums, feature),
            );
            let mut total = 0_i32;
            for (&sum, &weight) in sums.iter().zip(&self.0[output_row(board)]) {
                total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
            }
            ranks[col] = total & !7 | col as i32;
        }
        ranks
    }

    #[inline(always)]
    fn add(&self, sums: &mut [i16; WIDTH], feature: usize) {
        let row = self.0[feature];
        for (sum, weight) in sums.iter_mut().zip(&row) {
            *sum = sum.wrapping_add(*weight);
        }
    }
}

#[inline(always)]
pub fn output_row(board: &Board) -> usize {
    2 * PER_SEAT + usize::from(board.discs % 2)
}

/// The features that all moves share.
#[inline(always)]
pub fn position_features(board: &Board, goal: Score, mut visit: impl FnMut(usize)) {
    let seat = PER_SEAT * usize::from(board.discs % 2);
    visit(seat + GOALS + (goal.clamp(-FAR_GOAL, FAR_GOAL) + FAR_GOAL) as usize);
    let planes = [board.mine, board.theirs, board.my_threats, board.their_threats];
    for (plane, cells) in planes.into_iter().enumerate() {
        for cell in bits(cells) {
            visit(seat + plane * PLANE + cell);
        }
    }
}

#[inline(always)]
pub fn move_features(board: &Board, replies: &Replies, col: usize, mut visit: impl FnMut(usize)) {
    let seat = PER_SEAT * usize::from(board.discs % 2);
    let answers = replies.answers[col].count_ones() as usize;
    let dangers = MOST_DANGERS.min(replies.dangers[col].count_ones() as usize);
    visit(seat + CELLS + replies.cell(col));
    visit(seat + ANSWERS + 2 * answers + usize::from(replies.prospects[col] != 0));
    visit(seat + DANGERS + 2 * dangers + usize::from(replies.claimed[col] != 0));
    for cell in bits(replies.threats[col] & !board.my_threats) {
        visit(seat + NEW_THREATS + cell);
    }
}
