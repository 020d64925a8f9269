//! Play without looking ahead, as a beginner does.

use parlour_rules::Chance;
use parlour_rules::grid::Cell;

use super::position::{Position, distance};
use super::survey::Stretches;

pub struct Glance {
    /// How often, in percent, it sees that the opponent is about to win.
    pub blocks: usize,
    /// How often it looks at what else the opponent is building.
    pub defends: usize,
    /// How far from the latest stone it looks for a move.
    pub reach: usize,
    /// By how many percent it may overrate a cell.
    pub whim: usize,
}

impl Glance {
    pub fn choose(&self, position: &Position, chance: &mut dyn Chance) -> Option<Cell> {
        let cells: Vec<_> = position.cells().collect();
        let stones: Vec<_> = cells.iter().map(|&cell| position.stone(cell)).collect();
        let survey = Stretches::of(position).survey(&stones, position.mover);
        let blocks = survey.wins[1].first().filter(|_| chance.percent(self.blocks));
        if let Some(&at) = survey.wins[0].first().or(blocks) {
            return Some(cells[at]);
        }
        let defends = chance.percent(self.defends);
        position.free().max_by_key(|&cell| {
            let [own, theirs] = survey.promise[position.index(cell)];
            let promise = own + if defends { theirs } else { 0 };
            let seen = position.recent[0].is_none_or(|last| distance(last, cell) <= self.reach);
            (seen, (1 + promise as usize) * (100 + chance.below(self.whim + 1)))
        })
    }
}
