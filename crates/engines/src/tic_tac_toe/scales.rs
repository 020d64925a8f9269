//! An opening of tic-tac-toe is level if it is a draw.

use parlour_rules::PublicJson;

use super::Player;
use crate::opening::Scales;
use crate::{Judge, Verdict};

impl Scales for Player {
    /// Only 24 openings of two marks are drawn.
    fn lengths(&self) -> &'static [usize] {
        &[2, 4, 6]
    }

    /// More than there are positions.
    fn patience(&self) -> u64 {
        2_000
    }

    fn weigh(&mut self, view: &PublicJson) -> Option<(bool, u64)> {
        self.verdict(view, 0).map(|(verdict, nodes)| (verdict == Verdict::Draw, nodes))
    }
}
