//! Proves a position's score, by searches that each ask whether it reaches one goal.

mod habits;
pub mod order;
mod proof;
pub mod replies;
mod table;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::board::Board;
use super::book;
use super::score::{self, Score};
use crate::search::budget::Budget;
use habits::Habits;
use order::Order;
use proof::{Partnership, Proof, Trail};
use table::Table;

/// 4 MiB. A larger table misses the cache more often than it saves a search.
const TABLE_BITS: u32 = 19;
/// A search that ends sooner does not repay the start of a thread.
const SHORT_SEARCH: u64 = 20_000;
/// Most moves take fewer nodes than this, and leave the other core alone.
const SHORT_MOVE: u64 = 200_000;

/// What it has proved is true in any match, so the table is never cleared.
pub struct Solver<'a> {
    table: Table,
    order: &'a Order,
    habits: Habits,
    /// Whether a long search may take a second thread. Only the first one's nodes are counted.
    pub may_share: bool,
}

impl<'a> Solver<'a> {
    pub fn new() -> Solver<'a> {
        Solver::with(TABLE_BITS, &order::TRAINED)
    }

    /// With a table of 2^`table_bits` entries.
    pub fn with(table_bits: u32, order: &'a Order) -> Solver<'a> {
        Solver { table: Table::new(table_bits), order, habits: Habits::new(), may_share: false }
    }

    /// Lets what it proved for other positions make room for what it is about to prove.
    pub fn move_on(&mut self) {
        self.table.grow_older();
    }

    /// Nothing if the budget runs out.
    pub fn score(&mut self, board: &Board, budget: &mut Budget) -> Option<Score> {
        if let Some(score) = known(board) {
            return Some(score);
        }
        let (mut low, mut high) = score::range(board);
        while low < high {
            // Who wins, and then how soon. Small steps cost less than halving the range.
            let goal = 1.clamp(low + 1, high);
            match self.bound(board, goal, budget)? {
                found if found >= goal => low = found,
                found => high = found,
            }
        }
        Some(low)
    }

    /// A lower bound of the score that is at least `goal`, or else an upper bound below it.
    pub fn bound(&mut self, board: &Board, goal: Score, budget: &mut Budget) -> Option<Score> {
        if let Some(score) = known(board) {
            return Some(score);
        }
        let (table, order, habits) = (&self.table, self.order, &mut self.habits);
        let search =
            |habits: &mut Habits, budget: &mut Budget, partnership: Option<Partnership>| {
                Proof { table, order, habits, budget, partnership }.bound(board, goal)
            };
        if !self.may_share {
            return search(habits, budget, None);
        }
        let alone = SHORT_SEARCH.max(SHORT_MOVE.saturating_sub(budget.spent()));
        if let Some(found) = budget.lend(alone, |budget| search(habits, budget, None)) {
            return Some(found);
        }
        budget.spend()?;
        let (mut their_habits, mut their_budget) = (habits.clone(), budget.clone());
        let (own, other, is_over) = (&Trail::default(), &Trail::default(), &AtomicBool::new(false));
        thread::scope(|scope| {
            // The second thread only fills the table, so nothing is lost if it cannot start.
            let theirs = Partnership { own: other, other: own, is_over };
            let help = move || search(&mut their_habits, &mut their_budget, Some(theirs));
            let _ = thread::Builder::new().spawn_scoped(scope, help);
            let found = search(habits, budget, Some(Partnership { own, other, is_over }));
            is_over.store(true, Ordering::Relaxed);
            found
        })
    }
}

/// The score, if it takes no search.
pub fn known(board: &Board) -> Option<Score> {
    score::plain(board).or_else(|| book::score(board))
}
