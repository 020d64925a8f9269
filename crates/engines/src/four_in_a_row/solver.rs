//! Proves a win, a draw or a loss. It estimates nothing, which makes it the faster search.

use super::board::{Board, COLS, columns};
use crate::search::budget::Budget;

/// 16 MiB.
const SLOT_BITS: u32 = 21;

/// What it has proven is true in any match, so the table is never cleared.
pub struct Solver {
    /// A position's whole key, then two bits for each of its bounds.
    table: Vec<u64>,
}

impl Solver {
    pub fn new() -> Solver {
        Solver { table: vec![0; 1 << SLOT_BITS] }
    }

    /// 1 if the side to move wins, 0 for a draw, −1 if it loses. Nothing if the budget runs out.
    pub fn solve(&mut self, board: &Board, budget: &mut Budget) -> Option<i8> {
        Some(if self.reaches(board, 1, budget)? {
            1
        } else {
            i8::from(self.reaches(board, 0, budget)?) - 1
        })
    }

    /// Whether the side to move can force at least `goal`, which is 0 or 1.
    pub fn reaches(&mut self, board: &Board, goal: i8, budget: &mut Budget) -> Option<bool> {
        let safe = board.safe_landings();
        if board.wins() != 0 || board.empty_cells() == 0 {
            return Some(board.wins() != 0 || goal == 0);
        }
        if safe == 0 || board.ceiling() < goal {
            return Some(false);
        }
        if safe.is_power_of_two() {
            return Some(!self.reaches(&board.dropped(columns(safe).next()?), 1 - goal, budget)?);
        }
        budget.spend()?;

        let (key, slot) = (board.key(), board.slot(SLOT_BITS));
        let entry = self.table[slot];
        let (mut low, mut high) = match entry >> 4 == key {
            true => ((entry >> 2 & 3) as i8 - 1, (entry & 3) as i8 - 1),
            false => (-1, 1),
        };
        if low >= goal || high < goal {
            return Some(low >= goal);
        }

        // The move that leaves the most threats is the likeliest to settle it.
        let (mut replies, mut count) = ([(0, *board); COLS], 0);
        for next in columns(safe).map(|col| board.dropped(col)) {
            let (threats, mut at) = (next.their_threats.count_ones(), count);
            while at > 0 && replies[at - 1].0 < threats {
                replies[at] = replies[at - 1];
                at -= 1;
            }
            replies[at] = (threats, next);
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
        self.table[slot] = key << 4 | ((low + 1) << 2 | (high + 1)) as u64;
        Some(low >= goal)
    }
}
