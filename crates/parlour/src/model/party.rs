//! What only a hosted match has. The JSON form is stored.

use parlour_rules::Seat;
use serde::{Deserialize, Serialize};

use super::{Moment, Name, PlayerId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    /// The first host, and then the devices that were added.
    pub hosts: Vec<PlayerId>,
    pub locked: bool,
    /// When the clocks were stopped, on the play clock.
    pub paused_at: Option<Moment>,
    /// Until play resumes, only a host may act.
    pub held: bool,
    /// Whether a team's turn goes round its members.
    pub rotate: bool,
    /// The names that the host has given to participants.
    pub aliases: Vec<(PlayerId, Name)>,
    /// Those whom the host has removed.
    pub barred: Vec<PlayerId>,
    /// Those who have left or were removed, oldest first, under the names that they had.
    pub departed: Vec<(PlayerId, Name)>,
    /// The latest, oldest first. A step does not say which member of a team made it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wrong_solves: Vec<WrongSolve>,
}

/// For the host's eyes alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrongSolve {
    /// `None` for the computer, and for a seat that someone played on another's behalf.
    pub player: Option<PlayerId>,
    pub seat: Seat,
    pub text: String,
    pub answer: String,
}

impl Party {
    pub fn hosted_by(host: PlayerId) -> Party {
        Party { hosts: vec![host], ..Party::default() }
    }

    pub fn alias(&self, player: PlayerId) -> Option<&Name> {
        name_in(&self.aliases, player)
    }

    pub fn former_name(&self, player: PlayerId) -> Option<&Name> {
        name_in(&self.departed, player)
    }
}

fn name_in(names: &[(PlayerId, Name)], player: PlayerId) -> Option<&Name> {
    names.iter().find(|(other, _)| *other == player).map(|(_, name)| name)
}
