//! Weighs openings of four in a row by the search, since the solver needs seconds for so few discs.

use parlour_rules::PublicJson;
use parlour_rules::grid::View;

use super::deepening::Deepening;
use super::read;
use crate::opening::Scales;
use crate::search::Value;
use crate::search::budget::Budget;

/// The nodes of each look, and how far from 0 it may rate the opening. Most fail a short look.
const LOOKS: [(u64, Value); 3] = [(300, 2500), (3_000, 1500), (30_000, 1000)];

impl Scales for Deepening {
    fn lengths(&self) -> &'static [usize] {
        &[4, 6]
    }

    fn patience(&self) -> u64 {
        300_000
    }

    fn weigh(&mut self, view: &PublicJson) -> Option<(bool, u64)> {
        let board = read(&view.read::<View>().ok()?.board)?;
        let (mut ranking, mut spent) = (self.begin(&board, 0), 0);
        let is_level = LOOKS.into_iter().all(|(nodes, tilt)| {
            let mut budget = Budget::of_nodes(nodes);
            self.deepen(&board, &mut ranking, u8::MAX, &mut budget);
            spent += budget.spent();
            // A forced move is not searched, and would only make the opening a move longer.
            !ranking.is_settled() && ranking.moves[0].1.abs() <= tilt
        });
        Some((is_level, spent))
    }
}
