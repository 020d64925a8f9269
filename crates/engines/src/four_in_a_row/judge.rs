//! Every position has a proof, so a review misses no mistake.

use parlour_rules::PublicJson;
use parlour_rules::grid::View;

use super::board::{Board, has_line};
use super::score::Score;
use super::solver::Solver;
use super::{action, read};
use crate::search::Move;
use crate::search::budget::Budget;
use crate::{Appraisal, Effort, Judge, Verdict};

impl Judge for Solver {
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

/// The quickest win against the longest defence, or the one move that keeps a draw. The order in
/// which moves are tried depends on the position alone, so the line does too.
fn best_line(
    solver: &mut Solver,
    mut board: Board,
    mut score: Score,
    budget: &mut Budget,
) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    while !has_line(board.theirs) && board.empty_cells() > 0 && (score != 0 || line.is_empty()) {
        let col = solver.move_that_keeps(&board, score, budget)?;
        line.push(col);
        (board, score) = (board.dropped(col), -score);
    }
    Some(line)
}
