//! The engine's side of a match: its board, and its answer to each command.

use std::time::{Duration, Instant};

use parlour_engines::gomoku::{LARGEST, Limits, Position, Report, Thinker};
use parlour_rules::grid::{Cell, Goal};
use parlour_rules::{Chance, Seat};

use super::allowance::Allowance;
use super::command::Command;
use super::{Complaint, error};

/// The protocol knows whose a stone is, but not who began.
const OWN: Seat = Seat::FIRST;
const OPPONENT: Seat = Seat::SECOND;
const SMALLEST: usize = 5;
const ABOUT: &str = concat!(r#"name="Parlour", version=""#, env!("CARGO_PKG_VERSION"), '"');

/// Some commands get no answer.
type Answer = Result<Option<String>, Complaint>;

pub struct Brain {
    position: Option<Position>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first thing that was wrong with them.
    listing: Option<Result<Position, Complaint>>,
    allowance: Allowance,
    /// With the bytes that it was given.
    thinker: (usize, Thinker),
}

impl Brain {
    pub fn new() -> Brain {
        Thinker::prepare();
        let thinker = (0, Thinker::new(0));
        Brain { position: None, listing: None, allowance: Allowance::default(), thinker }
    }

    pub fn answer(
        &mut self,
        command: Result<Command, Complaint>,
        chance: &mut dyn Chance,
    ) -> Answer {
        if let Some(listing) = self.listing.take() {
            return self.continue_listing(listing, command, chance);
        }
        match command? {
            Command::Start { rows, cols } => self.start(rows, cols),
            Command::Restart => self.start(self.position()?.rows(), self.position()?.cols()),
            Command::Begin => {
                let position = self.position()?.clone();
                if position.cells().any(|cell| position.stone(cell).is_some()) {
                    return Err(error("BEGIN needs an empty board"));
                }
                self.reply(position, chance)
            }
            Command::Turn(cell) => {
                self.reply(placed(self.position()?.clone(), cell, OPPONENT)?, chance)
            }
            Command::Board => {
                self.listing = Some(self.position().and_then(|old| empty(old.rows(), old.cols())));
                Ok(None)
            }
            Command::Takeback(cell) => self.take_back(cell),
            Command::Info(info) => {
                self.allowance.note(info);
                Ok(None)
            }
            Command::About => Ok(Some(ABOUT.into())),
            Command::Stone { .. } | Command::Done => Err(error("send BOARD first")),
            Command::Blank | Command::End => Ok(None),
        }
    }

    /// The manager reads nothing before it has sent `DONE`, so a complaint waits until then.
    fn continue_listing(
        &mut self,
        listing: Result<Position, Complaint>,
        command: Result<Command, Complaint>,
        chance: &mut dyn Chance,
    ) -> Answer {
        self.listing = Some(match command {
            Ok(Command::Done) => return self.reply(listing?, chance),
            Ok(Command::Stone { cell, own }) => listing
                .and_then(|position| placed(position, cell, if own { OWN } else { OPPONENT })),
            Err(complaint @ Complaint::Error(_)) => listing.and(Err(complaint)),
            _ => listing.and(Err(error("expected x,y,field or DONE"))),
        });
        Ok(None)
    }

    fn position(&self) -> Result<&Position, Complaint> {
        self.position.as_ref().ok_or_else(|| error("send START first"))
    }

    fn start(&mut self, rows: usize, cols: usize) -> Answer {
        self.position = Some(empty(rows, cols)?);
        self.allowance.new_match();
        Ok(Some("OK".into()))
    }

    fn take_back(&mut self, cell: Cell) -> Answer {
        let mut position = self.position()?.clone();
        if stone(&position, cell)?.is_none() {
            return Err(error(format!("{} is empty", coordinates(cell))));
        }
        position.set(cell, None);
        position.recent = [None; 2];
        self.position = Some(position);
        Ok(Some("OK".into()))
    }

    /// Moves in `position`, which becomes the board only if that succeeds.
    fn reply(&mut self, mut position: Position, chance: &mut dyn Chance) -> Answer {
        let start = Instant::now();
        (position.goal, position.mover) = (self.allowance.goal()?, OWN);
        let bytes = self.allowance.table()?;
        if bytes != self.thinker.0 {
            self.thinker = (bytes, Thinker::new(bytes));
        }
        let time = self.allowance.time().saturating_sub(start.elapsed());
        let report = self.thinker.1.think(&position, Limits { time, ..Limits::NONE }, chance);
        let report = report.ok_or_else(|| error("the board is full"))?;
        position.play(report.cell);
        self.position = Some(position);
        self.allowance.spend(start.elapsed());
        let lines = message(&report, start.elapsed()).into_iter().chain([coordinates(report.cell)]);
        Ok(Some(Vec::from_iter(lines).join("\n")))
    }
}

/// What the search found, for the manager to show. Nothing for a move that needed none.
fn message(report: &Report, time: Duration) -> Option<String> {
    let Report { depth, nodes, .. } = *report;
    let score = match report.forced_in() {
        Some(plies) => format!("{}M{}", if plies > 0 { '+' } else { '-' }, plies.abs()),
        None => report.score.to_string(),
    };
    let time = time.as_millis();
    let pace = u128::from(nodes) / time.max(1);
    (depth > 0).then(|| format!("MESSAGE depth {depth} ev {score} n {nodes} n/ms {pace} tm {time}"))
}

fn empty(rows: usize, cols: usize) -> Result<Position, Complaint> {
    Position::empty(rows, cols, Goal::of(5))
        .filter(|_| rows.min(cols) >= SMALLEST)
        .ok_or_else(|| error(format!("each side of the board must be {SMALLEST} to {LARGEST}")))
}

fn placed(mut position: Position, cell: Cell, seat: Seat) -> Result<Position, Complaint> {
    if stone(&position, cell)?.is_some() {
        return Err(error(format!("{} is taken", coordinates(cell))));
    }
    position.mover = seat;
    position.play(cell);
    Ok(position)
}

fn stone(position: &Position, cell: Cell) -> Result<Option<Seat>, Complaint> {
    match cell.row < position.rows() && cell.col < position.cols() {
        true => Ok(position.stone(cell)),
        false => Err(error(format!("{} is off the board", coordinates(cell)))),
    }
}

fn coordinates(cell: Cell) -> String {
    format!("{},{}", cell.col, cell.row)
}
