//! A level opening of four in a row is a draw. With so few discs the solver is too slow and the
//! search is often wrong, so the draws are listed, by `examples/drawn_openings.py`.

use std::collections::HashSet;
use std::sync::LazyLock;

use parlour_rules::PublicJson;
use parlour_rules::grid::View;

use super::board::Board;
use super::deepening::Deepening;
use super::read;
use crate::opening::Scales;
use crate::search::Value;
use crate::search::budget::Budget;

/// Many draws are far harder to hold for one seat than for the other. A search of so many nodes
/// must rate one this close to 0.
const NODES: u64 = 5_000;
const TILT: Value = 1_500;

static DRAWN: LazyLock<HashSet<u64>> = LazyLock::new(|| {
    let play = |cols: &str| cols.bytes().fold(Board::default(), |at, col| at.dropped(col - b'0'));
    include_str!("drawn_openings.txt").lines().map(|cols| play(cols).key()).collect()
});

impl Scales for Deepening {
    fn lengths(&self) -> &'static [usize] {
        &[4]
    }

    /// Enough for every position.
    fn patience(&self) -> u64 {
        u64::MAX
    }

    fn weigh(&mut self, view: &PublicJson) -> Option<(bool, u64)> {
        let board = read(&view.read::<View>().ok()?.board)?;
        if !DRAWN.contains(&board.key()) {
            return Some((false, 0));
        }
        let mut ranking = self.begin(&board, 0);
        self.deepen(&board, &mut ranking, u8::MAX, &mut Budget::of_nodes(NODES));
        Some((ranking.moves.first()?.1.abs() <= TILT, NODES))
    }
}
