//! A board with its rows and columns numbered as programs number them.

use parlour_rules::PublicJson;
use parlour_rules::grid::{UltimateView, View};

/// The latest mark stands in brackets, and ultimate's small boards stand apart.
pub fn of(view: &PublicJson) -> String {
    let block = if view.read::<UltimateView>().is_ok() { 3 } else { usize::MAX };
    let View { board, last, .. } = view.read().expect("a board game's view");
    let across = |label: String, cells: Vec<String>| {
        let blocks = Vec::from_iter(cells.chunks(block).map(<[String]>::concat));
        format!("{label:>4} {}", blocks.join("  ")).trim_end().to_owned()
    };
    let mut lines =
        vec![across(String::new(), (0..board.cols()).map(|col| format!("{col:>2} ")).collect())];
    for (row, marks) in board.symbols().enumerate() {
        let cell = |(col, mark)| match last {
            Some(last) if (last.row, last.col) == (row, col) => format!("[{mark}]"),
            _ => format!(" {mark} "),
        };
        lines.extend((row > 0 && row % block == 0).then(String::new));
        lines.push(across(row.to_string(), marks.chars().enumerate().map(cell).collect()));
    }
    lines.join("\n")
}
