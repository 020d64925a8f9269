//! One line from the manager.

use parlour_rules::grid::Cell;

use super::{Complaint, error};

pub enum Command {
    Blank,
    Start {
        rows: usize,
        cols: usize,
    },
    Restart,
    Begin,
    Turn(Cell),
    Board,
    /// A line between `BOARD` and `DONE`.
    Stone {
        cell: Cell,
        own: bool,
    },
    Done,
    Takeback(Cell),
    Info(Info),
    About,
    End,
}

/// Times are in milliseconds, memory is in bytes.
pub enum Info {
    TimeoutTurn(u64),
    TimeoutMatch(u64),
    TimeLeft(u64),
    MaxMemory(u64),
    Rule(u64),
    /// The protocol has a brain pass over keys that it does not know.
    Other,
}

impl Command {
    pub fn parse(line: &str) -> Result<Command, Complaint> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = first_word(line);
        let bare = |command| match rest {
            "" => Ok(command),
            _ => Err(error(format!("{word} takes no argument"))),
        };
        match word.as_str() {
            "" => Ok(Command::Blank),
            "START" => {
                numbers(rest, "START size").map(|[size]| Command::Start { rows: size, cols: size })
            }
            "RECTSTART" => numbers(rest, "RECTSTART width,height")
                .map(|[cols, rows]| Command::Start { rows, cols }),
            "TURN" => numbers(rest, "TURN x,y").map(|[col, row]| Command::Turn(Cell { row, col })),
            "TAKEBACK" => {
                numbers(rest, "TAKEBACK x,y").map(|[col, row]| Command::Takeback(Cell { row, col }))
            }
            "INFO" => info(rest).map(Command::Info),
            "RESTART" => bare(Command::Restart),
            "BEGIN" => bare(Command::Begin),
            "BOARD" => bare(Command::Board),
            "DONE" => bare(Command::Done),
            "ABOUT" => bare(Command::About),
            "END" => bare(Command::End),
            _ if line.starts_with(|first: char| first.is_ascii_digit()) => stone(line),
            _ => Err(Complaint::Unknown),
        }
    }
}

fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

fn numbers<const N: usize>(text: &str, form: &str) -> Result<[usize; N], Complaint> {
    let numbers: Option<Vec<_>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers.and_then(|all| all.try_into().ok()).ok_or_else(|| error(format!("expected {form}")))
}

fn stone(line: &str) -> Result<Command, Complaint> {
    match numbers(line, "x,y,field")? {
        [col, row, field @ (1 | 2)] => {
            Ok(Command::Stone { cell: Cell { row, col }, own: field == 1 })
        }
        _ => Err(error("a field is 1 for the brain's stone or 2 for the opponent's")),
    }
}

fn info(text: &str) -> Result<Info, Complaint> {
    let (key, value) = first_word(text);
    let key = key.to_ascii_lowercase();
    let info = match key.as_str() {
        "" => return Err(error("expected INFO key value")),
        // It is negative once the time has run out.
        "time_left" if value.parse::<i64>().is_ok_and(i64::is_negative) => {
            return Ok(Info::TimeLeft(0));
        }
        "time_left" => Info::TimeLeft,
        "timeout_turn" => Info::TimeoutTurn,
        "timeout_match" => Info::TimeoutMatch,
        "max_memory" => Info::MaxMemory,
        "rule" => Info::Rule,
        _ => return Ok(Info::Other),
    };
    value.parse().map(info).map_err(|_| error(format!("{key} takes a whole number from 0 up")))
}
