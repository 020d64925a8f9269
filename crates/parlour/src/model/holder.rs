//! Who holds a seat. The JSON form is stored.

use parlour_engines::Level;
use serde::{Deserialize, Serialize};

use super::{Name, PlayerId, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Holder {
    Open,
    /// Open again, since `player` left it during play. Its score stays under their name.
    Vacated {
        player: PlayerId,
        name: Name,
    },
    /// Kept for a player who has yet to accept.
    Invited {
        player: PlayerId,
    },
    Player {
        player: PlayerId,
    },
    Computer {
        level: Level,
    },
    /// Someone at the device of the player `by`.
    Local {
        name: Name,
        by: PlayerId,
        /// Kept for that device, which has yet to accept a rematch.
        #[serde(default, skip_serializing_if = "is_default")]
        invited: bool,
    },
    Team {
        name: Name,
        /// In the order in which they joined.
        members: Vec<PlayerId>,
        /// Counts the team's turns, to say whose the next is where they rotate.
        turns: usize,
        /// Kept for its members, none of whom has accepted a rematch yet.
        #[serde(default, skip_serializing_if = "is_default")]
        invited: bool,
    },
}

impl Holder {
    pub fn local(name: Name, by: PlayerId) -> Holder {
        Holder::Local { name, by, invited: false }
    }

    pub fn team(name: Name) -> Holder {
        Holder::Team { name, members: Vec::new(), turns: 0, invited: false }
    }

    /// Whether one player may take it.
    pub fn is_open(&self) -> bool {
        matches!(self, Holder::Open | Holder::Vacated { .. })
    }

    /// Whether anyone may join it.
    pub fn is_open_team(&self) -> bool {
        matches!(self, Holder::Team { invited: false, .. })
    }

    pub fn is_team(&self) -> bool {
        matches!(self, Holder::Team { .. })
    }

    pub fn is_computer(&self) -> bool {
        matches!(self, Holder::Computer { .. })
    }

    /// Whether it waits for its [`Holder::people`] to accept.
    pub fn is_kept(&self) -> bool {
        match *self {
            Holder::Invited { .. } => true,
            Holder::Local { invited, .. } | Holder::Team { invited, .. } => invited,
            _ => false,
        }
    }

    pub fn is_taken(&self) -> bool {
        self.is_computer() || !(self.is_kept() || self.people().is_empty())
    }

    pub fn is_kept_for(&self, someone: PlayerId) -> bool {
        self.is_kept() && self.people().contains(&someone)
    }

    pub fn is_played_by(&self, someone: PlayerId) -> bool {
        !self.is_kept() && self.people().contains(&someone)
    }

    /// Whether the player sits here in their own name.
    pub fn seats(&self, someone: PlayerId) -> bool {
        self.is_played_by(someone) && !matches!(self, Holder::Local { .. })
    }

    /// The player who holds the seat alone and in their own name.
    pub fn player(&self) -> Option<PlayerId> {
        if let Holder::Player { player } = *self { Some(player) } else { None }
    }

    /// The name of a holder who is not a player.
    pub fn own_name(&self) -> Option<Name> {
        match self {
            Holder::Computer { .. } => Some(Name::stored("Computer".to_owned())),
            Holder::Local { name, .. }
            | Holder::Team { name, .. }
            | Holder::Vacated { name, .. } => Some(name.clone()),
            Holder::Open | Holder::Invited { .. } | Holder::Player { .. } => None,
        }
    }

    /// Those who play it, or for whom it is kept.
    pub fn people(&self) -> &[PlayerId] {
        match self {
            Holder::Invited { player }
            | Holder::Player { player }
            | Holder::Local { by: player, .. } => std::slice::from_ref(player),
            Holder::Team { members, .. } => members,
            Holder::Open | Holder::Vacated { .. } | Holder::Computer { .. } => &[],
        }
    }

    /// Keeps the seat for its people until they accept, or gives it to them.
    pub fn set_kept(&mut self, is_kept: bool) {
        let has_people = !self.people().is_empty();
        match *self {
            Holder::Player { player } | Holder::Invited { player } => {
                *self = if is_kept { Holder::Invited { player } } else { Holder::Player { player } }
            }
            Holder::Local { ref mut invited, .. } | Holder::Team { ref mut invited, .. } => {
                *invited = is_kept && has_people
            }
            Holder::Open | Holder::Vacated { .. } | Holder::Computer { .. } => {}
        }
    }
}
