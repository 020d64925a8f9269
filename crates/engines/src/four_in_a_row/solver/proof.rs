//! One thread's search for whether a position reaches a goal.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use fearless_simd::{Level, Simd, dispatch};

use super::super::board::Board;
use super::super::score::{self, Score};
use super::habits::{ANY_CELL, Habits};
use super::order::Order;
use super::replies::Replies;
use super::table::Table;
use crate::search::bits;
use crate::search::budget::Budget;

/// With more discs a subtree is too small for two threads to divide.
const DIVIDED_DISCS: usize = 24;

/// Where a thread is, so that another can work elsewhere.
#[derive(Default)]
#[repr(align(64))]
pub struct Trail {
    /// The key of the position that it is in, for each number of discs.
    keys: [AtomicU64; DIVIDED_DISCS],
}

impl Trail {
    fn enter(&self, board: &Board) {
        self.keys[usize::from(board.discs)].store(board.key(), Relaxed);
    }

    fn passes(&self, board: &Board) -> bool {
        self.keys[usize::from(board.discs)].load(Relaxed) == board.key()
    }
}

/// One thread's side of a search that two share.
#[derive(Clone, Copy)]
pub struct Partnership<'a> {
    pub own: &'a Trail,
    pub other: &'a Trail,
    pub is_over: &'a AtomicBool,
}

pub struct Proof<'a> {
    pub table: &'a Table,
    pub order: &'a Order,
    pub habits: &'a mut Habits,
    pub budget: &'a mut Budget,
    pub partnership: Option<Partnership<'a>>,
}

struct Node {
    board: Board,
    safe_landings: u64,
    /// The cell of the move that led here.
    last: usize,
}

impl Node {
    #[inline(always)]
    fn after(board: &Board, replies: &Replies, col: usize) -> Node {
        let board = replies.after(board, col);
        Node { board, safe_landings: replies.answers[col], last: replies.cell(col) }
    }
}

impl Proof<'_> {
    /// A lower bound of the score that is at least `goal`, or an upper bound below it. Nothing if
    /// the budget runs out. The position must not be [`score::plain`].
    pub fn bound(&mut self, board: &Board, goal: Score) -> Option<Score> {
        let root = Node { board: *board, safe_landings: board.safe_landings(), last: ANY_CELL };
        dispatch!(Level::new(), simd => self.descend(simd, &root, goal))
    }

    /// Recursion cannot be inlined, so each call turns the processor's features on again.
    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, node: &Node, goal: Score) -> Option<Score> {
        simd.vectorize(
            #[inline(always)]
            || self.visit(simd, node, goal),
        )
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, node: &Node, goal: Score) -> Option<Score> {
        let board = &node.board;
        let (least, most) = score::range(board);
        if least >= goal || most < goal {
            return Some(if least >= goal { least } else { most });
        }
        let spent = self.budget.spent();
        self.budget.spend()?;
        let replies = Replies::new(simd, board, node.safe_landings);
        if replies.unanswerable != 0 {
            return Some(most);
        }
        for col in bits(replies.secure) {
            let assured = replies.assured(board, col);
            if assured >= goal {
                return Some(assured);
            }
        }
        // Only a win with this side's next disc would do, and there is none.
        if goal == most {
            return Some(most - 1);
        }
        if node.safe_landings.is_power_of_two() {
            let next = Node::after(board, &replies, replies.cols.trailing_zeros() as usize);
            return Some(-self.descend(simd, &next, 1 - goal)?);
        }

        let spot = self.table.spot(board.key());
        let (low, high) = spot.bounds();
        if low >= goal || high < goal {
            return Some(if low >= goal { low } else { high });
        }
        let found = self.try_moves(simd, node, &replies, goal)?;
        let bounds = if found >= goal { (found, high) } else { (low, found) };
        spot.store(bounds, self.budget.spent() - spent);
        Some(found)
    }

    #[inline(always)]
    fn try_moves<S: Simd>(
        &mut self,
        simd: S,
        &Node { ref board, last, .. }: &Node,
        replies: &Replies,
        goal: Score,
    ) -> Option<Score> {
        let table = self.table;
        let spot = |col| table.spot(replies.after(board, col).key());
        for col in bits(replies.cols) {
            spot(col).prefetch(simd);
        }
        let mut ranks = self.order.ranks(board, goal, replies);

        // The table may already know a move that is good enough.
        let mut best = Score::MIN;
        for col in bits(replies.cols) {
            let (low, high) = spot(col).bounds();
            if -high >= goal {
                return Some(-high);
            } else if -low < goal {
                (best, ranks[col]) = (best.max(-low), i32::MIN);
            } else {
                ranks[col] += self.habits.bonus(board.discs, last, replies.cell(col));
            }
        }

        let mut may_wait = false;
        loop {
            let rank = ranks.into_iter().fold(i32::MIN, i32::max);
            if rank == i32::MIN {
                return Some(best);
            }
            let col = (rank & 7) as usize;
            let next = Node::after(board, replies, col);
            if let Some(partnership) = self.partnership
                && usize::from(next.board.discs) < DIVIDED_DISCS
            {
                if partnership.is_over.load(Relaxed) {
                    return None;
                }
                // Once the likeliest move has failed they probably all will, so each thread takes
                // its own. A move that the other is on comes last.
                let postponed = i32::MIN + 8 + col as i32;
                if may_wait && rank != postponed && partnership.other.passes(&next.board) {
                    ranks[col] = postponed;
                    continue;
                }
                partnership.own.enter(&next.board);
            }
            best = best.max(-self.descend(simd, &next, 1 - goal)?);
            if best >= goal {
                self.habits.reward(board.discs, last, replies, col);
                return Some(best);
            }
            (ranks[col], may_wait) = (i32::MIN, true);
        }
    }
}
