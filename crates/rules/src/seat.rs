//! Places at the table.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A place in the playing order, counted from 0.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
)]
#[serde(try_from = "usize", into = "usize")]
#[schema(as = SeatNumber, value_type = u8)]
pub struct Seat(u8);

impl Seat {
    /// No match has more seats than this.
    pub const LIMIT: usize = 8;
    pub const FIRST: Seat = Seat(0);
    pub const SECOND: Seat = Seat(1);

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The first `count` seats, in playing order.
    pub fn up_to(count: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..count.min(Self::LIMIT) as u8).map(Seat)
    }

    /// The other seat of a game for two.
    pub fn opponent(self) -> Seat {
        Seat(self.0 ^ 1)
    }
}

impl TryFrom<usize> for Seat {
    type Error = String;

    fn try_from(index: usize) -> Result<Self, String> {
        if index < Self::LIMIT {
            Ok(Seat(index as u8))
        } else {
            Err(format!("there is no seat {index}; seats count from 0"))
        }
    }
}

impl From<Seat> for usize {
    fn from(seat: Seat) -> usize {
        seat.index()
    }
}

/// A set of seats. As JSON, a list in playing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(from = "Vec<Seat>")]
#[schema(as = SeatNumbers, value_type = Vec<Seat>)]
pub struct Seats(u8);

impl Seats {
    pub const NONE: Seats = Seats(0);

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Seats::from(seat).0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Seat> {
        self.iter().next()
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::up_to(Seat::LIMIT).filter(move |&seat| self.contains(seat))
    }

    pub fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | Seats::from(seat).0)
    }

    pub fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !Seats::from(seat).0)
    }

    pub fn union(self, others: Seats) -> Seats {
        Seats(self.0 | others.0)
    }

    /// The seats that are in both sets.
    pub fn among(self, others: Seats) -> Seats {
        Seats(self.0 & others.0)
    }

    /// The seats that are not among `others`.
    pub fn except(self, others: Seats) -> Seats {
        Seats(self.0 & !others.0)
    }

    pub fn from_bits(bits: u8) -> Seats {
        Seats(bits)
    }

    /// Bit `n` stands for seat `n`.
    pub fn bits(self) -> u8 {
        self.0
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Seats {
        Seats(1 << seat.0)
    }
}

impl From<Vec<Seat>> for Seats {
    fn from(seats: Vec<Seat>) -> Seats {
        seats.into_iter().collect()
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}

impl Serialize for Seats {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
