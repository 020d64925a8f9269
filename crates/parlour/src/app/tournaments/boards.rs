//! A pairing as everyone sees it.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::tournament::{Correction, Entrant, EntrantKind, Pairing, Tournament};
use crate::model::{MatchId, Moment, Name};

#[derive(Serialize, ToSchema)]
#[schema(as = RoundBoard)]
pub struct BoardView {
    pub round: usize,
    /// From 1. In a knockout, the winners of boards 2k−1 and 2k meet at board k of the next round.
    pub board: usize,
    /// The first mover of the first match comes first. A bye has one.
    pub entrants: Vec<Name>,
    /// Of the entrants, in the same order.
    ids: Vec<i64>,
    /// Whether a program plays for each.
    pub bots: Vec<bool>,
    /// So far, in the same order.
    pub points: Vec<f64>,
    pub status: BoardStatus,
    /// Its matches so far, forfeited ones included.
    played: u32,
    /// The matches that it takes, a level knockout's extra ones included.
    length: u32,
    /// The one in play, or else the latest.
    #[serde(rename = "match")]
    #[schema(required)]
    latest: Option<MatchId>,
    /// Who forfeited it without a move.
    pub absent: Vec<bool>,
    /// A place in `entrants`. Null until it is done, and if it ends level.
    #[schema(required)]
    pub winner: Option<usize>,
    pub by_lot: bool,
    /// Whether the host gave the result.
    pub entered: bool,
    corrected: bool,
}

/// It is `waiting` between its matches, on a `real_board` until the host enters the result, and
/// `stopped` if the tournament ended first.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BoardStatus {
    Playing,
    Waiting,
    RealBoard,
    Done,
    Stopped,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ResultChange)]
pub struct ChangeView {
    pub at: Moment,
    #[schema(value_type = Vec<f64>)]
    pub from: [f64; 2],
    #[schema(value_type = Vec<f64>)]
    pub to: [f64; 2],
}

impl From<&Correction> for ChangeView {
    fn from(&Correction { at, from, to }: &Correction) -> ChangeView {
        ChangeView { at, from: from.map(points), to: to.map(points) }
    }
}

pub(super) fn points(halves: u32) -> f64 {
    f64::from(halves) / 2.0
}

/// Makes the views of one version's boards.
pub(super) struct Boards<'a> {
    current: &'a Tournament,
    field: Vec<&'a Entrant>,
    counted_rounds: usize,
}

impl<'a> Boards<'a> {
    pub fn of(current: &'a Tournament) -> Boards<'a> {
        Boards { current, field: current.field(), counted_rounds: current.counted_rounds().len() }
    }

    pub fn names(&self, pairing: &Pairing) -> Vec<Name> {
        pairing.seeds().map(|seed| self.field[seed].name.clone()).collect()
    }

    /// Both numbers count from 0.
    pub fn view(&self, round: usize, board: usize) -> BoardView {
        let (terms, pairing) = (&self.current.terms, &self.current.rounds[round].pairings[board]);
        let (status, count) = (self.status(round, pairing), pairing.seeds().count());
        let tally = pairing.meeting(terms).scored(terms.format.into(), terms.matches_per_pairing);
        let halves = if round < self.counted_rounds { tally.halves() } else { [0; 2] };
        let winner = pairing.winner(terms).filter(|_| status == BoardStatus::Done);
        BoardView {
            round: round + 1,
            board: board + 1,
            entrants: self.names(pairing),
            ids: pairing.seeds().map(|seed| self.field[seed].id).collect(),
            bots: pairing.seeds().map(|seed| self.field[seed].is_bot()).collect(),
            points: halves.map(points)[..count].to_vec(),
            status,
            played: pairing.tally.matches(),
            length: pairing.second.map_or(0, |_| pairing.length(terms)),
            latest: pairing.latest,
            absent: pairing.absent()[..count].to_vec(),
            winner,
            by_lot: winner.is_some() && count == 2 && pairing.tally.leader().is_none(),
            entered: pairing.is_entered,
            corrected: !pairing.corrections.is_empty(),
        }
    }

    fn status(&self, round: usize, pairing: &Pairing) -> BoardStatus {
        let is_real = |seed: usize| self.field[seed].entry.kind == EntrantKind::RealBoard;
        if pairing.matches_left(&self.current.terms) == 0 && round < self.counted_rounds {
            BoardStatus::Done
        } else if !self.current.progress.stage.is_live() {
            BoardStatus::Stopped
        } else if pairing.live.is_some() {
            BoardStatus::Playing
        } else if pairing.seeds().any(is_real) {
            BoardStatus::RealBoard
        } else {
            BoardStatus::Waiting
        }
    }
}
