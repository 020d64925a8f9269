//! An opening of tic-tac-toe is level if it is a draw.

use parlour_rules::PublicJson;
use parlour_rules::grid::View;

use super::Player;
use super::solver::Sides;
use crate::opening::Scales;

impl Scales for Player {
    /// Only 24 openings of two marks are drawn.
    fn lengths(&self) -> &'static [usize] {
        &[2, 4, 6]
    }

    /// Enough for every position.
    fn patience(&self) -> u64 {
        u64::MAX
    }

    fn weigh(&mut self, view: &PublicJson) -> Option<(bool, u64)> {
        let board = view.read::<View>().ok()?.board;
        ((board.rows(), board.cols()) == (3, 3)).then(|| (Sides::of(&board).score() == Some(0), 0))
    }
}
