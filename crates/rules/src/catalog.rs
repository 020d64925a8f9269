//! Every game that Parlour knows.

use crate::Rules;
use crate::grid::{FourInARow, Gomoku, TicTacToe, Ultimate};
use crate::solo::Solo;
use crate::wheel::{HostAction, Wheel};

static GAMES: &[Rules] = &[
    Rules::of::<TicTacToe>(),
    Rules::of::<Wheel>().with_host_action::<HostAction>(),
    Rules::of::<FourInARow>(),
    Rules::of::<Gomoku>(),
    Rules::of::<Ultimate>(),
    Rules::of::<Solo>(),
];

/// The games, in the order in which they are shown.
pub fn all() -> &'static [Rules] {
    GAMES
}

pub fn find(id: &str) -> Option<&'static Rules> {
    GAMES.iter().find(|rules| rules.id == id)
}
