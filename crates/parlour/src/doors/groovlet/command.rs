//! The commands and their one-line answers, which the URL and the socket share.

use parlour_rules::Seat;
use parlour_rules::grid::{Cell, Sandbox};

use crate::app::Result;
use crate::app::sandboxes::Request;

pub const HELP: &str = "\
HELP: this text
SHOW: the stones on the board
SET: puts a stone on a field, given a coordinate (A1 to C3) and a value (x or o)
PLAY: has the computer put a stone on the best field, given a value
RESET: empties the board
DESTROY: ends the session";

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Help,
    Destroy,
    Board(Request),
}

/// An answer that refuses.
pub struct Complaint(pub String);

impl Complaint {
    pub fn error(cause: impl std::fmt::Display) -> Complaint {
        Complaint(format!("ERROR: {cause}"))
    }
}

impl Command {
    /// `argument` gives `coordinate` or `value`, and is asked in that order.
    pub fn read<'a>(
        name: &str,
        mut argument: impl FnMut(&str) -> Option<&'a str>,
    ) -> std::result::Result<Command, Complaint> {
        let name = name.to_ascii_uppercase();
        let mut need = |what| {
            argument(what).ok_or_else(|| Complaint::error(format!("{name} needs a {what}.")))
        };
        Ok(match name.as_str() {
            "HELP" => Command::Help,
            "DESTROY" => Command::Destroy,
            "SHOW" => Command::Board(Request::Show),
            "RESET" => Command::Board(Request::Clear),
            "SET" => {
                let (coordinate, value) = (need("coordinate")?, need("value")?);
                Command::Board(Request::Set(read_cell(coordinate)?, read_stone(value)?))
            }
            "PLAY" => Command::Board(Request::Play(read_stone(need("value")?)?)),
            _ => {
                return Err(Complaint::error(format!(
                    "{} is not a command. HELP lists them.",
                    quoted(&name)
                )));
            }
        })
    }

    pub fn request(self) -> Request {
        match self {
            Command::Help => Request::Show,
            Command::Destroy => Request::Clear,
            Command::Board(request) => request,
        }
    }

    pub fn answer(self, outcome: &Result<Sandbox>) -> String {
        match (self, outcome) {
            (Command::Help, _) => HELP.to_owned(),
            (Command::Board(Request::Set(cell, _)), Err(error))
                if error.reason() == "cell_taken" =>
            {
                Complaint::error(format!("{} is occupied.", coordinate(cell))).0
            }
            (_, Err(error)) => Complaint::error(error).0,
            (Command::Destroy, _) => "DESTROYED".to_owned(),
            (Command::Board(Request::Clear), _) => "OK".to_owned(),
            (_, Ok(sandbox)) => {
                let board = sandbox.board();
                let stones = board.cells().filter_map(|cell| {
                    Some(format!("{}={}", coordinate(cell), value(board.mark(cell)?)))
                });
                let mut stones: Vec<_> = stones.collect();
                stones.sort();
                format!("FIELD: {}", stones.join(", "))
            }
        }
    }
}

/// Letters are columns.
pub fn coordinate(cell: Cell) -> String {
    format!("{}{}", char::from(b'A' + cell.col as u8), cell.row + 1)
}

pub fn value(stone: Seat) -> &'static str {
    if stone == Seat::FIRST { "x" } else { "o" }
}

fn read_cell(text: &str) -> std::result::Result<Cell, Complaint> {
    let found = Sandbox::default()
        .board()
        .cells()
        .find(|&cell| coordinate(cell).eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        Complaint(format!("EXCEPTION: {} is not a coordinate from A1 to C3.", quoted(text)))
    })
}

fn read_stone(text: &str) -> std::result::Result<Seat, Complaint> {
    let found = Seat::up_to(2).find(|&stone| value(stone).eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        Complaint(format!("EXCEPTION: {} is not a value: give x or o.", quoted(text)))
    })
}

/// Short, on one line, and safe for a terminal.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
