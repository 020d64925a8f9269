//! A match of gomoku in the Smart Game Format, FF[4]. The first seat is Black.

use parlour_rules::grid::{Move, View};
use parlour_rules::{Reason, Seat, Viewer};

use crate::app::App;
use crate::app::views::SeatView;
use crate::model::{Match, Stage};

const COLOURS: [&str; 2] = ["B", "W"];
const MOVES_IN_A_LINE: usize = 12;

/// `moves` begins with those of any opening.
pub fn write(app: &App, current: &Match, moves: &[Move]) -> String {
    let view = current.position.view(Viewer::SPECTATOR);
    let View { board, goal, .. } = view.read().expect("the view of gomoku");
    // The format forbids two numbers for a square board.
    let size = match (board.cols(), board.rows()) {
        (cols, rows) if cols == rows => cols.to_string(),
        (cols, rows) => format!("{cols}:{rows}"),
    };
    let rule = match goal.exact {
        true => format!("Exactly {} in a row", goal.line),
        false => format!("{} or more in a row", goal.line),
    };
    let name = |seat| SeatView::of(current, seat).name.map(|name| name.to_string());
    let about = [
        ("PB", name(Seat::FIRST)),
        ("PW", name(Seat::SECOND)),
        ("DT", Some(app.date_of(current.created_at).to_string())),
        ("RU", Some(rule)),
        ("TM", current.table.clock.map(|clock| clock.seconds.to_string())),
        ("RE", result(current)),
    ];
    let version = env!("CARGO_PKG_VERSION");
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]AP[Parlour:{version}]SZ[{size}]\n");
    text.extend(about.iter().filter_map(|(key, value)| Some(property(key, value.as_ref()?))));
    for (index, played) in moves.iter().enumerate() {
        text += if index % MOVES_IN_A_LINE == 0 { "\n;" } else { ";" };
        let point = [played.col, played.row.unwrap_or_default()].map(|at| char::from(b'a' + at));
        text += &property(COLOURS[index % 2], &String::from_iter(point));
        if index + 1 == current.table.opening.len() {
            text += &property("C", "Play began from this position.");
        }
    }
    text + ")\n"
}

fn property(key: &str, value: &str) -> String {
    format!("{key}[{}]", value.replace('\\', r"\\").replace(']', r"\]"))
}

/// `None` while the match goes on.
fn result(current: &Match) -> Option<String> {
    let Some(outcome) = current.outcome() else {
        return (current.stage == Stage::Cancelled).then(|| "Void".to_owned());
    };
    let Some(loser) = outcome.places.iter().position(|&place| place > 1) else {
        return Some("0".to_owned());
    };
    let how = match outcome.reason {
        _ if current.table.forfeit.is_some() => "F",
        Reason::Abandoned => "F",
        Reason::Resignation => "R",
        Reason::Timeout => "T",
        _ => "",
    };
    Some(format!("{}+{how}", COLOURS[1 - loser]))
}
