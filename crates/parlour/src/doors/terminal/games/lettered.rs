//! Boards whose cells are named by a column's letter and a row's number, such as h8.

use parlour_rules::grid::{Action, Cell, Event, UltimateView, View};
use serde::Deserialize;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{Presenter, Scene, grid};

pub struct Text {
    introduction: &'static str,
    /// A rule is drawn after this many rows and columns.
    block: usize,
}

pub const GOMOKU: Text = Text {
    introduction: "Gomoku: get five in a row, across, down or at a slant.",
    block: usize::MAX,
};
pub const ULTIMATE: Text = Text {
    introduction: "Ultimate tic-tac-toe: win three small boards in a row. Your cell sends the other player to \
        the matching small board. Dots show where you may play.",
    block: 3,
};

impl Presenter for Text {
    fn introduction(&self, _: &Value) -> &'static str {
        self.introduction
    }

    fn has_symbols(&self) -> bool {
        true
    }

    fn draw(&self, scene: &Scene) -> Option<String> {
        let (view, nested) =
            (View::deserialize(scene.view).ok()?, UltimateView::deserialize(scene.view).ok());
        let is_playable = |Cell { row, col }| {
            nested
                .as_ref()
                .is_none_or(|nested| nested.playable.contains(&Cell { row: row / 3, col: col / 3 }))
        };
        let (rows, width) = grid::faces(&view, scene.players, |cell| {
            if is_playable(cell) { "." } else { " " }.to_owned()
        });
        let across = |cells: &[String], rule| {
            Vec::from_iter(cells.chunks(self.block).map(|block| block.join(" "))).join(rule)
        };
        let letters: Vec<_> =
            (0..view.board.cols()).map(|col| format!("{:width$}", letter(col))).collect();
        let mut lines = vec![format!("    {}", across(&letters, "   "))];
        for (row, cells) in rows.iter().enumerate() {
            if row > 0 && row % self.block == 0 {
                lines.push(format!("    {}", vec!["-".repeat(3 * width + 2); 3].join("-+-")));
            }
            lines.push(format!("{:>3} {}", row + 1, across(cells, " | ")));
        }
        if let Some(nested) = nested {
            let symbol = |mark| {
                parlour_rules::Seat::up_to(2)
                    .zip(['X', 'O'])
                    .find(|pair| pair.1 == mark)
                    .and_then(|(seat, _)| scene.players.symbol(seat))
            };
            let shown = |row: &String| {
                Vec::from_iter(
                    row.chars().map(|mark| symbol(mark).map_or(mark.to_string(), str::to_owned)),
                )
                .join(" ")
            };
            lines.push(format!(
                "Small boards: {}",
                Vec::from_iter(nested.boards.iter().map(shown)).join(" / ")
            ));
        }
        Some(lines.join("\n"))
    }

    fn tell(&self, notice: &Value, scene: &Scene) -> Option<String> {
        let Event::Placed { seat, row, col } = Event::deserialize(notice).ok()? else {
            return None;
        };
        Some(format!("{} played {}.", scene.players.name(seat), name(Cell { row, col })))
    }

    fn prompt(&self, _: &Scene) -> String {
        "choose a cell (a letter and a number, such as e5)".to_owned()
    }

    fn read(&self, line: &str, scene: &Scene) -> Result<Value, String> {
        let typed =
            line.nfkc().filter(|symbol| !symbol.is_whitespace()).collect::<String>().to_lowercase();
        let view = View::deserialize(scene.view).ok();
        let cell = view.and_then(|view| view.board.cells().find(|&cell| name(cell) == typed));
        Ok(json!(Action::from(
            cell.ok_or("That is not a cell: give its column's letter, then its row's number.")?
        )))
    }

    fn reword(&self, code: &str) -> Option<&'static str> {
        (code == "cell_taken").then_some("That cell is already taken.")
    }
}

fn letter(col: usize) -> char {
    ('a'..='z').nth(col).unwrap_or('?')
}

fn name(Cell { row, col }: Cell) -> String {
    format!("{}{}", letter(col), row.saturating_add(1))
}
