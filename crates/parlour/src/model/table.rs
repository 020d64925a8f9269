//! Who sits where: all of a match that is not its game. The JSON form is stored.

use parlour_engines::Level;
use parlour_rules::{Seat, Seats};
use serde::{Deserialize, Serialize};

use super::{MatchId, Moment, Name, PlayerId};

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    /// The match that follows this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<MatchId>,
}

/// What only a hosted match has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    /// The creator, and the devices that they added.
    pub hosts: Vec<PlayerId>,
    pub locked: bool,
    /// When the clocks were stopped, on the play clock.
    pub paused_at: Option<Moment>,
    /// Whether a team's turn goes round its members.
    pub rotate: bool,
    /// The names that the host has given to participants.
    pub aliases: Vec<(PlayerId, Name)>,
    /// Those whom the host has removed.
    pub barred: Vec<PlayerId>,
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
    Team {
        name: Name,
        members: Vec<PlayerId>,
        /// Counts the team's turns, to say whose the next is where they rotate.
        turns: usize,
    },
}

impl Holder {
    pub fn is_taken(&self) -> bool {
        match self {
            Holder::Open | Holder::Invited { .. } => false,
            Holder::Team { members, .. } => !members.is_empty(),
            _ => true,
        }
    }

    /// Whether the player sits here in their own name.
    pub fn seats(&self, someone: PlayerId) -> bool {
        self.is_played_by(someone) && !matches!(self, Holder::Local { .. })
    }

    pub fn is_played_by(&self, someone: PlayerId) -> bool {
        match *self {
            Holder::Player { player } | Holder::Local { by: player, .. } => player == someone,
            Holder::Team { ref members, .. } => members.contains(&someone),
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
            Holder::Local { name, .. } | Holder::Team { name, .. } => Some(name.clone()),
            Holder::Open | Holder::Invited { .. } | Holder::Player { .. } => None,
        }
    }

    fn people(&self) -> &[PlayerId] {
        match self {
            Holder::Invited { player }
            | Holder::Player { player }
            | Holder::Local { by: player, .. } => std::slice::from_ref(player),
            Holder::Team { members, .. } => members,
            Holder::Open | Holder::Computer { .. } => &[],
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
            party: None,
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

    /// The seat that the player has in their own name, alone or in a team.
    pub fn place_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats_where(|holder| holder.seats(player)).first()
    }

    /// Takes the player out of their seat or team, and says which it was.
    pub fn unseat(&mut self, player: PlayerId) -> Option<Seat> {
        let seat = self.place_of(player)?;
        match &mut self.seats[seat.index()] {
            Holder::Team { members, .. } => members.retain(|&member| member != player),
            holder => *holder = Holder::Open,
        }
        Some(seat)
    }

    /// Puts the player in an open seat or a team.
    pub fn seat(&mut self, player: PlayerId, seat: Seat) {
        match &mut self.seats[seat.index()] {
            Holder::Team { members, .. } => members.push(player),
            holder => *holder = Holder::Player { player },
        }
    }

    /// Each team, with its size.
    pub fn teams(&self) -> impl Iterator<Item = (Seat, usize)> {
        let teams = self.holders().filter(|(_, holder)| matches!(holder, Holder::Team { .. }));
        teams.map(|(seat, holder)| (seat, holder.people().len()))
    }

    /// The member whose turn it is, where a team's turns rotate.
    pub fn captain(&self, seat: Seat) -> Option<PlayerId> {
        let Holder::Team { members, turns, .. } = &self.seats[seat.index()] else { return None };
        let rotates = self.party.as_ref().is_some_and(|party| party.rotate);
        members.get(turns.checked_rem(members.len())?).copied().filter(|_| rotates)
    }

    /// Gives a team's turn to this member, or else to the next.
    pub fn rotate_team(&mut self, seat: Seat, to: Option<PlayerId>) {
        if let Holder::Team { members, turns, .. } = &mut self.seats[seat.index()] {
            *turns = members.iter().position(|&member| Some(member) == to).unwrap_or(*turns + 1);
        }
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        self.party.as_ref().is_some_and(|party| party.hosts.contains(&player))
    }

    pub fn paused_at(&self) -> Option<Moment> {
        self.party.as_ref()?.paused_at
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
        let mut players: Vec<_> = self.seats.iter().flat_map(Holder::people).copied().collect();
        players.extend(self.party.iter().flat_map(|party| &party.hosts));
        players.push(self.creator);
        players.sort_unstable();
        players.dedup();
        players
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
