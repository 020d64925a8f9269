//! Every game that Parlour knows.

use crate::Rules;
use crate::grid::TicTacToe;
use crate::wheel::Wheel;

static GAMES: &[Rules] = &[Rules::of::<TicTacToe>(), Rules::of::<Wheel>()];

/// The games, in the order in which they are shown.
pub fn all() -> &'static [Rules] {
    GAMES
}

pub fn find(id: &str) -> Option<&'static Rules> {
    GAMES.iter().find(|rules| rules.id == id)
}
