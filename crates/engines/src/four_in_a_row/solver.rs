//! Proves a position's score.

use std::sync::LazyLock;

use super::board::{Board, COLS, columns};
use super::book;
use super::features::WIDTH;
use super::score::{self, Score};
use crate::search::budget::Budget;
use crate::search::network::Network;
use crate::search::{Move, Searchable};

static NETWORK: LazyLock<Network<WIDTH>> =
    LazyLock::new(|| Network::read(include_bytes!("network.bin")));

/// 16 MiB.
const SLOT_BITS: u32 = 21;

/// What it has proven is true in any match, so the table is never cleared.
pub struct Solver {
    /// A position's whole key, then six bits for each of its bounds.
    table: Vec<u64>,
}

impl Solver {
    pub fn new() -> Solver {
        Solver { table: vec![0; 1 << SLOT_BITS] }
    }

    /// Nothing if the budget runs out.
    pub fn score(&mut self, board: &Board, budget: &mut Budget) -> Option<Score> {
        if let Some(score) = score::plain(board).or_else(|| book::score(board)) {
            return Some(score);
        }
        let (mut low, mut high) = score::range(board);
        while low < high {
            let goal = (low + high + 1).div_euclid(2);
            match self.reaches(board, goal, budget)? {
                true => low = goal,
                false => high = goal - 1,
            }
        }
        Some(low)
    }

    /// The first of the best moves, given the position's score.
    pub fn move_that_keeps(
        &mut self,
        board: &Board,
        score: Score,
        budget: &mut Budget,
    ) -> Option<Move> {
        let mut moves = board.moves();
        moves.sort_by_key(|&col| NETWORK.estimate(&board.dropped(col)));
        let last = moves.pop();
        for col in moves {
            if !self.reaches(&board.dropped(col), 1 - score, budget)? {
                return Some(col);
            }
        }
        last
    }

    /// Whether the side to move can force at least `goal`.
    pub fn reaches(&mut self, board: &Board, goal: Score, budget: &mut Budget) -> Option<bool> {
        if let Some(score) = score::plain(board).or_else(|| book::score(board)) {
            return Some(score >= goal);
        }
        let (safe, (mut low, mut high)) = (board.safe_landings(), score::range(board));
        if low >= goal || high < goal || goal >= 0 && board.ceiling() < goal.min(1) {
            return Some(low >= goal);
        }
        if safe.is_power_of_two() {
            return Some(!self.reaches(&board.dropped(columns(safe).next()?), 1 - goal, budget)?);
        }
        budget.spend()?;

        let (key, slot) = (board.key(), board.slot(SLOT_BITS));
        let entry = self.table[slot];
        if entry >> 12 == key {
            (low, high) = ((entry >> 6 & 63) as i8 - 32, (entry & 63) as i8 - 32);
        }
        if low >= goal || high < goal {
            return Some(low >= goal);
        }

        let (mut replies, mut count) = ([(0, *board); COLS], 0);
        for next in columns(safe).map(|col| board.dropped(col)) {
            let promise = match board.discs {
                ..24 => -NETWORK.estimate(&next),
                _ => next.their_threats.count_ones() as i16,
            };
            let mut at = count;
            while at > 0 && replies[at - 1].0 < promise {
                replies[at] = replies[at - 1];
                at -= 1;
            }
            replies[at] = (promise, next);
            count += 1;
        }
        for (_, next) in &replies[..count] {
            if !self.reaches(next, 1 - goal, budget)? {
                low = goal;
                break;
            }
        }
        if low < goal {
            high = goal - 1;
        }
        self.table[slot] = key << 12 | ((low + 32) as u64) << 6 | (high + 32) as u64;
        Some(low >= goal)
    }
}
