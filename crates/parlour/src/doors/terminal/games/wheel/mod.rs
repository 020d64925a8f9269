//! Puzzle Wheel in text.

mod board;
mod choices;
mod commentary;

use serde::Deserialize;
use serde_json::Value;

use super::{Presenter, Scene};

pub struct Text;

impl Presenter for Text {
    fn introduction(&self, view: &Value) -> String {
        if choices::sells_vowels(view) {
            "Puzzle Wheel: spin and call a consonant, buy a vowel, or solve the puzzle.\n\
             Only the solver banks the round's score. If everyone is stuck, type give up."
        } else {
            "Puzzle Wheel: spin and call a letter, or solve the puzzle.\n\
             Only the solver banks the round's score. If everyone is stuck, type give up."
        }
        .to_owned()
    }

    fn draw(&self, scene: &Scene) -> Option<String> {
        Some(board::Board::deserialize(scene.view).ok()?.draw(scene.players))
    }

    fn tell(&self, notice: &Value, scene: &Scene) -> Option<String> {
        commentary::tell(Deserialize::deserialize(notice).ok()?, scene.players)
    }

    fn prompt(&self, scene: &Scene) -> String {
        choices::prompt(scene)
    }

    fn read(&self, line: &str, scene: &Scene) -> Result<Value, String> {
        choices::read(line, scene)
    }

    fn spell(&self, action: &Value, scene: &Scene) -> Option<String> {
        choices::spell(action, scene)
    }

    fn reword(&self, code: &str) -> Option<&'static str> {
        match code {
            "empty_solve" => Some("Put the answer on the same line, as in: solve hot soup"),
            "wrong_phase" => Some("That cannot be done at this point of the turn."),
            _ => None,
        }
    }
}
