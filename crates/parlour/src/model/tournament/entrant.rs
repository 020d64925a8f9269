//! Someone who has entered a tournament, or has asked to.

use parlour_engines::Level;
use parlour_pairing::Seed;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{Holder, Name, Player};

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub id: i64,
    /// Told apart from the others' when it was given.
    pub name: Name,
    /// `None` for the computer, someone on a real board, and a player who was deleted or banned.
    pub player: Option<Player>,
    pub entry: Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub kind: EntrantKind,
    /// Of the computer.
    pub level: Option<Level>,
    pub status: EntrantStatus,
    /// Given at the start, or when a latecomer is let in. It never changes.
    pub seed: Option<Seed>,
    /// Of the next round.
    pub sits_out: bool,
    /// The rounds so far when the host last let them back in. Absences from those are forgiven.
    pub forgiven_rounds: usize,
    pub is_named_by_host: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntrantKind {
    Player,
    Computer,
    RealBoard,
}

/// `waiting` is for the host to admit them. `absent` is withdrawn for missing two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntrantStatus {
    Active,
    Waiting,
    Left,
    Absent,
    Removed,
}

impl Entrant {
    pub fn is_active(&self) -> bool {
        self.entry.status == EntrantStatus::Active
    }

    pub fn is_bot(&self) -> bool {
        self.player.as_ref().is_some_and(|player| player.bot)
    }

    /// Whoever has been seeded stays in the standings, since others' tie-breaks depend on them.
    pub fn is_in_field(&self) -> bool {
        self.is_active() || self.entry.seed.is_some()
    }

    /// `None` if they cannot take a seat here.
    pub fn holder(&self) -> Option<Holder> {
        let computer = self.entry.level.map(|level| Holder::Computer { level });
        computer.or(self.player.as_ref().map(|player| Holder::Player { player: player.id }))
    }
}
