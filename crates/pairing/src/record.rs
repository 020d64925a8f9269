//! All that pairings and standings depend on.

use serde::{Deserialize, Serialize};

/// An entrant's number, from 0 for the top seed. Latecomers take the next numbers.
pub type Seed = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub format: Format,
    /// Latecomers and those who have withdrawn included.
    pub entrants: usize,
    pub matches_per_pairing: u32,
    /// The last may still be in play. Whoever is in none of a round's meetings missed it.
    pub rounds: Vec<Vec<Meeting>>,
}

/// A pairing and its result so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    /// Moves first in the first match.
    pub first: Seed,
    /// `None` for a bye, or the rest of an odd round robin.
    pub second: Option<Seed>,
    pub tally: Tally,
    /// Who did not turn up.
    pub absent: [bool; 2],
    /// Whether the tournament ended before they had a result.
    pub is_called_off: bool,
    /// Who goes on in a knockout, once that is settled.
    pub winner: Option<Seed>,
}

/// The matches of one pairing, forfeited ones included. The JSON form is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
    /// Forfeited by both.
    pub void: u32,
}

impl Tally {
    pub fn matches(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws + self.void
    }

    /// In half points, so that sums are exact.
    pub fn halves(self) -> [u32; 2] {
        self.wins.map(|wins| 2 * wins + self.draws)
    }

    /// 0 or 1. `None` if they are level.
    pub fn leader(self) -> Option<usize> {
        (self.wins[0] != self.wins[1]).then(|| usize::from(self.wins[1] > self.wins[0]))
    }
}

impl Meeting {
    pub fn between([first, second]: [Seed; 2]) -> Meeting {
        Meeting { second: Some(second), winner: None, ..Meeting::bye(first) }
    }

    pub fn bye(first: Seed) -> Meeting {
        let (tally, absent) = (Tally::default(), [false; 2]);
        Meeting { first, second: None, tally, absent, is_called_off: false, winner: Some(first) }
    }

    pub fn pair(&self) -> Option<[Seed; 2]> {
        Some([self.first, self.second?])
    }

    /// A Swiss's bye is a pairing won. Other byes score nothing.
    pub fn scored(&self, format: Format, matches_per_pairing: u32) -> Tally {
        match (self.second, format) {
            (None, Format::Swiss) => Tally { wins: [matches_per_pairing, 0], ..Tally::default() },
            _ => self.tally,
        }
    }

    /// Each entrant with their side: 0 for `first`.
    pub(crate) fn sides(&self) -> impl Iterator<Item = (usize, Seed)> {
        [self.first].into_iter().chain(self.second).enumerate()
    }
}

impl Record {
    pub(crate) fn meetings(&self) -> impl Iterator<Item = &Meeting> {
        self.rounds.iter().flatten()
    }

    pub(crate) fn tally_of(&self, meeting: &Meeting) -> Tally {
        meeting.scored(self.format, self.matches_per_pairing)
    }

    /// Whether two entrants have been paired, whether or not they then played.
    pub(crate) fn have_met(&self) -> Vec<Vec<bool>> {
        let mut met = vec![vec![false; self.entrants]; self.entrants];
        for [one, other] in self.meetings().filter_map(Meeting::pair) {
            (met[one][other], met[other][one]) = (true, true);
        }
        met
    }
}
