//! The manager's side of the Gomocup protocol. Its `x,y` is a column and then a row.

use std::time::{Duration, Instant};

use parlour_rules::Game;
use parlour_rules::grid::{Board, Cell, Goal, Gomoku, Move, View};

use super::advice;
use super::fault::Failure;
use super::process::Heard;
use super::session::Exchange;
use crate::model::ForfeitCause::{Crashed, IllegalMove, Timeout};

/// Some engines drop a command that comes while they are still winding up their own move.
const BREATH: Duration = Duration::from_millis(15);
/// The protocol's word for a match with no clock.
const UNLIMITED: i32 = i32::MAX;

#[derive(Default)]
pub(super) struct Manager {
    /// The board that the engine last moved on, that move, and when it came.
    latest: Option<(Board, Cell, Instant)>,
}

pub(super) fn can_play(game: &str, goal: Option<Goal>) -> bool {
    game == Gomoku::ID && goal.is_none_or(|goal| goal.line == 5)
}

impl Manager {
    pub const END: &str = "END\n";

    /// Before the engine's time runs.
    pub fn pause(&self) {
        if let Some((.., at)) = self.latest {
            std::thread::sleep(BREATH.saturating_sub(at.elapsed()));
        }
    }

    pub fn ask(&mut self, mut exchange: Exchange) -> Result<Move, Failure> {
        let (turn, view) = (exchange.turn, exchange.turn.grid());
        if self.latest.is_none() {
            start(&mut exchange, &view)?;
        }
        let time = turn.timing.told.as_millis();
        exchange.send(&format!("INFO timeout_turn {time}\nINFO time_left {UNLIMITED}\n"));
        exchange.send(&self.position(&view.board));

        let answer = answer(&mut exchange)?;
        let cell = answer.split_once(',').and_then(|(x, y)| {
            let [col, row] = [x, y].map(|number| number.trim().parse::<u8>().ok());
            Some(Cell { row: row?.into(), col: col?.into() })
        });
        let cell = cell.filter(|&cell| turn.moves.contains(&cell.into()));
        let cell =
            cell.ok_or_else(|| Failure::new(IllegalMove, advice::NO_FREE_CELL).answering(&answer))?;
        self.latest = Some((view.board, cell, Instant::now()));
        Ok(cell.into())
    }

    /// The opponent's one new stone, or the whole board after an opening or a take-back.
    fn position(&self, board: &Board) -> String {
        let xy = |Cell { row, col }| format!("{col},{row}");
        let mover = board.turn();
        if let Some((before, own, _)) = &self.latest {
            let known = |cell| if cell == *own { Some(mover) } else { before.mark(cell) };
            let changed =
                Vec::from_iter(board.cells().filter(|&cell| board.mark(cell) != known(cell)));
            if let [new] = changed[..]
                && known(new).is_none()
            {
                return format!("TURN {}\n", xy(new));
            }
        }
        // Engines take the stones for moves, so the sides alternate, and the opponent's is last.
        let stones = |seat, field| {
            let cells = board.cells().filter(move |&cell| board.mark(cell) == Some(seat));
            cells.enumerate().map(move |(number, cell)| (number, seat.index(), cell, field))
        };
        let mut stones = Vec::from_iter(stones(mover, 1).chain(stones(mover.opponent(), 2)));
        stones.sort();
        let lines: String =
            stones.iter().map(|&(.., cell, field)| format!("{},{field}\n", xy(cell))).collect();
        if lines.is_empty() && self.latest.is_none() {
            "BEGIN\n".to_owned()
        } else {
            format!("BOARD\n{lines}DONE\n")
        }
    }
}

fn start(exchange: &mut Exchange, View { board, goal, .. }: &View) -> Result<(), Failure> {
    exchange.send(&match (board.cols(), board.rows()) {
        (width, height) if width == height => format!("START {width}\n"),
        (width, height) => format!("RECTSTART {width},{height}\n"),
    });
    let greeting = answer(exchange)?;
    if !greeting.eq_ignore_ascii_case("OK") {
        return Err(Failure::new(Crashed, advice::NO_OK).answering(&greeting));
    }
    let rule = u8::from(goal.exact);
    exchange.send(&format!("INFO rule {rule}\nINFO timeout_match {UNLIMITED}\n"));
    Ok(())
}

fn answer(exchange: &mut Exchange) -> Result<String, Failure> {
    let is_chatter = |line: &str| ["MESSAGE", "DEBUG"].iter().any(|word| line.starts_with(word));
    match exchange.process.receive(exchange.deadline, is_chatter) {
        Heard::Line(line) if ["ERROR", "UNKNOWN"].iter().any(|word| line.starts_with(word)) => {
            Err(Failure::new(Crashed, advice::ENGINE_REFUSED).answering(&line))
        }
        Heard::Line(line) => Ok(line),
        Heard::Flood(start) => Err(Failure::new(IllegalMove, advice::FLOOD).answering(&start)),
        Heard::End => Err(exchange.crash()),
        Heard::Silence => {
            Err(Failure::new(Timeout, advice::silent_engine(exchange.deadline - exchange.began)))
        }
    }
}
