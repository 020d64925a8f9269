//! The next version of a tournament, while it is being decided.

use std::collections::HashMap;
use std::sync::Arc;

use parlour_pairing::Seed;
use parlour_rules::Chance;

use super::command::EntrantRef;
use crate::model::causes::TournamentCause;
use crate::model::tournament::{Entrant, Entry, Pairing, Report, Slot, Stop, Tournament};
use crate::model::{Code, Error, Name, Now, PlayerId};
use crate::table::Opened;

/// What only the store can tell.
#[derive(Default)]
pub struct Facts {
    pub reports: Vec<Report>,
    /// In the tournament's game. Needed only for a start.
    pub ratings: HashMap<PlayerId, i64>,
}

/// All of it is stored in one transaction, so no match is opened twice or left unopened.
pub struct Step {
    pub next: Arc<Tournament>,
    pub opened: Vec<Opened>,
    /// The reports that it has counted.
    pub counted: Vec<Slot>,
}

pub(super) struct Draft<'a> {
    pub next: Tournament,
    pub opened: Vec<Opened>,
    pub now: Now,
    pub chance: &'a mut dyn Chance,
}

impl Draft<'_> {
    /// Of the latest round.
    pub fn pairing(&mut self, board: usize) -> &mut Pairing {
        self.pairing_in(self.next.rounds.len() - 1, board)
    }

    pub fn pairing_in(&mut self, round: usize, board: usize) -> &mut Pairing {
        &mut Arc::make_mut(&mut self.next.rounds[round]).pairings[board]
    }

    pub fn entrants(&mut self) -> &mut Vec<Entrant> {
        Arc::make_mut(&mut self.next.entrants)
    }

    /// `at` is a place in the list of entrants.
    pub fn entry(&mut self, at: usize) -> &mut Entry {
        &mut self.entrants()[at].entry
    }

    pub fn seeded(&self, seed: Seed) -> &Entrant {
        let found = self.next.entrants.iter().find(|one| one.entry.seed == Some(seed));
        found.expect("seeded entrants are never deleted")
    }

    /// The entrant's place in the list.
    pub fn find(&self, wanted: &EntrantRef) -> Result<usize, Error> {
        let found = match wanted {
            EntrantRef::Id(id) => self.next.entrants.iter().position(|one| one.id == *id),
            EntrantRef::Name(name) => self.bearer(&Name::stored(name.clone())),
        };
        found.ok_or_else(|| {
            let cause = TournamentCause::UnknownEntrant { entrant: wanted.to_string() };
            Code::NotFound.because(cause).in_field("action.entrant")
        })
    }

    pub fn bearer(&self, name: &Name) -> Option<usize> {
        let key = name.key();
        self.next.entrants.iter().position(|one| one.name.key() == key)
    }

    /// Has the board's match end, if one is in play. The first such order stands.
    pub fn stop(&mut self, board: usize, stop: Stop) {
        if let Some(live) = self.pairing(board).live.as_mut().filter(|live| live.stop.is_none()) {
            live.stop = Some(stop);
            self.next.progress.owes_orders = true;
        }
    }
}
