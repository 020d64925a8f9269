//! Who sits where: all of a match that is not its game. The JSON form is stored.

use parlour_engines::Level;
use parlour_rules::{Seat, Seats};
use serde::{Deserialize, Serialize};

use super::{MatchId, Name, PlayerId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub creator: PlayerId,
    pub seats: Vec<Holder>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u32>,
    /// Shown in the lobby while a seat is open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub listed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: bool,
    /// The seats that have agreed to cancel.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cancelling: Seats,
    /// The match that follows this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<MatchId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Holder {
    Open,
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
    },
}

impl Holder {
    pub fn is_taken(&self) -> bool {
        !matches!(self, Holder::Open | Holder::Invited { .. })
    }

    pub fn is_played_by(&self, someone: PlayerId) -> bool {
        match *self {
            Holder::Player { player } | Holder::Local { by: player, .. } => player == someone,
            Holder::Open | Holder::Invited { .. } | Holder::Computer { .. } => false,
        }
    }

    /// The player who holds the seat in their own name.
    pub fn player(&self) -> Option<PlayerId> {
        if let Holder::Player { player } = *self { Some(player) } else { None }
    }

    /// The name of a holder who is not a player.
    pub fn own_name(&self) -> Option<Name> {
        match self {
            Holder::Computer { .. } => Some(Name::stored("Computer".to_owned())),
            Holder::Local { name, .. } => Some(name.clone()),
            Holder::Open | Holder::Invited { .. } | Holder::Player { .. } => None,
        }
    }

    fn person(&self) -> Option<PlayerId> {
        match *self {
            Holder::Invited { player }
            | Holder::Player { player }
            | Holder::Local { by: player, .. } => Some(player),
            Holder::Open | Holder::Computer { .. } => None,
        }
    }
}

impl Table {
    pub fn new(creator: PlayerId, seats: Vec<Holder>) -> Table {
        Table {
            creator,
            seats,
            turn_seconds: None,
            listed: false,
            rated: false,
            cancelling: Seats::NONE,
            rematch: None,
        }
    }

    pub fn holders(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        Seat::up_to(self.seats.len()).zip(&self.seats)
    }

    pub fn seats_where(&self, fits: impl Fn(&Holder) -> bool) -> Seats {
        self.holders().filter(|(_, holder)| fits(holder)).map(|(seat, _)| seat).collect()
    }

    pub fn seats_of(&self, player: PlayerId) -> Seats {
        self.seats_where(|holder| holder.is_played_by(player))
    }

    pub fn kept_for(&self, player: PlayerId) -> Option<Seat> {
        self.seats_where(|holder| *holder == Holder::Invited { player }).first()
    }

    pub fn invited(&self) -> Seats {
        self.seats_where(|holder| matches!(holder, Holder::Invited { .. }))
    }

    pub fn open(&self) -> Seats {
        self.seats_where(|holder| *holder == Holder::Open)
    }

    pub fn computers(&self) -> Seats {
        self.seats_where(|holder| matches!(holder, Holder::Computer { .. }))
    }

    pub fn is_full(&self) -> bool {
        self.seats.iter().all(Holder::is_taken)
    }

    /// Everyone in whose list the match belongs, each once and in id order.
    pub fn participants(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> = self.seats.iter().filter_map(Holder::person).collect();
        players.push(self.creator);
        players.sort_unstable();
        players.dedup();
        players
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
