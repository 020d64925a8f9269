//! The likely cause of a forfeit, for someone who is writing their first program.

use std::process::ExitStatus;
use std::time::Duration;

use parlour_rules::grid::{Cell, Move};

use super::fault::{LONGEST_LOG_LINE, shortened};
use super::turn::{Timing, Turn};
use crate::doors::text::duration;

pub const NOT_FLUSHED: &str = "Its answer came only once its input was closed. Either its output was \
    not flushed (use print(move, flush=True) in Python, and fflush(stdout) in C), or it answers \
    after its loop over the lines, and not inside it.";
pub const NO_NEWLINE: &str = "Its answer has no newline at the end, so the line is not complete.";
pub const BLANK: &str = "It wrote only empty lines. Is the variable with its move empty?";
pub const EXTRA_LINE: &str = "It writes more than one line a turn, and each is taken for a move. \
    Print anything else to standard error.";
pub const FLOOD: &str =
    "It wrote thousands of characters with no newline. Is it printing in a loop?";
pub const NO_OK: &str = "A Gomocup engine answers START with OK. Is it one?";
pub const NO_FREE_CELL: &str = "That is not a free cell, given as x,y: the column, then the row.";
pub const ENGINE_REFUSED: &str =
    "The engine refused a command. It may not play this board or rule.";

const ONLY_MOVES: &str =
    "Standard output is for moves alone. Print anything else, even a prompt, to standard error.";

/// `is_one_of_many` says that it wrote another line before or after this one, unasked.
pub fn on_answer(answer: &str, turn: &Turn, is_one_of_many: bool) -> String {
    let example = turn.moves[0];
    if answer.contains(['\u{FFFD}', '\0']) {
        return "That is not UTF-8 text. Write the move as plain ASCII, not as raw bytes or UTF-16.".into();
    }
    if answer.starts_with(turn.game) {
        return format!(
            "That is from the line that it was sent, whose moves begin at the fifth word. {ONLY_MOVES}"
        );
    }
    if answer.starts_with("UNKNOWN") {
        return "It seems to be a Gomocup engine. Put gomocup: before its command.".into();
    }
    let numbers =
        answer.split(|it: char| !it.is_ascii_digit() && it != '-').filter(|it| !it.is_empty());
    let numbers = numbers.map(str::parse).collect::<Result<Vec<i64>, _>>().unwrap_or_default();
    if numbers.is_empty() || answer.contains(char::is_alphabetic) {
        return format!("That is not a move. A move looks like this: {example}. {ONLY_MOVES}");
    }
    if is_one_of_many {
        return EXTRA_LINE.into();
    }
    if answer.contains(".0") {
        return "A move has whole numbers, with no decimal point. In Python, divide with // and not /.".into();
    }
    let (row, col) = match (example.row, &numbers[..]) {
        (Some(_), &[row, col]) => (Some(row), col),
        (None, &[col]) => (None, col),
        (Some(_), _) => return format!("A move in this game is one ROW,COL, such as {example}."),
        (None, _) => return format!("A move in this game is one column alone, such as {example}."),
    };
    let board = turn.grid().board;
    let is_within = |number: i64, count: usize| (0..count as i64).contains(&number);
    if !is_within(col, board.cols()) || row.is_some_and(|row| !is_within(row, board.rows())) {
        let rows =
            row.map(|_| format!("rows are 0 to {}, and ", board.rows() - 1)).unwrap_or_default();
        return format!("That is off the board: {rows}columns are 0 to {}.", board.cols() - 1);
    }
    let meant = Move { row: row.map(|row| row as u8), col: col as u8 };
    let cause = match row.map(|row| Cell { row: row as usize, col: col as usize }) {
        _ if turn.moves.contains(&meant) => {
            return format!("Write the move exactly as it was sent: {meant}");
        }
        None => "That column is full",
        Some(cell) if board.mark(cell).is_some() => "That cell is taken (the row comes first)",
        Some(_) => "That cell is in a small board that is not open now",
    };
    format!("{cause}. Choose among the moves at the end of the line.")
}

/// `status` is `None` if it is still running.
pub fn on_exit(status: Option<ExitStatus>, moves_made: usize, log: &str) -> String {
    let Some(status) = status else { return "It closed its standard output.".into() };
    let error = log.lines().rfind(|line| names_an_error(line)).or(log.lines().next_back());
    match status.code() {
        Some(0) if moves_made == 0 => "It exited without writing a move.".into(),
        Some(0) => "It exited before the match was over. It is started once a match, so it must \
            read and answer in a loop until its input ends."
            .into(),
        Some(_) if log.contains("\\r'") => {
            "Its file has Windows line ends, which the shell cannot read.".into()
        }
        Some(code) => quoting(format!("It exited with status {code}"), error),
        None => format!(
            "It was ended by {status}. In C, that is often a bad index or a division by zero."
        ),
    }
}

pub fn uncompiled(log: &str) -> String {
    quoting("It does not compile".to_owned(), log.lines().find(|line| names_an_error(line)))
}

fn names_an_error(line: &str) -> bool {
    let line = line.to_lowercase();
    (line.contains("error") || line.contains("exception")) && !line.trim_start().starts_with("at ")
}

/// A teacher's marks have only this sentence, and no log.
fn quoting(sentence: String, line: Option<&str>) -> String {
    match line {
        Some(line) => format!("{sentence}: {}", shortened(line.trim(), LONGEST_LOG_LINE)),
        None => sentence + ".",
    }
}

/// `allowed` includes any time for its start.
pub fn too_slow(taken: Duration, timing: Timing, allowed: Duration) -> String {
    let start = if allowed > timing.limit {
        format!(", and {} more to start", duration(timing.start))
    } else {
        String::new()
    };
    format!(
        "It answered after {}, and had {}{start}. The line's third word is its time in milliseconds.",
        duration(taken),
        duration(timing.told)
    )
}

pub fn no_answer(allowed: Duration) -> String {
    format!(
        "It wrote nothing to standard output in {}. It may be too slow, in an endless loop or waiting for a second \
         line, or its output was not flushed.",
        duration(allowed)
    )
}

pub fn silent_engine(allowed: Duration) -> String {
    format!("The engine gave no answer in {}.", duration(allowed))
}
