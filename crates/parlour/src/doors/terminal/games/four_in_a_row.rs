//! A frame whose columns are numbered from 1.

use parlour_rules::grid::{Drop, Event, View};
use serde::Deserialize;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{Presenter, Scene, grid};

pub struct Text;

impl Presenter for Text {
    fn introduction(&self, _: &Value) -> String {
        "Four in a row: drop your discs to get four across, down or at a slant.".to_owned()
    }

    fn has_symbols(&self) -> bool {
        true
    }

    fn draw(&self, scene: &Scene) -> Option<String> {
        let view = View::deserialize(scene.view).ok()?;
        let (rows, width) = grid::faces(&view, scene.players, |_| ".".to_owned());
        let numbers: Vec<_> =
            (1..=view.board.cols()).map(|number| format!("{number:<width$}")).collect();
        let rows: Vec<_> = rows.iter().map(|row| format!("| {} |", row.join(" "))).collect();
        Some(format!("  {}\n{}", numbers.join(" "), rows.join("\n")))
    }

    fn tell(&self, notice: &Value, scene: &Scene) -> Option<String> {
        let Event::Placed { seat, col, .. } = Event::deserialize(notice).ok()? else { return None };
        Some(format!("{} played column {}.", scene.players.name(seat), col.saturating_add(1)))
    }

    fn prompt(&self, _: &Scene) -> String {
        "choose a column (a number, 1-7)".to_owned()
    }

    fn read(&self, line: &str, _: &Scene) -> Result<Value, String> {
        let number: u8 = line.nfkc().collect::<String>().parse().map_err(|_| NO_COLUMN)?;
        Ok(json!(Drop::Drop { col: i64::from(number) - 1 }))
    }

    fn spell(&self, action: &Value, _: &Scene) -> Option<String> {
        Some(action["col"].as_u64()?.saturating_add(1).to_string())
    }

    fn reword(&self, code: &str) -> Option<&'static str> {
        match code {
            "column_full" => Some("That column is full."),
            "off_board" => Some(NO_COLUMN),
            _ => None,
        }
    }
}

const NO_COLUMN: &str = "That is not a column: they are numbered from 1 to 7.";
