//! Each game's board and wording.

mod four_in_a_row;
mod gomoku;
mod grid;
mod lettered;
mod solo;
mod tic_tac_toe;
mod tiles;
mod ultimate;
mod wheel;

use parlour_rules::Game;
use parlour_rules::grid::{FourInARow, Gomoku, TicTacToe, Ultimate};
use parlour_rules::solo::Solo;
use parlour_rules::wheel::Wheel;
use serde_json::Value;

use super::players::Players;

/// All that a presenter is told. It is JSON, since it may come from a server of another version.
pub struct Scene<'a> {
    pub view: &'a Value,
    /// The legal actions, when a person is being asked for one.
    pub actions: &'a [Value],
    pub players: &'a Players,
}

/// Turns one game's views and notices into text, and lines into actions. It judges nothing.
pub trait Presenter {
    /// The game's name and how to type a move.
    fn introduction(&self, view: &Value) -> String;

    /// Whether each seat marks the board with a symbol.
    fn has_symbols(&self) -> bool {
        false
    }

    /// Nothing if the view cannot be read.
    fn draw(&self, scene: &Scene) -> Option<String>;

    /// Nothing for a notice that is unknown, or needs no words of this game's own.
    fn tell(&self, notice: &Value, scene: &Scene) -> Option<String>;

    /// What to type and in which format, to follow the player's name.
    fn prompt(&self, scene: &Scene) -> String;

    /// The action that a line stands for, legal or not, or why it stands for none.
    fn read(&self, line: &str, scene: &Scene) -> Result<Value, String>;

    /// The line that stands for an action. Nothing if the action cannot be read.
    fn spell(&self, action: &Value, scene: &Scene) -> Option<String>;

    /// Words for a refusal whose own are meant for programs.
    fn reword(&self, code: &str) -> Option<&'static str>;
}

pub fn find(game: &str) -> Option<&'static dyn Presenter> {
    match game {
        TicTacToe::ID => Some(&tic_tac_toe::Text),
        Wheel::ID => Some(&wheel::Text),
        FourInARow::ID => Some(&four_in_a_row::Text),
        Gomoku::ID => Some(&gomoku::TEXT),
        Ultimate::ID => Some(&ultimate::TEXT),
        Solo::ID => Some(&solo::Text),
        _ => None,
    }
}

#[test]
fn every_game_has_a_presenter() {
    for rules in parlour_rules::catalog::all() {
        assert!(find(rules.id).is_some(), "{} has no presenter", rules.id);
    }
}
