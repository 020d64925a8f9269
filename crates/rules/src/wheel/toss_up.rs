//! A toss-up: tiles turn one by one until someone buzzes with the answer.

use std::time::Duration;

use super::referee::Referee;
use super::{Notice, Points, State};
use crate::{Chance, Seat, Seats};

pub(super) const PRIZE: Points = 1000;
pub(super) const EACH_TILE: Duration = Duration::from_millis(1200);
/// Once every tile is shown.
pub(super) const LAST_CHANCE: Duration = Duration::from_secs(5);
/// Enough to type it on a phone.
pub(super) const TIME_TO_ANSWER: Duration = Duration::from_secs(20);

impl State {
    pub(super) fn buzzers(&self) -> Seats {
        self.play.locked_out.iter().fold(self.still_in(), Seats::without)
    }
}

impl Referee {
    pub(super) fn turn_a_tile(&mut self, chance: &mut dyn Chance) {
        let tiles = self.state.tiles();
        let hidden: Vec<_> =
            (0..tiles.len()).filter(|&at| self.state.is_hidden(at, &tiles[at])).collect();
        match chance.pick(&hidden) {
            Some(&tile) => self.announce(Notice::TileTurned { tile }),
            None => self.give_up(),
        }
    }

    pub(super) fn lock_out(&mut self, seat: Seat) {
        self.announce(Notice::LockedOut { seat });
        if self.state.buzzers().is_empty() {
            self.give_up();
        }
    }
}
