//! Every position has a proof, so a review misses no mistake.

use parlour_rules::PublicJson;
use parlour_rules::grid::View;

use super::board::{Board, has_line};
use super::score::{self, Score};
use super::solver::{Solver, order};
use super::{action, read};
use crate::search::budget::Budget;
use crate::search::{Move, Searchable};
use crate::{Appraisal, Effort, Judge, Verdict};

impl Judge for Solver<'_> {
    /// No limit is needed: the book has the positions that would take long.
    fn effort(&self) -> Effort {
        Effort { for_a_position: u64::MAX, for_a_match: u64::MAX }
    }

    fn appraise(&mut self, view: &PublicJson, _nodes: u64) -> Option<Appraisal> {
        let grid = view.read::<View>().ok()?.board;
        let (board, mut budget) = (read(&grid)?, Budget::of_nodes(u64::MAX));
        let score = self.score(&board, &mut budget)?;
        let line = best_line(self, board, score, &mut budget)?.into_iter().map(action).collect();
        let verdict = Verdict::of(score.into(), grid.turn());
        Some(Appraisal { line, ..Appraisal::of(verdict, budget.spent()) })
    }
}

/// The quickest win against the longest defence, or the one move that keeps a draw.
fn best_line(
    solver: &mut Solver,
    mut board: Board,
    mut score: Score,
    budget: &mut Budget,
) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    while !has_line(board.theirs) && board.empty_cells() > 0 && (score != 0 || line.is_empty()) {
        let col = move_that_keeps(solver, &board, score, budget)?;
        line.push(col);
        (board, score) = (board.dropped(col), -score);
    }
    Some(line)
}

/// The order in which it tries the moves depends on the position alone, so the answer does too.
fn move_that_keeps(
    solver: &mut Solver,
    board: &Board,
    score: Score,
    budget: &mut Budget,
) -> Option<Move> {
    let mut moves = match score::plain(board) {
        Some(_) => board.moves(),
        None => order::TRAINED.moves(board, score),
    };
    // One of them keeps it, so the last needs no proof.
    let last = moves.pop();
    for col in moves {
        if -solver.bound(&board.dropped(col), 1 - score, budget)? >= score {
            return Some(col);
        }
    }
    last
}
