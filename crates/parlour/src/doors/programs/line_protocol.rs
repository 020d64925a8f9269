//! `GAME MARK MILLISECONDS BOARD MOVE MOVE…` in, and one of those moves out.

use std::time::{Duration, Instant};

use parlour_rules::grid::Move;
use serde::Deserialize;

use super::advice;
use super::fault::Failure;
use super::process::Heard;
use super::session::Exchange;
use super::turn::{Turn, mark};
use crate::model::ForfeitCause::{IllegalMove, Timeout};

/// How long a program that has lost on time is still listened to, only to learn why.
const OVERTIME: Duration = Duration::from_millis(400);
/// The same after a wrong answer.
const AFTERTHOUGHT: Duration = Duration::from_millis(50);

#[derive(Deserialize)]
struct Rows<'a> {
    #[serde(borrow)]
    board: Vec<&'a str>,
}

pub(super) fn ask(mut exchange: Exchange) -> Result<Move, Failure> {
    let turn = exchange.turn;
    exchange.send(&line(turn));
    match exchange.process.receive(exchange.deadline, |_| false) {
        Heard::Line(answer) => read(&answer, turn).ok_or_else(|| {
            // If this line is left over from an earlier turn, the real answer is still to come.
            let next = exchange.process.receive(Instant::now() + AFTERTHOUGHT, |_| false);
            let is_one_of_many = exchange.is_ahead || matches!(next, Heard::Line(_));
            Failure::new(IllegalMove, advice::on_answer(&answer, turn, is_one_of_many))
                .answering(&answer)
        }),
        Heard::Flood(start) => Err(Failure::new(IllegalMove, advice::FLOOD).answering(&start)),
        Heard::End => Err(exchange.crash()),
        Heard::Silence => Err(explain_silence(exchange)),
    }
}

fn line(turn: &Turn) -> String {
    let Rows { board } = serde_json::from_str(turn.view.json()).expect("a board game's view");
    let (mark, time) = (mark(turn.seat), turn.timing.told.as_millis());
    let mut line = format!("{} {mark} {time} {}", turn.game, board.join("/"));
    line.reserve(6 * turn.moves.len() + 1);
    for legal in turn.moves {
        line.push(' ');
        legal.append_to(&mut line);
    }
    line + "\n"
}

/// The move, if the answer is one of the turn's exactly as it was sent.
fn read(answer: &str, turn: &Turn) -> Option<Move> {
    let (row, col) = answer.split_once(',').map_or((None, answer), |(row, col)| (Some(row), col));
    let chosen = Move { row: row.map(str::parse).transpose().ok()?, col: col.parse().ok()? };
    (turn.moves.contains(&chosen) && chosen.to_string() == answer).then_some(chosen)
}

/// An answer that comes only once the input is closed was most likely waiting in a buffer.
fn explain_silence(Exchange { process, turn, began, deadline, .. }: Exchange) -> Failure {
    let allowed = deadline - began;
    if let Heard::Line(answer) = process.receive(Instant::now() + OVERTIME, |_| false) {
        let advice = advice::too_slow(began.elapsed(), turn.timing, allowed);
        return Failure::new(Timeout, advice).answering(&answer);
    }
    if process.has_unread() {
        return Failure::new(Timeout, advice::NO_NEWLINE).answering(&process.unfinished_line());
    }
    process.close_input();
    match process.receive(Instant::now() + OVERTIME, |_| false) {
        Heard::Line(answer) => Failure::new(Timeout, advice::NOT_FLUSHED).answering(&answer),
        _ if process.was_blank => Failure::new(Timeout, advice::BLANK),
        _ => Failure::new(Timeout, advice::no_answer(allowed)),
    }
}
