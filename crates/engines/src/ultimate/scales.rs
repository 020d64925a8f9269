//! Weighs openings of ultimate by the tree search.

use parlour_rules::PublicJson;

use super::{NETWORK, read};
use crate::opening::Scales;
use crate::search::Value;
use crate::search::budget::Budget;
use crate::search::tree::Tree;

/// The expansions of each look, and how far from 0 it may rate the opening. Most fail a short look.
const LOOKS: [(u64, Value); 2] = [(200, 800), (4_000, 400)];

impl Scales for Tree {
    fn lengths(&self) -> &'static [usize] {
        &[4]
    }

    fn patience(&self) -> u64 {
        60_000
    }

    fn weigh(&mut self, view: &PublicJson) -> Option<(bool, u64)> {
        let (board, mut spent) = (read(&view.read().ok()?)?, 0);
        let is_level = LOOKS.into_iter().all(|(expansions, tilt)| {
            spent += expansions;
            self.search(&board, &NETWORK, &mut Budget::of_nodes(expansions)).value.abs() <= tilt
        });
        Some((is_level, spent))
    }
}
