//! Boards whose cells are named by a column's letter and a row's number, such as h8.

use parlour_rules::grid::{Action, Cell, Event, View};
use serde::Deserialize;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{Presenter, Scene};

/// What differs between such games.
pub struct Text {
    pub introduction: fn(&Value) -> String,
    pub draw: fn(&Scene) -> Option<String>,
}

impl Presenter for Text {
    fn introduction(&self, view: &Value) -> String {
        (self.introduction)(view)
    }

    fn has_symbols(&self) -> bool {
        true
    }

    fn draw(&self, scene: &Scene) -> Option<String> {
        (self.draw)(scene)
    }

    fn tell(&self, notice: &Value, scene: &Scene) -> Option<String> {
        let Event::Placed { seat, row, col } = Event::deserialize(notice).ok()? else {
            return None;
        };
        Some(format!("{} played {}.", scene.players.name(seat), name(Cell { row, col })))
    }

    fn prompt(&self, scene: &Scene) -> String {
        // The fifth, or the middle one of a board that has no fifth.
        let index = |count: usize| if count < 5 { count / 2 } else { 4 };
        let size = View::deserialize(scene.view).map(|view| (view.board.rows(), view.board.cols()));
        let (rows, cols) = size.unwrap_or_default();
        let example = name(Cell { row: index(rows), col: index(cols) });
        format!("choose a cell (a letter and a number, such as {example})")
    }

    fn read(&self, line: &str, scene: &Scene) -> Result<Value, String> {
        let typed =
            line.nfkc().filter(|symbol| !symbol.is_whitespace()).collect::<String>().to_lowercase();
        let view = View::deserialize(scene.view).ok();
        let cells = view.map_or_else(Vec::new, |view| view.board.cells().collect());
        let last = cells.last().copied().map(name).unwrap_or_default();
        let cell = cells.into_iter().find(|&cell| name(cell) == typed).ok_or(format!(
            "That is not a cell: give a column's letter and a row's number, from a1 to {last}."
        ))?;
        Ok(json!(Action::from(cell)))
    }

    fn spell(&self, action: &Value, _: &Scene) -> Option<String> {
        Cell::deserialize(action).ok().map(name)
    }

    fn reword(&self, code: &str) -> Option<&'static str> {
        (code == "cell_taken").then_some("That cell is already taken.")
    }
}

/// Puts letters above the cells and numbers beside them, and a rule after every `block` of them.
pub fn frame(rows: &[Vec<String>], width: usize, block: usize) -> String {
    let across = |cells: &[String], rule| {
        Vec::from_iter(cells.chunks(block).map(|block| block.join(" "))).join(rule)
    };
    let cols = rows.first().map_or(0, Vec::len);
    let letters: Vec<_> = (0..cols).map(|col| format!("{:width$}", letter(col))).collect();
    let mut lines = vec![format!("    {}", across(&letters, "   "))];
    for (row, cells) in rows.iter().enumerate() {
        if row > 0 && row % block == 0 {
            let dashes = "-".repeat(block * (width + 1) - 1);
            lines.push(format!("    {}", vec![dashes; cols / block].join("-+-")));
        }
        lines.push(format!("{:>3} {}", row + 1, across(cells, " | ")));
    }
    lines.join("\n")
}

fn letter(col: usize) -> char {
    ('a'..='z').nth(col).unwrap_or('?')
}

fn name(Cell { row, col }: Cell) -> String {
    format!("{}{}", letter(col), row.saturating_add(1))
}
