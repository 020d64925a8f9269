//! Two entrants' matches in one round. Their *sides* are 0 for `first` and 1 for `second`.

use parlour_pairing::{Meeting, Seed, Tally, knockout};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Format, Stop, Terms};
use crate::model::{MatchId, Moment, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// By board.
    pub pairings: Vec<Pairing>,
    /// One for each two matches of a pairing, drawn when the first board needs it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub openings: Vec<Vec<Value>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pairing {
    pub first: Seed,
    /// `None` for a bye.
    pub second: Option<Seed>,
    pub tally: Tally,
    /// How many matches have been opened for it, whatever became of them.
    pub opened: u32,
    pub latest: Option<MatchId>,
    /// Set until the end of `latest` has been heard of.
    #[serde(skip_serializing_if = "is_default")]
    pub live: Option<Live>,
    #[serde(skip_serializing_if = "is_default")]
    pub next_match_at: Option<Moment>,
    /// Who has made a move in any of its matches.
    pub moved: [bool; 2],
    /// Matches in a row lost on time without a move.
    #[serde(skip_serializing_if = "is_default")]
    pub misses: [u8; 2],
    /// Who loses whatever is still to be played.
    #[serde(skip_serializing_if = "is_default")]
    pub forfeits: [bool; 2],
    /// The side that won a knockout's lot.
    #[serde(skip_serializing_if = "is_default")]
    pub lot: Option<usize>,
    /// Whether the host gave the result.
    #[serde(skip_serializing_if = "is_default")]
    pub is_entered: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub corrections: Vec<Correction>,
}

/// A pairing's match in play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Live {
    /// The side in the first seat.
    pub starter: usize,
    pub stop: Option<Stop>,
    /// False once the host's word has replaced whatever it comes to.
    pub counts: bool,
}

/// In half points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub at: Moment,
    pub from: [u32; 2],
    pub to: [u32; 2],
}

impl Pairing {
    pub fn of(meeting: Meeting) -> Pairing {
        Pairing { first: meeting.first, second: meeting.second, ..Pairing::default() }
    }

    pub fn seeds(&self) -> impl Iterator<Item = Seed> + use<> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn side_of(&self, seed: Seed) -> Option<usize> {
        self.seeds().position(|one| one == seed)
    }

    /// The matches that it takes, a level knockout's extra ones included.
    pub fn length(&self, terms: &Terms) -> u32 {
        let (usual, tally) = (terms.matches_per_pairing, self.tally);
        let is_level = tally.matches() == usual && tally.leader().is_none() && tally.void == 0;
        let needs_extra = terms.format == Format::Knockout && (is_level || tally.matches() > usual);
        if needs_extra { usual + knockout::EXTRA_MATCHES } else { usual }
    }

    pub fn matches_left(&self, terms: &Terms) -> u32 {
        self.second.map_or(0, |_| self.length(terms) - self.tally.matches())
    }

    pub fn is_done(&self, terms: &Terms) -> bool {
        self.live.is_none() && self.matches_left(terms) == 0
    }

    /// The side that has won, on points or by lot.
    pub fn winner(&self, terms: &Terms) -> Option<usize> {
        let side = self.second.map_or(Some(0), |_| self.tally.leader().or(self.lot));
        side.filter(|_| self.matches_left(terms) == 0)
    }

    /// Who forfeited without ever having moved.
    pub fn absent(&self) -> [bool; 2] {
        [0, 1].map(|side| self.live.is_none() && self.forfeits[side] && !self.moved[side])
    }

    pub fn meeting(&self, terms: &Terms) -> Meeting {
        let winner = self.winner(terms).and_then(|side| self.seeds().nth(side));
        let Pairing { first, second, tally, .. } = *self;
        Meeting { first, second, tally, absent: self.absent(), is_called_off: false, winner }
    }
}
