//! The pairings of every round, with their matches.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Tournaments;
use super::boards::{BoardView, Boards, ChangeView};
use crate::app::{Page, Paging, Result};
use crate::model::MatchId;
use crate::model::tournament::{Finish, Tournament};
use crate::store::tournament_matches::{self, PairedMatch};

#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RoundChoice {
    /// From 1. Left out, every round so far.
    pub round: Option<usize>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pairing)]
pub struct PairingView {
    #[serde(flatten)]
    pub board: BoardView,
    /// In the order of play, without any that were cancelled.
    matches: Vec<MatchId>,
    /// The first entrant's points in each of `matches`. Null while it is in play.
    match_points: Vec<Option<f64>>,
    /// Oldest first.
    pub corrections: Vec<ChangeView>,
}

impl Tournaments<'_> {
    /// By round, then by board. A page holds the largest round unless `limit` says otherwise.
    pub async fn pairings(
        &self,
        current: Arc<Tournament>,
        choice: RoundChoice,
        paging: Paging,
    ) -> Result<Page<PairingView>> {
        let limit =
            if paging.limit.is_some() { paging.limit()? } else { Paging::batch(None).limit()? };
        let after = paging.cursor(|cursor| {
            let (round, board) = cursor.split_once('-')?;
            Some((round.parse::<usize>().ok()?, board.parse::<usize>().ok()?))
        })?;
        let wanted = positions(&current, choice).filter(|&at| Some(at) > after).take(limit + 1);
        let page = Page::cut(wanted.collect(), limit, |(round, board)| format!("{round}-{board}"));
        let Some((&from, &through)) = page.items.first().zip(page.items.last()) else {
            return Ok(Page::whole(Vec::new()));
        };

        let id = current.id;
        let read =
            self.app.store.read(move |tx| tournament_matches::between(tx, id, from, through));
        let mut matches: HashMap<_, Vec<PairedMatch>> = HashMap::new();
        for one in read.await?.into_iter().filter(|one| one.finish != Some(Finish::Cancelled)) {
            matches.entry((one.slot.round, one.slot.board)).or_default().push(one);
        }
        let boards = Boards::of(&current);
        Ok(page.map(|at| view(&current, &boards, at, &matches.remove(&at).unwrap_or_default())))
    }

    /// All of them at once, without their matches.
    pub fn bare_pairings(&self, current: &Tournament, choice: RoundChoice) -> Vec<PairingView> {
        let boards = Boards::of(current);
        positions(current, choice).map(|at| view(current, &boards, at, &[])).collect()
    }
}

/// Rounds and boards, from 0.
fn positions(current: &Tournament, choice: RoundChoice) -> impl Iterator<Item = (usize, usize)> {
    let rounds = current.rounds.iter().enumerate();
    rounds
        .filter(move |(round, _)| choice.round.is_none_or(|wanted| wanted == round + 1))
        .flat_map(|(round, it)| (0..it.pairings.len()).map(move |board| (round, board)))
}

fn view(
    current: &Tournament,
    boards: &Boards,
    (round, board): (usize, usize),
    matches: &[PairedMatch],
) -> PairingView {
    let points_of_first = |one: &PairedMatch| match one.finish? {
        Finish::Played { winner: Some(seat), .. } => Some(f64::from(seat.index() == one.starter)),
        _ => Some(0.5),
    };
    let corrections = &current.rounds[round].pairings[board].corrections;
    PairingView {
        board: boards.view(round, board),
        matches: matches.iter().map(|one| one.id).collect(),
        match_points: matches.iter().map(points_of_first).collect(),
        corrections: corrections.iter().map(ChangeView::from).collect(),
    }
}
