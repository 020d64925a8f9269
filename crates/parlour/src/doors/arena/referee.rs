//! One match between two contestants, at the same table as a server's.

use std::fmt::Write;
use std::time::Duration;

use parlour_rules::grid::Move;
use parlour_rules::{Outcome, Position, Seat, Viewer};
use serde::Deserialize;
use serde_json::Value;

use super::Plan;
use super::schedule::Fixture;
use crate::doors::programs::{Fault, Session, Turn, mark};
use crate::doors::text::harmless_line;
use crate::model::{Error, Holder, Kind, Name, Now, Player, PlayerId, Table};
use crate::table::{self, Actor, Command, InMemory, Request};

/// Programs are timed to the millisecond on their own pipes, so the table's clock stands still.
const NOW: Now = Now::EPOCH;

pub struct Played {
    pub fixture: Fixture,
    /// From the empty board.
    pub moves: Vec<Move>,
    /// How many of them were given.
    pub opening: usize,
    pub outcome: Outcome,
    pub fault: Option<Box<Fault>>,
    /// By seat. A first move is left out, since it includes a program's start.
    pub thinking: [Thinking; 2],
    /// Empty unless the plan keeps logs.
    pub transcript: String,
}

#[derive(Clone, Copy, Default)]
pub struct Thinking {
    pub moves: u32,
    pub total: Duration,
    pub longest: Duration,
}

/// Hears each position, with the moves that led to it.
pub type Spectator<'a> = &'a mut dyn FnMut(&Position, &[Move]);

/// The empty board, or the table's refusal of the plan's options.
pub fn start(plan: &Plan) -> Result<Position, Error> {
    Ok(open(plan, &steward(), Vec::new())?.current().position.clone())
}

pub fn play(plan: &Plan, fixture: Fixture, opening: Vec<Value>, spectator: Spectator) -> Played {
    let (steward, mut chance) = (steward(), plan.chance(fixture.number as u64));
    let mut moves = Vec::from_iter(opening.iter().map(|it| Move::deserialize(it).expect("a move")));
    let mut table =
        open(plan, &steward, opening).expect("options that were tried, and a legal opening");
    let mut sessions =
        fixture.seats.map(|contestant| Session::start(&plan.contestants[contestant]));
    let (opening, mut fault, mut thinking) = (moves.len(), None, [Thinking::default(); 2]);
    let mut transcript = plan.logs.as_ref().map(|_| Transcript::default());

    spectator(&table.current().position, &moves);
    while let Some(seat) = table.current().to_act().first() {
        let (position, session) = (&table.current().position, &mut sessions[seat.index()]);
        let (view, legal) = (&position.view(Viewer::at(seat)), &position.moves(seat));
        let turn = Turn { game: plan.rules.id, seat, view, moves: legal, timing: plan.timing };
        let chosen = session.choose(&turn, &mut chance);
        let taken = session.time_taken();
        if let Some(transcript) = &mut transcript {
            transcript.note(seat, '>', session.sent());
            transcript.note(seat, '!', &session.take_log());
            transcript.note(
                seat,
                '<',
                &chosen.as_ref().map_or_else(|it| it.advice.clone(), Move::to_string),
            );
        }
        let command = match chosen {
            Ok(chosen) => {
                if moves.len() >= opening + 2 {
                    thinking[seat.index()].add(Thinking::of(taken));
                }
                moves.push(chosen);
                Command::Play { action: chosen.action(), seat: Some(seat) }
            }
            Err(found) => Command::Forfeit { seat: Some(seat), cause: fault.insert(found).cause },
        };
        let request = Request { actor: Actor::Player(&steward), command: &command, version: None };
        table.apply(request, NOW, &mut chance).expect("a legal move or a forfeit");
        if fault.is_none() {
            spectator(&table.current().position, &moves);
        }
    }

    sessions.iter_mut().for_each(Session::dismiss);
    for (seat, session) in Seat::up_to(2).zip(sessions) {
        let log = session.finish();
        transcript.iter_mut().for_each(|transcript| transcript.note(seat, '!', &log));
    }
    let outcome = table.current().outcome().expect("a finished match");
    let Transcript(transcript) = transcript.unwrap_or_default();
    Played { fixture, moves, opening, outcome, fault, thinking, transcript }
}

/// The player at whose device both seats are.
fn steward() -> Player {
    Player::new(PlayerId::new(NOW.wall), Name::stored("Arena".to_owned()), Kind::Guest)
}

fn open(plan: &Plan, steward: &Player, opening: Vec<Value>) -> Result<InMemory, Error> {
    let seats = vec![Holder::local(steward.name.clone(), steward.id); 2];
    let table = Table { opening, ..Table::new(steward.id, seats) };
    let plan = table::Plan::new(plan.rules, plan.options.clone(), table, vec![steward.clone()]);
    InMemory::open(plan, NOW, &mut rand::rng())
}

impl Played {
    /// The seat that won. `None` for a draw.
    pub fn winner(&self) -> Option<usize> {
        let places = &self.outcome.places;
        (places[0] != places[1]).then(|| usize::from(places[1] < places[0]))
    }

    /// The contestant's points, if it played.
    pub fn points_of(&self, contestant: usize) -> Option<f64> {
        let seat = self.fixture.seats.iter().position(|&it| it == contestant)?;
        Some(self.winner().map_or(0.5, |winner| f64::from(winner == seat)))
    }

    /// The contestant that forfeited, and why.
    pub fn forfeit(&self) -> Option<(usize, &Fault)> {
        self.fault.as_deref().map(|fault| (self.fixture.seats[fault.seat.index()], fault))
    }
}

impl Thinking {
    fn of(time: Duration) -> Thinking {
        Thinking { moves: 1, total: time, longest: time }
    }

    pub fn add(&mut self, other: Thinking) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }
}

/// Each line has a seat's mark, and `>` if it was sent, `<` for the answer or `!` for its log.
#[derive(Default)]
struct Transcript(String);

impl Transcript {
    fn note(&mut self, seat: Seat, sign: char, text: &str) {
        for line in text.lines() {
            let _ = writeln!(self.0, "{} {sign} {}", mark(seat), harmless_line(line));
        }
    }
}
