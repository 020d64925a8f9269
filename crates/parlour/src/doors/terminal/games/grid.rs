//! The cells of any board of marks. Each game puts its own frame around them.

use anstyle::Style;
use parlour_rules::grid::{Cell, View};

use crate::doors::terminal::players::{self, Players};
use crate::doors::text::{padded, widest};

/// Rows of cells that are all equally wide, and that width. `label` is what a free cell shows.
pub fn faces(
    view: &View,
    players: &Players,
    label: impl Fn(Cell) -> String,
) -> (Vec<Vec<String>>, usize) {
    let labels: Vec<_> = view.board.cells().map(label).collect();
    let width = widest(labels.iter().chain(&players.symbols));
    let face = |(cell, label): (Cell, &String)| {
        let Some(seat) = view.board.mark(cell) else {
            return padded(label, width, Style::new().dimmed());
        };
        let style = match players::style(seat) {
            style if is_on_winning_line(view, cell) => style.invert(),
            style if view.last == Some(cell) => style.underline(),
            style => style,
        };
        padded(players.symbol(seat).unwrap_or("?"), width, style)
    };
    let faces: Vec<_> = view.board.cells().zip(&labels).map(face).collect();
    (faces.chunks(view.board.cols()).map(Vec::from).collect(), width)
}

pub fn is_on_winning_line(view: &View, cell: Cell) -> bool {
    view.lines.iter().any(|&ends| is_between(cell, ends))
}

fn is_between(cell: Cell, ends: [Cell; 2]) -> bool {
    let offset = |end: Cell| (end.row as f64 - cell.row as f64, end.col as f64 - cell.col as f64);
    let [(down, right), (other_down, other_right)] = ends.map(offset);
    down * other_right == right * other_down && down * other_down + right * other_right <= 0.0
}
