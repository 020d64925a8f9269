//! Gomoku, on a board of any size and with a line of any length.

use parlour_rules::grid::{Goal, View};
use serde::Deserialize;
use serde_json::Value;

use super::{Scene, grid, lettered};

pub const TEXT: lettered::Text = lettered::Text { introduction, draw };

fn introduction(view: &Value) -> String {
    let Goal { line, exact } = Goal::deserialize(&view["goal"]).unwrap_or(Goal::of(5));
    let (exactly, longer) =
        if exact { ("exactly ", " A longer line does not win.") } else { ("", "") };
    format!("Gomoku: get {exactly}{} in a row, across, down or at a slant.{longer}", in_words(line))
}

fn draw(scene: &Scene) -> Option<String> {
    let view = View::deserialize(scene.view).ok()?;
    let (rows, width) = grid::faces(&view, scene.players, |_| ".".to_owned());
    Some(lettered::frame(&rows, width, usize::MAX))
}

fn in_words(count: usize) -> String {
    let from_three = ["three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let word = count.checked_sub(3).and_then(|index| from_three.get(index));
    word.map_or_else(|| count.to_string(), |&word| word.to_owned())
}
