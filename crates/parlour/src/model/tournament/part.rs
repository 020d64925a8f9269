//! What passes between a tournament and its matches.

use parlour_rules::{Reason, Seat};
use serde::{Deserialize, Serialize};

use crate::model::{Match, Moment, Name, TournamentId};

/// What a match knows of its tournament. The JSON form is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentPart {
    pub id: TournamentId,
    pub slot: Slot,
    /// By seat: the entrant's name, unless that is their player's.
    pub names: [Option<Name>; 2],
    /// As in the latest [`Order`] that it has heard.
    pub pauses: u32,
    pub paused_at: Option<Moment>,
}

/// Where a match stands in its tournament. All three count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub round: usize,
    pub board: usize,
    pub number: u32,
}

/// A tournament's word to a match. Heard twice, or after a later one, it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    /// Odd while the tournament is paused.
    pub pauses: u32,
    pub stop: Option<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// Not a cancellation, so that leaving saves nobody's rating.
    Resign(Seat),
    Cancel,
}

/// How a match ended. The JSON form is stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Finish {
    Cancelled,
    Played {
        /// `None` for a draw.
        winner: Option<Seat>,
        /// By seat.
        moved: [bool; 2],
        on_time: bool,
    },
}

/// The end of a match, which its tournament has yet to count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    pub slot: Slot,
    pub finish: Finish,
}

impl Finish {
    pub fn of(ended: &Match) -> Finish {
        let seats = [Seat::FIRST, Seat::SECOND];
        ended.outcome().map_or(Finish::Cancelled, |outcome| {
            let place = |seat: Seat| outcome.places[seat.index()];
            Finish::Played {
                winner: seats.into_iter().find(|&seat| place(seat) < place(seat.opponent())),
                moved: seats.map(|seat| ended.acted.contains(seat)),
                on_time: matches!(outcome.reason, Reason::Timeout | Reason::Abandoned),
            }
        })
    }
}
