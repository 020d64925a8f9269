//! Picks the search that suits a position, and owns the memory for it.

use parlour_rules::Chance;

use super::five::{Knowledge, Search, Table};
use super::limits::{Limits, Report};
use super::position::Position;
use super::{any_line, opening};
use crate::first_lot::FirstLot;

/// It may be given any positions in any order. What it remembers of one helps with the next.
pub struct Thinker {
    table: Table,
}

impl Thinker {
    /// Remembers no more than fits into so many bytes.
    pub fn new(bytes: usize) -> Thinker {
        Thinker { table: Table::new(bytes) }
    }

    /// Builds the pattern tables now, so that the first move does not pay for them.
    pub fn prepare() {
        Knowledge::trained();
    }

    /// The best move that it finds. Nothing on a full board.
    pub fn think(
        &mut self,
        position: &Position,
        limits: Limits,
        chance: &mut dyn Chance,
    ) -> Option<Report> {
        if let Some(cell) = opening::choose(position, chance) {
            return Some(Report::unsearched(cell, 0));
        }
        match self.five(position, limits) {
            // A weak level must not profit from what a strong one left in the table.
            Some(search) if limits.depth < Limits::NONE.depth => search.afresh(chance).run(chance),
            Some(search) => search.run(chance),
            None => any_line::search(position, limits, chance),
        }
    }

    /// A search whose forced wins and losses are proofs, and that is the same each time.
    pub(super) fn prove(&mut self, position: &Position, limits: Limits) -> Option<Report> {
        match self.five(position, limits) {
            Some(search) => search.proving().run(&mut FirstLot),
            None => any_line::search(position, limits, &mut FirstLot),
        }
    }

    fn five(&mut self, position: &Position, limits: Limits) -> Option<Search<'_>> {
        (position.goal.line == 5)
            .then(|| Search::new(position, Knowledge::trained(), &mut self.table, limits))
    }
}
