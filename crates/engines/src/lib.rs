//! Parlour's computer players. An engine sees only what a person in its seat would see.
//!
//! This crate is a part of the `parlour` binary and changes with it. Programs should use the HTTP
//! API or the command line, which are kept compatible.

mod analysis;
mod first_lot;
mod four_in_a_row;
pub mod gomoku;
mod level;
mod opening;
mod review;
mod search;
mod tic_tac_toe;
mod ultimate;
mod wheel;

use std::time::Duration;

use parlour_rules::grid::{FourInARow, Gomoku, TicTacToe, Ultimate};
use parlour_rules::solo::Solo;
use parlour_rules::wheel::Wheel;
use parlour_rules::{Chance, Game, Position, PublicJson, Seat};
use serde_json::Value;

pub use analysis::{
    ANALYSIS_METHOD, Ending, Explanation, Finding, Flaw, MistakeArgs, MistakeReason, analyse,
};
pub use level::Level;
pub use review::{Appraisal, Effort, Judge, Verdict};
pub use tic_tac_toe::best_stone;

/// All that an engine is told when its seat is to act.
#[non_exhaustive]
pub struct Sight {
    pub seat: Seat,
    pub view: PublicJson,
    pub actions: Vec<PublicJson>,
    /// The notices that this seat has heard in the last [`Engine::memory`] steps, oldest first.
    pub heard: Vec<PublicJson>,
    /// The longest that it may think.
    pub time: Duration,
}

impl Sight {
    pub fn new(seat: Seat, view: PublicJson, actions: Vec<PublicJson>) -> Sight {
        Sight { seat, view, actions, heard: Vec::new(), time: Duration::from_millis(650) }
    }

    pub fn within(self, time: Duration) -> Sight {
        Sight { time, ..self }
    }

    pub fn having_heard(self, heard: Vec<PublicJson>) -> Sight {
        Sight { heard, ..self }
    }
}

/// The computer player of one game. Its calls may take a while: keep them off request threads.
pub trait Engine: Sync {
    /// The action to take, or nothing if the sight is not one of this game with a move to make.
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<PublicJson>;

    /// How many steps back it wants to remember. None if the view says it all.
    fn memory(&self) -> usize {
        0
    }

    /// A judge that knows nothing yet. `None` for a game in which nothing can be proved.
    fn judge(&self) -> Option<Box<dyn Judge>> {
        None
    }

    /// This game's part of [`level_opening`]. `None` for a game that has no openings.
    fn level_opening(
        &self,
        _start: &Position,
        _avoid: &[Vec<Value>],
        _chance: &mut dyn Chance,
    ) -> Option<Vec<Value>> {
        None
    }
}

/// The engine for a game of the catalog.
pub fn find(game: &str) -> Option<&'static dyn Engine> {
    match game {
        TicTacToe::ID => Some(&tic_tac_toe::Player),
        Wheel::ID => Some(&wheel::Player),
        FourInARow::ID => Some(&four_in_a_row::Player),
        Gomoku::ID => Some(&gomoku::Player),
        Ultimate::ID => Some(&ultimate::Player),
        Solo::ID => Some(&wheel::solo::Player),
        _ => None,
    }
}

/// An even number of random actions from `start`, at least two, that leave the game unfinished and
/// about level. `None` if none turns up within a bounded effort, as where the first seat always wins.
///
/// Its position differs from those of `avoid` while a new one can be found. After that the least
/// used of them comes again. The same chance gives the same opening on any machine. It may take
/// a second: keep it off request threads.
pub fn level_opening(
    game: &str,
    start: &Position,
    avoid: &[Vec<Value>],
    chance: &mut dyn Chance,
) -> Option<Vec<Value>> {
    find(game)?.level_opening(start, avoid, chance)
}

#[test]
fn every_game_has_an_engine() {
    for rules in parlour_rules::catalog::all() {
        assert!(find(rules.id).is_some(), "{} has no engine", rules.id);
    }
}
