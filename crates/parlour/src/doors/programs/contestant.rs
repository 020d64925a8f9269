//! Whoever plays for a seat: a program, a Gomocup engine or one that is built in.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use parlour_engines::Level;
use parlour_rules::grid::Goal;

use super::launch::Launch;

/// So many matches may go by with no answer at all before a slow start is ruled out.
const SILENT_STARTS: u32 = 4;

pub struct Contestant {
    /// Safe to print.
    pub name: String,
    pub(super) kind: Kind,
    has_answered: AtomicBool,
    silent_starts: AtomicU32,
    has_extra_lines: AtomicBool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Random,
    Level(Level),
    Program(Launch),
    Gomocup(Launch),
    /// It forfeits every match, so that the rest of a class still gets its marks.
    Uncompiled {
        log: String,
    },
}

impl Contestant {
    pub(super) fn new(name: String, kind: Kind) -> Contestant {
        Contestant {
            name,
            kind,
            has_answered: false.into(),
            silent_starts: 0.into(),
            has_extra_lines: false.into(),
        }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.kind, Kind::Random | Kind::Level(_))
    }

    /// Fails with the reason if it cannot play this game. `goal` is `None` where it is not known yet.
    pub fn check_game(&self, game: &str, goal: Option<Goal>) -> Result<(), String> {
        if matches!(self.kind, Kind::Gomocup(_)) && !super::gomocup::can_play(game, goal) {
            return Err(format!(
                "{} is a Gomocup engine, so it plays only gomoku with a line of 5.",
                self.name
            ));
        }
        Ok(())
    }

    /// Such a line is taken for the next move, and may pass unseen if it is a legal one.
    pub fn has_written_extra_lines(&self) -> bool {
        self.has_extra_lines.load(Relaxed)
    }

    pub(super) fn note_extra_line(&self) {
        self.has_extra_lines.store(true, Relaxed);
    }

    /// Without this, a program that hangs would cost the time for a start in each of its matches.
    pub(super) fn may_start_slowly(&self) -> bool {
        self.has_answered.load(Relaxed) || self.silent_starts.load(Relaxed) < SILENT_STARTS
    }

    pub(super) fn note_start(&self, was_in_time: bool) {
        self.has_answered.fetch_or(was_in_time, Relaxed);
        self.silent_starts.fetch_add(u32::from(!was_in_time), Relaxed);
    }
}
