//! What a host can do with any game's position.

use serde_json::Value;

use crate::chance::AnyChance;
use crate::position::{StateOf, read_action};
use crate::rulings::Rulings;
use crate::{Cause, Chance, Events, Input, Position, PublicJson, Refusal, Seat, Statement, Status};

/// [`Hosting`](crate::Hosting) for code that must not know which game it is.
pub trait HostControls {
    /// Judges a host's action and changes nothing.
    #[doc(hidden)]
    fn judge_for_host(&self, action: &Value, chance: &mut dyn Chance) -> Result<Events, Cause>;
    /// The same, with a [`Refusal`].
    fn decide_for_host(&self, action: &Value, chance: &mut dyn Chance) -> Result<Events, Refusal>;
    /// Whether `action` has the form of one of this game's host actions, legal or not.
    #[doc(hidden)]
    fn judge_host_form(&self, action: &Value) -> Result<(), Cause> {
        match self.judge_for_host(action, &mut AnyChance) {
            Err(cause) if Statement::of(&cause).reason == "malformed_action" => Err(cause),
            _ => Ok(()),
        }
    }
    fn host_actions(&self) -> Vec<PublicJson>;
    fn is_reserved_for_host(&self, action: &Value) -> bool;
    /// For the host's eyes alone.
    fn answer(&self) -> Option<String>;
    /// The events that put a later position back to this one, if the game has them.
    fn restoration(&self) -> Option<Events>;
    /// The events that give a game which has not begun this many seats, if it can change.
    fn reseating(&self, seats: usize) -> Option<Events>;
}

impl Position {
    pub fn host_controls(&self) -> &dyn HostControls {
        self.0.as_ref()
    }

    /// Whether the seat can drop out now and leave the others a match to play.
    #[doc(hidden)]
    pub fn goes_on_without(&self, seat: Seat) -> bool {
        self.judge(Input::Resign(seat), &mut AnyChance)
            .is_ok_and(|events| matches!(self.after(&events).status(), Status::Playing(_)))
    }
}

impl<G: Rulings> HostControls for StateOf<G> {
    fn judge_for_host(&self, action: &Value, chance: &mut dyn Chance) -> Result<Events, Cause> {
        G::judge_for_host(&self.0, action, chance).map(Events::new::<G>)
    }

    fn decide_for_host(&self, action: &Value, chance: &mut dyn Chance) -> Result<Events, Refusal> {
        let unknown = || {
            let detail = format!("`action` is not a host's action in {}.", G::ID);
            Refusal::new("malformed_action", detail)
        };
        (G::HOSTING.ok_or_else(unknown)?.decide)(&self.0, action, chance).map(Events::new::<G>)
    }

    fn host_actions(&self) -> Vec<PublicJson> {
        G::HOSTING.map_or(Vec::new(), |hosting| {
            (hosting.actions)(&self.0).iter().map(PublicJson::new).collect()
        })
    }

    fn is_reserved_for_host(&self, action: &Value) -> bool {
        G::HOSTING.is_some_and(|hosting| {
            read_action::<G>(action).is_ok_and(|action| (hosting.is_reserved)(&action))
        })
    }

    fn answer(&self) -> Option<String> {
        G::HOSTING
            .map(|hosting| (hosting.answer)(&self.0).to_owned())
            .filter(|answer| !answer.is_empty())
    }

    fn restoration(&self) -> Option<Events> {
        G::restore(&self.0).map(|event| Events::new::<G>(vec![event]))
    }

    fn reseating(&self, seats: usize) -> Option<Events> {
        G::reseat(seats).map(|event| Events::new::<G>(vec![event]))
    }
}
