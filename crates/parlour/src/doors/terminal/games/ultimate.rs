//! Ultimate tic-tac-toe. All that matters on its board can be told without colour.

use anstyle::Style;
use parlour_rules::Seat;
use parlour_rules::grid::{Cell, UltimateView};
use serde::Deserialize;
use serde_json::Value;

use super::{Scene, grid, lettered};
use crate::doors::terminal::players::{self, Players};
use crate::doors::text::padded;

const SIDE: usize = 3;
const EMPTY: &str = ".";
const PLAYABLE: &str = "*";
const DRAWN: &str = "#";

pub const TEXT: lettered::Text = lettered::Text { introduction, draw };

fn introduction(_: &Value) -> String {
    format!(
        "Ultimate tic-tac-toe: win three small boards in a row.\n\
             Your cell sends the other player to the matching small board. Play on a {PLAYABLE}.\n\
             A won board is filled with its winner's symbol, and a drawn one with {DRAWN}."
    )
}

fn draw(scene: &Scene) -> Option<String> {
    let view = UltimateView::deserialize(scene.view).ok()?;
    let (mut rows, width) = grid::faces(&view, scene.players, |_| EMPTY.to_owned());
    for cell in view.board.cells() {
        if let Some((face, style)) = cover(&view, cell, scene.players) {
            rows[cell.row][cell.col] = padded(face, width, style);
        }
    }
    Some(lettered::frame(&rows, width, SIDE))
}

/// What a cell shows because of its small board, in place of its own mark or dot.
fn cover<'a>(view: &UltimateView, cell: Cell, players: &'a Players) -> Option<(&'a str, Style)> {
    let small = Cell { row: cell.row / SIDE, col: cell.col / SIDE };
    match view.boards.get(small.row)?.chars().nth(small.col)? {
        '-' => Some((DRAWN, Style::new().dimmed())),
        '.' => (view.board.mark(cell).is_none() && view.playable.contains(&small))
            .then_some((PLAYABLE, Style::new().bold())),
        mark => {
            let (winner, _) = Seat::up_to(2).zip(['X', 'O']).find(|pair| pair.1 == mark)?;
            let centre = Cell { row: small.row * SIDE + 1, col: small.col * SIDE + 1 };
            let style = players::style(winner);
            let style = if grid::is_on_winning_line(view, centre) { style.invert() } else { style };
            Some((players.symbol(winner)?, style))
        }
    }
}

#[test]
fn a_drawn_board_is_filled_in() {
    let mut board = vec!["XOX......", "XOO......", "OXX......"];
    board.resize(9, ".........");
    let view = serde_json::json!({
        "board": board, "goal": {"line": 3}, "last": null, "lines": [],
        "boards": ["-..", "...", "..."], "playable": [{"row": 0, "col": 2}],
    });
    let drawing = draw(&Scene { view: &view, actions: &[], players: &Players::default() });
    let drawing = anstream::adapter::strip_str(&drawing.unwrap()).to_string();
    assert_eq!(drawing.matches(" # # # | . . . | * * *\n").count(), 3, "{drawing}");
}
