//! Principal variation search over the network's estimates, a move deeper each time.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::board::{Board, COLS, columns};
use super::features::WIDTH;
use crate::search::budget::Budget;
use crate::search::network::Network;
use crate::search::{Move, Searchable, Value, WON};

static NETWORK: LazyLock<Network<WIDTH>> =
    LazyLock::new(|| Network::read(include_bytes!("network.bin")));

/// 4 MiB.
const SLOT_BITS: u32 = 18;
const KEY_BITS: u32 = 49;
const INFINITE: Value = 30_000;

/// The key, the lower and upper bound, the depth and the best move. Unlike a struct's, a tuple's
/// zeroes come from the allocator unwritten, so a thread's first move does not pay for the table.
type Entry = (u64, Value, Value, u8, Move);

pub struct Deepening {
    table: Vec<Entry>,
    /// Joins each key, so that a weak level is not helped by what a strong one left in the table.
    age: u64,
}

/// The moves of one position, best first.
pub struct Ranking {
    pub moves: Vec<(Move, Value)>,
    /// Values within this of the best are exact. The others are upper bounds.
    slack: Value,
    /// The moves looked ahead so far, not counting forced ones.
    depth: u8,
}

impl Ranking {
    fn is_settled(&self) -> bool {
        self.moves.len() < 2 || self.moves[0].1.abs() >= WON
    }
}

impl Deepening {
    pub fn new() -> Deepening {
        Deepening { table: vec![Entry::default(); 1 << SLOT_BITS], age: 0 }
    }

    /// Ranks the moves one move deep, which needs no budget.
    pub fn begin(&mut self, board: &Board, slack: Value) -> Ranking {
        self.age += 1;
        let mut moves = Vec::new();
        board.appraise_moves(&NETWORK, |col, worth| moves.push((col, -worth.value)));
        moves.sort_by_key(|&(_, value)| Reverse(value));
        Ranking { moves, slack, depth: 1 }
    }

    pub fn deepen(&mut self, board: &Board, ranking: &mut Ranking, most: u8, budget: &mut Budget) {
        while ranking.depth < most.min(board.empty_cells()) && !ranking.is_settled() {
            let (mut best, mut searched) = (-INFINITE, 0);
            for (col, value) in &mut ranking.moves {
                let floor = best.saturating_sub(ranking.slack + 1).max(-INFINITE);
                let window = (-INFINITE, -floor);
                let found = self.value(&board.dropped(*col), ranking.depth, window, budget);
                let Some(theirs) = found else { break };
                *value = -theirs;
                (best, searched) = (best.max(*value), searched + 1);
            }
            // A round cut short still counts, since it began with the best move of the last.
            let unsearched = &mut ranking.moves[searched..];
            let is_whole = unsearched.is_empty();
            if best > -WON {
                let ceiling = (best - ranking.slack - 1).max(1 - WON);
                unsearched.iter_mut().for_each(|(_, value)| *value = ceiling.min(*value));
            }
            ranking.moves.sort_by_key(|&(_, value)| Reverse(value));
            if !is_whole {
                return;
            }
            ranking.depth += 1;
        }
    }

    fn value(
        &mut self,
        board: &Board,
        depth: u8,
        (alpha, beta): (Value, Value),
        budget: &mut Budget,
    ) -> Option<Value> {
        budget.spend()?;
        if let Some(value) = board.proof() {
            return Some(value);
        }
        let safe = board.safe_landings();
        if safe.is_power_of_two() {
            let next = board.dropped(columns(safe).next()?);
            return Some(-self.value(&next, depth, (-beta, -alpha), budget)?);
        }
        if depth == 0 {
            return Some(NETWORK.estimate(board));
        }

        let (key, slot) = (board.key() | self.age << KEY_BITS, board.slot(SLOT_BITS));
        let (known, low, high, known_depth, known_best) = self.table[slot];
        if known == key && known_depth >= depth && (low >= beta || high <= alpha || low == high) {
            return Some(if low >= beta { low } else { high });
        }

        let (mut best, mut best_col) = (-INFINITE, 0);
        let order = order(board, depth, (known == key).then_some(known_best));
        for (tried, &(_, col)) in order.iter().take(safe.count_ones() as usize).enumerate() {
            let (next, floor) = (board.dropped(col), alpha.max(best));
            let mut value = INFINITE;
            if tried > 0 {
                // Late moves are seldom best, and must first show promise in a shallower search.
                let saving = if depth >= 3 { 1 + u8::from(tried >= 3 && depth >= 6) } else { 0 };
                value = -self.value(&next, depth - 1 - saving, (-floor - 1, -floor), budget)?;
            }
            if value > floor && (tried == 0 || depth >= 3 || value < beta) {
                value = -self.value(&next, depth - 1, (-beta, -floor), budget)?;
            }
            if value > best {
                (best, best_col) = (value, col);
            }
            if best >= beta {
                break;
            }
        }
        let low = if best > alpha { best } else { -INFINITE };
        let high = if best < beta { best } else { INFINITE };
        self.table[slot] = (key, low, high, depth, best_col);
        Some(best)
    }
}

/// The safe moves, likeliest first, then padding. Next to the leaves the network costs too much.
fn order(board: &Board, depth: u8, known_best: Option<Move>) -> [(Value, Move); COLS] {
    let mut order = [(Value::MAX, 0); COLS];
    for (entry, col) in order.iter_mut().zip(columns(board.safe_landings())) {
        let next = board.dropped(col);
        *entry = match depth {
            _ if known_best == Some(col) => (Value::MIN, col),
            0..2 => (-(next.their_threats.count_ones() as Value), col),
            _ => (NETWORK.estimate(&next), col),
        };
    }
    order.sort_by_key(|&(rank, _)| rank);
    order
}
