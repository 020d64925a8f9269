//! Level 1 plays as a child does: it builds on its own discs, often overlooks a diagonal, and never
//! asks what its disc lets the opponent put on top.

use parlour_rules::Chance;

use super::board::{ACROSS, Board, UP, columns, completions_along};
use crate::search::Move;

pub fn candidates(board: &Board, chance: &mut dyn Chance) -> Vec<Move> {
    let straight = completions_along(board.theirs, UP) | completions_along(board.theirs, ACROSS);
    let mine = board.mine;
    // Each idea's cells, and how often in percent it comes to mind.
    let ideas = [
        (board.wins(), 100),
        (straight, 70),
        (board.their_threats, 30),
        (mine << UP | mine << ACROSS | mine >> ACROSS, 60),
    ];
    let noticed = ideas.into_iter().filter(|&(_, percent)| chance.percent(percent));
    let cells = noticed.map(|(cells, _)| cells & board.landings()).find(|&cells| cells != 0);
    columns(cells.unwrap_or(board.landings())).collect()
}
