//! Every game that Parlour knows.

use crate::Rules;
use crate::grid::TicTacToe;

static GAMES: &[Rules] = &[Rules::of::<TicTacToe>()];

/// The games, in the order in which they are shown.
pub fn all() -> &'static [Rules] {
    GAMES
}

pub fn find(id: &str) -> Option<&'static Rules> {
    GAMES.iter().find(|rules| rules.id == id)
}
