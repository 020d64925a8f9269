//! A contest of many matches, at one version. Only `tournament` makes the next. The JSON forms of
//! `Terms`, `Progress`, `Entry` and `Round` are stored.

mod entrant;
mod pairing;
mod part;
mod terms;

use std::sync::Arc;
use std::time::Duration;

use parlour_pairing::{Meeting, Record, Seed, Standing, knockout, round_robin, swiss};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use entrant::{Entrant, EntrantKind, EntrantStatus, Entry};
pub use pairing::{Correction, Live, Pairing, Round};
pub use part::{Finish, Order, Report, Slot, Stop, TournamentPart};
pub use terms::{Advance, Format, Openings, Seeding, Terms};

use super::{DAY, Memo, Moment, PlayerId, RoomCode, Stage, TournamentId};

/// A tournament in which nothing happens for so long ends by itself.
const LONGEST_IDLE: Duration = DAY.saturating_mul(30);

/// Cheap to clone.
#[derive(Clone)]
pub struct Tournament {
    pub id: TournamentId,
    pub version: i64,
    /// `None` once they have been deleted or banned.
    pub host: Option<PlayerId>,
    /// Given up at the end.
    pub code: Option<RoomCode>,
    pub terms: Arc<Terms>,
    pub progress: Progress,
    /// By id, which is their order of arrival.
    pub entrants: Arc<Vec<Entrant>>,
    pub rounds: Vec<Arc<Round>>,
    pub created_at: Moment,
    /// The part of its view that is the same for everyone, as it is sent.
    pub message: Memo<(), bytes::Bytes>,
}

/// All that changes, apart from entrants and rounds. Times are on the play clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub stage: Stage,
    /// Of a Swiss. Until the start, `None` means as many as are suggested.
    pub rounds: Option<usize>,
    pub advance: Advance,
    /// Whether the host wants it to end when the round in play does.
    pub is_last_round: bool,
    /// Whether those who ask to join must wait for the host.
    pub locked: bool,
    /// Counts pauses and resumptions, so it is odd while paused.
    pub pauses: u32,
    /// The size of the field at the start.
    pub starters: usize,
    /// The last id that an entrant was given.
    pub issued: i64,
    pub next_round_at: Option<Moment>,
    /// The next round is due, and cannot be paired while some sit out.
    pub stalled: bool,
    pub ending: Option<Ending>,
    /// Whether some matches may not have heard their [`Order`] yet.
    pub owes_orders: bool,
    pub changed_at: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentPhase)]
pub enum Phase {
    CheckIn,
    Playing,
    BetweenRounds,
    Over,
}

/// Why it ended: all rounds were played, no pairing was left without a second meeting or a second
/// bye, fewer than two entrants were left, the host or the operator said so, or nothing happened for 30 days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentEnding)]
pub enum Ending {
    Completed,
    NoPairing,
    TooFew,
    Host,
    Idle,
    Operator,
}

impl Progress {
    pub fn is_paused(&self) -> bool {
        self.pauses % 2 == 1 && self.stage.is_live()
    }
}

impl Tournament {
    pub fn phase(&self) -> Phase {
        match self.progress.stage {
            Stage::Open => Phase::CheckIn,
            Stage::Playing if self.is_round_over() => Phase::BetweenRounds,
            Stage::Playing => Phase::Playing,
            Stage::Finished | Stage::Cancelled => Phase::Over,
        }
    }

    /// Those of the latest round.
    pub fn pairings(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], |round| &round.pairings)
    }

    pub fn is_round_over(&self) -> bool {
        self.pairings().iter().all(|pairing| pairing.is_done(&self.terms))
    }

    pub fn entrant_of(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|one| one.player.as_ref().is_some_and(|it| it.id == player))
    }

    /// Those in the standings: by seed, or before the start in their order of arrival.
    pub fn field(&self) -> Vec<&Entrant> {
        let mut field = Vec::from_iter(self.entrants.iter().filter(|one| one.is_in_field()));
        field.sort_by_key(|one| one.entry.seed);
        field
    }

    /// The entrant's pairing in the latest round, with its board from 0.
    pub fn pairing_of(&self, seed: Seed) -> Option<(usize, &Pairing)> {
        self.pairings().iter().enumerate().find(|(_, pairing)| pairing.side_of(seed).is_some())
    }

    /// A round that the end cut off before any result does not count, or its bye would be a gift.
    pub fn counted_rounds(&self) -> &[Arc<Round>] {
        let mut pairs = self.pairings().iter().filter(|pairing| pairing.second.is_some());
        let is_void = !self.progress.stage.is_live() && pairs.all(|it| it.tally.matches() == 0);
        &self.rounds[..self.rounds.len().saturating_sub(is_void.into())]
    }

    pub fn record(&self) -> Record {
        let meeting = |pairing: &Pairing| Meeting {
            is_called_off: !self.progress.stage.is_live() && pairing.tally.matches() == 0,
            ..pairing.meeting(&self.terms)
        };
        let meetings = |round: &Arc<Round>| round.pairings.iter().map(meeting).collect();
        Record {
            format: self.terms.format.into(),
            entrants: self.entrants.iter().filter(|one| one.is_in_field()).count(),
            matches_per_pairing: self.terms.matches_per_pairing,
            rounds: self.counted_rounds().iter().map(meetings).collect(),
        }
    }

    /// Best first.
    pub fn standings(&self) -> Vec<(&Entrant, Standing)> {
        let (field, table) = (self.field(), parlour_pairing::standings(&self.record()));
        table.into_iter().map(|standing| (field[standing.seed], standing)).collect()
    }

    /// As far as can be told now. A round robin's grows when someone must catch up.
    pub fn planned_rounds(&self) -> usize {
        let entrants = self.entrants.iter().filter(|one| one.is_in_field()).count();
        match self.terms.format {
            Format::Swiss => self.progress.rounds.unwrap_or(swiss::suggested_rounds(entrants)),
            Format::Knockout => knockout::rounds(entrants),
            Format::RoundRobin if self.rounds.is_empty() => {
                round_robin::scheduled_rounds(entrants.max(2))
            }
            Format::RoundRobin => round_robin::least_rounds(&self.record()),
        }
    }

    /// When it ends by itself, unless something happens first. A match in play has its own limit.
    pub fn idle_at(&self) -> Option<Moment> {
        let is_in_play = self.pairings().iter().any(|pairing| pairing.live.is_some());
        (self.progress.stage.is_live() && !is_in_play)
            .then(|| self.progress.changed_at + LONGEST_IDLE)
    }

    /// When it next needs the server, apart from the ends of its matches.
    pub fn due_at(&self) -> Option<Moment> {
        let Progress { stage, owes_orders, next_round_at, .. } = self.progress;
        let is_running = stage.is_live() && !self.progress.is_paused();
        let next_matches = self.pairings().iter().filter_map(|pairing| pairing.next_match_at);
        let timers = next_matches.chain(next_round_at).filter(|_| is_running);
        timers.chain(self.idle_at()).chain(owes_orders.then_some(Moment::EPOCH)).min()
    }
}
