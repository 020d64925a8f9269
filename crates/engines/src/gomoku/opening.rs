//! The first stone of each side, which is drawn by lot so that matches differ.

use parlour_rules::Chance;
use parlour_rules::grid::Cell;

use super::position::{Position, distance};

/// Nothing later in the game, or where a careless stone could cost it.
pub fn choose(position: &Position, chance: &mut dyn Chance) -> Option<Cell> {
    if position.goal.line < 5 || position.rows().min(position.cols()) < 11 {
        return None;
    }
    let centre = Cell { row: position.rows() / 2, col: position.cols() / 2 };
    let stones: Vec<_> = position.cells().filter(|&cell| position.stone(cell).is_some()).collect();
    let around = match stones[..] {
        [] => centre,
        [first] if distance(first, centre) <= 1 => first,
        _ => return None,
    };
    let cells: Vec<_> = position.free().filter(|&cell| distance(cell, around) <= 1).collect();
    chance.pick(&cells).copied()
}
