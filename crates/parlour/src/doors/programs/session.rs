//! One contestant through one match.

use std::time::{Duration, Instant};

use parlour_engines::{Level, Sight};
use parlour_rules::grid::Move;
use parlour_rules::{Chance, PublicJson};

use super::contestant::{Contestant, Kind};
use super::fault::{Failure, Fault};
use super::gomocup::Manager;
use super::process::Process;
use super::turn::Turn;
use super::{advice, line_protocol};
use crate::model::ForfeitCause;

/// After its input has ended, a program has this long to save its notes and exit.
const TIME_TO_EXIT: Duration = Duration::from_millis(200);

/// Dropping it ends the program and its children.
pub struct Session<'a> {
    contestant: &'a Contestant,
    /// `None` for one that is built in, or does not compile.
    process: Option<std::io::Result<Process>>,
    manager: Manager,
    moves_made: usize,
    /// For its latest turn.
    sent: String,
    asked_at: Instant,
}

/// One turn of a program.
pub(super) struct Exchange<'a> {
    pub process: &'a mut Process,
    pub turn: &'a Turn<'a>,
    pub moves_made: usize,
    /// Whether it had written something before it was asked.
    pub is_ahead: bool,
    pub began: Instant,
    pub deadline: Instant,
    pub sent: &'a mut String,
}

impl<'a> Session<'a> {
    pub fn start(contestant: &'a Contestant) -> Session<'a> {
        let process = match &contestant.kind {
            Kind::Program(launch) | Kind::Gomocup(launch) => Some(Process::start(launch)),
            _ => None,
        };
        Session {
            contestant,
            process,
            manager: Manager::default(),
            moves_made: 0,
            sent: String::new(),
            asked_at: Instant::now(),
        }
    }

    /// One of the turn's moves, or why the contestant forfeits.
    pub fn choose(&mut self, turn: &Turn, chance: &mut dyn Chance) -> Result<Move, Box<Fault>> {
        self.sent.clear();
        self.manager.pause();
        self.asked_at = Instant::now();
        let (failure, log) = match &self.contestant.kind {
            Kind::Random => return Ok(*chance.pick(turn.moves).expect("a move")),
            &Kind::Level(level) => return Ok(think(level, turn, chance)),
            Kind::Uncompiled { log } => {
                (Failure::new(ForfeitCause::Crashed, advice::uncompiled(log)), log.clone())
            }
            Kind::Program(_) | Kind::Gomocup(_) => match self.ask(turn) {
                Ok(chosen) => return Ok(chosen),
                Err(failure) => (failure, self.running().map(|it| it.log()).unwrap_or_default()),
            },
        };
        Err(Box::new(Fault::new(failure, turn, &self.sent, &log)))
    }

    fn ask(&mut self, turn: &Turn) -> Result<Move, Failure> {
        let process = self.process.as_mut().expect("a program").as_mut().map_err(|cause| {
            Failure::new(ForfeitCause::Crashed, format!("It could not be started: {cause}."))
        })?;
        let (is_first, moves_made) = (self.moves_made == 0, self.moves_made);
        let is_starting = is_first && self.contestant.may_start_slowly();
        let start = if is_starting { turn.timing.start } else { Duration::ZERO };
        let (began, sent) = (self.asked_at, &mut self.sent);
        let deadline = began + turn.timing.limit + start;
        let is_ahead = process.has_unread();
        if is_ahead && matches!(self.contestant.kind, Kind::Program(_)) {
            self.contestant.note_extra_line();
        }
        let exchange = Exchange { process, turn, moves_made, is_ahead, began, deadline, sent };
        let chosen = match self.contestant.kind {
            Kind::Gomocup(_) => self.manager.ask(exchange),
            _ => line_protocol::ask(exchange),
        };
        if is_first {
            let is_late = chosen.as_ref().is_err_and(|it| it.cause == ForfeitCause::Timeout);
            self.contestant.note_start(!is_late);
        }
        self.moves_made += 1;
        chosen
    }

    /// Since its latest turn began.
    pub fn time_taken(&self) -> Duration {
        self.asked_at.elapsed()
    }

    /// What the program was sent for its latest turn.
    pub fn sent(&self) -> &str {
        &self.sent
    }

    /// What the program has logged since the last call.
    pub fn take_log(&mut self) -> String {
        self.running().map(Process::take_log).unwrap_or_default()
    }

    /// Tells the program that the match is over.
    pub fn dismiss(&mut self) {
        let farewell = matches!(self.contestant.kind, Kind::Gomocup(_)).then_some(Manager::END);
        if let Some(process) = self.running() {
            process.send(farewell.unwrap_or_default());
            process.close_input();
        }
    }

    /// Gives a dismissed program time to exit by itself. Returns the rest of its log.
    pub fn finish(mut self) -> String {
        self.running().map(|process| process.wait(TIME_TO_EXIT));
        self.take_log()
    }

    fn running(&mut self) -> Option<&mut Process> {
        self.process.as_mut()?.as_mut().ok()
    }
}

fn think(level: Level, turn: &Turn, chance: &mut dyn Chance) -> Move {
    let actions = turn.moves.iter().map(|it| PublicJson::new(&it.action())).collect();
    let sight = Sight::new(turn.seat, turn.view.clone(), actions);
    // No longer than against people, so that a level is the same opponent everywhere.
    let time = sight.time.min(turn.timing.told);
    let sight = sight.within(time);
    let engine = parlour_engines::find(turn.game).expect("every game has an engine");
    engine.choose(&sight, level, chance).and_then(|action| action.read().ok()).expect("a move")
}

impl Exchange<'_> {
    pub fn send(&mut self, text: &str) {
        self.sent.push_str(text);
        self.process.send(text);
    }

    /// The failure of a program whose output has ended.
    pub fn crash(&mut self) -> Failure {
        let status = self.process.wait(TIME_TO_EXIT);
        Failure::new(
            ForfeitCause::Crashed,
            advice::on_exit(status, self.moves_made, &self.process.log()),
        )
    }
}
