//! Ultimate's part in a review.

use parlour_rules::PublicJson;
use parlour_rules::grid::UltimateView;

use super::board::Board;
use super::{NETWORK, action, read};
use crate::search::budget::Budget;
use crate::search::tree::Tree;
use crate::search::{Move, SURE, Searchable, Worth, near_best};
use crate::{Appraisal, Effort, Judge, Verdict};

impl Judge for Tree {
    fn effort(&self) -> Effort {
        Effort { for_a_position: 150_000, for_a_match: 2_000_000 }
    }

    fn appraise(&mut self, view: &PublicJson, nodes: u64) -> Option<Appraisal> {
        let view: UltimateView = view.read().ok()?;
        let (board, mover) = (read(&view)?, view.board.turn());
        // After a resignation or a time-out the board is undecided, but the view offers no move.
        if board.playable == 0 {
            let verdict = board.proof().map_or(Verdict::Open, |value| Verdict::of(value, mover));
            return Some(Appraisal::of(verdict, 0));
        }
        let mut budget = Budget::of_nodes(nodes);
        let Worth { value, proven } = self.search(&board, &NETWORK, &mut budget);
        let verdict = if proven { Verdict::of(value, mover) } else { Verdict::Open };
        let steps = match verdict {
            Verdict::Win(_) => winning_line(self, board),
            _ => near_best(&self.scored_moves(), 0).into_iter().take(1).collect(),
        };
        let line = steps.into_iter().map(action).collect();
        let appraisal = Appraisal { line, ..Appraisal::of(verdict, budget.spent()) };
        Some(appraisal.or_opinion(mover, (1.0 + f32::from(value) / f32::from(SURE)) / 2.0))
    }
}

/// The tree's proof ends where a win in one is plain, so that move is added.
fn winning_line(tree: &Tree, board: Board) -> Vec<Move> {
    let mut line = tree.best_line();
    let end = line.iter().fold(board, |board, &step| board.marked(step));
    if !end.is_lost() {
        line.extend(end.moves().into_iter().find(|&step| end.marked(step).is_lost()));
    }
    line
}
