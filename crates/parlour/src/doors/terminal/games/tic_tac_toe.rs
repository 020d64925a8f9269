//! A board whose cells are numbered like the keys of a telephone.

use parlour_rules::grid::{Action, Cell, Event, View};
use serde::Deserialize;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{Presenter, Scene, grid};

pub struct Text;

impl Presenter for Text {
    fn introduction(&self, _: &Value) -> String {
        "Tic-tac-toe: get three in a row, across, down or corner to corner.".to_owned()
    }

    fn has_symbols(&self) -> bool {
        true
    }

    fn draw(&self, scene: &Scene) -> Option<String> {
        let view = View::deserialize(scene.view).ok()?;
        let (rows, width) = grid::faces(&view, scene.players, number);
        let rule = vec!["-".repeat(width + 2); view.board.cols()].join("+");
        let rows: Vec<_> = rows.iter().map(|row| format!(" {} ", row.join(" | "))).collect();
        Some(rows.join(&format!("\n{rule}\n")))
    }

    fn tell(&self, notice: &Value, scene: &Scene) -> Option<String> {
        let Event::Placed { seat, row, col } = Event::deserialize(notice).ok()? else {
            return None;
        };
        Some(format!("{} played {}.", scene.players.name(seat), number(Cell { row, col })))
    }

    fn prompt(&self, _: &Scene) -> String {
        "choose a cell (a number, 1-9)".to_owned()
    }

    fn read(&self, line: &str, scene: &Scene) -> Result<Value, String> {
        // A keyboard set to Chinese or Japanese types wide digits.
        let typed: String = line.nfkc().collect();
        let view = View::deserialize(scene.view).ok();
        let cell = view.and_then(|view| view.board.cells().find(|&cell| number(cell) == typed));
        let cell = cell.ok_or("That is not a cell: they are numbered from 1 to 9.")?;
        Ok(json!(Action::from(cell)))
    }

    fn spell(&self, action: &Value, _: &Scene) -> Option<String> {
        Cell::deserialize(action).ok().map(number)
    }

    fn reword(&self, code: &str) -> Option<&'static str> {
        (code == "cell_taken").then_some("That cell is already taken.")
    }
}

fn number(Cell { row, col }: Cell) -> String {
    row.saturating_mul(3).saturating_add(col).saturating_add(1).to_string()
}
