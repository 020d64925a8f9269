//! All that a contestant is told when it is to move.

use std::time::Duration;

use parlour_rules::grid::{Move, View};
use parlour_rules::{PublicJson, Seat};

pub struct Turn<'a> {
    pub game: &'a str,
    pub seat: Seat,
    /// Of a board game.
    pub view: &'a PublicJson,
    /// Never empty.
    pub moves: &'a [Move],
    pub timing: Timing,
}

#[derive(Clone, Copy)]
pub struct Timing {
    /// What the program is told that it has.
    pub told: Duration,
    /// After this it forfeits.
    pub limit: Duration,
    /// Added to the limit of its first move, in which it may still be starting.
    pub start: Duration,
}

impl Timing {
    /// For a busy machine, and for a program that thinks until the last of its time.
    const MARGIN: Duration = Duration::from_millis(50);

    pub fn of(move_time: Duration, start: Duration) -> Timing {
        Timing { told: move_time, limit: move_time + Timing::MARGIN, start }
    }
}

impl Turn<'_> {
    pub fn grid(&self) -> View {
        self.view.read().expect("a board game's view")
    }
}

pub fn mark(seat: Seat) -> char {
    if seat == Seat::FIRST { 'X' } else { 'O' }
}
