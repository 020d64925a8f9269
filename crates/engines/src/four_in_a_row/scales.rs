//! A level opening of four in a row is a draw by the book, and not a lopsided one.

use parlour_rules::PublicJson;
use parlour_rules::grid::View;

use super::deepening::Deepening;
use super::{book, read};
use crate::opening::Scales;
use crate::search::Value;
use crate::search::budget::Budget;

/// Many draws are far harder to hold for one seat than for the other. A search of so many nodes
/// must rate one this close to 0.
const NODES: u64 = 5_000;
const TILT: Value = 1_500;

impl Scales for Deepening {
    fn lengths(&self) -> &'static [usize] {
        &[4, 6]
    }

    /// Enough for every draw of four discs.
    fn patience(&self) -> u64 {
        250 * NODES
    }

    fn weigh(&mut self, view: &PublicJson) -> Option<(bool, u64)> {
        let board = read(&view.read::<View>().ok()?.board)?;
        if book::score(&board) != Some(0) {
            return Some((false, 0));
        }
        let mut ranking = self.begin(&board, 0);
        self.deepen(&board, &mut ranking, u8::MAX, &mut Budget::of_nodes(NODES));
        Some((ranking.moves.first()?.1.abs() <= TILT, NODES))
    }
}
