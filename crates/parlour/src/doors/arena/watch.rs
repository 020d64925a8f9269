//! One match in the terminal, as it is played.

use std::io::{IsTerminal, Write, stderr, stdout};
use std::time::Duration;

use parlour_rules::grid::Move;
use parlour_rules::{Position, Seat, Status, Viewer};

use super::Plan;
use super::schedule::Fixture;
use crate::doors::programs::{diagram, mark};

/// Long enough to see a move. No program's time runs meanwhile.
const PACE: Duration = Duration::from_millis(500);

/// With `is_json` the standard output is kept for that.
pub fn spectator(plan: &Plan, fixture: Fixture, is_json: bool) -> impl FnMut(&Position, &[Move]) {
    let titles = [Seat::FIRST, Seat::SECOND]
        .map(|seat| format!("{} ({})", plan.name(fixture.seats[seat.index()]), mark(seat)));
    let is_terminal = if is_json { stderr().is_terminal() } else { stdout().is_terminal() };
    let mut has_begun = false;
    move |position, moves| {
        let heading = match moves.last().filter(|_| has_begun) {
            Some(last) => {
                format!("{}. {} plays {last}", moves.len(), titles[(moves.len() - 1) % 2])
            }
            None => format!("{} against {}", titles[0], titles[1]),
        };
        has_begun = true;
        let result = match position.status() {
            Status::Playing(_) => String::new(),
            Status::Over(outcome) => match outcome.places[..] {
                [1, 1] => "It is a draw.\n\n".to_owned(),
                [first, ..] => format!("{} wins.\n\n", titles[usize::from(first != 1)]),
                [] => unreachable!("a place for each seat"),
            },
        };
        let text =
            format!("{heading}\n\n{}\n\n{result}", diagram::of(&position.view(Viewer::SPECTATOR)));
        let _ = if is_json {
            stderr().write_all(text.as_bytes())
        } else {
            stdout().write_all(text.as_bytes())
        };
        if is_terminal {
            std::thread::sleep(PACE);
        }
    }
}
