//! The moves of a finished match that are proved to be mistakes. A review is made once and stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use parlour_engines::{Engine, Verdict};
use parlour_rules::{Position, PublicJson, Reason, Seat, Status, Viewer};
use serde::{Deserialize, Serialize};
use tokio::sync::SetOnce;
use utoipa::ToSchema;

use super::Matches;
use crate::app::{Code, Permit, Requester, Result, Work};
use crate::model::causes::MatchCause;
use crate::model::{Change, Match, MatchId, Step};
use crate::store::reviews;

/// Raise it when the engines can prove more, and stored reviews are made again.
const METHOD: i64 = 1;
/// Less than a proxy waits. The review goes on without its request.
const PATIENCE: Duration = Duration::from_secs(25);
/// About what the positions of the longest match take, in bytes.
const WEIGHT: usize = 128 << 10;

/// A move after which best play gives its player less than before. Both are proved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Mistake {
    pub version: i64,
    #[schema(value_type = u8)]
    pub seat: Seat,
    pub before: Prospect,
    pub after: Prospect,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Prospect {
    Loss,
    /// Never sent. It is here for clients that were generated with it.
    Open,
    Draw,
    Win,
}

type Outcome = Arc<SetOnce<Result<Vec<Mistake>>>>;

/// Everyone who asks for a review that is being made waits for the same one.
#[derive(Default)]
pub(in crate::app) struct ReviewsUnderWay(Mutex<HashMap<MatchId, Outcome>>);

/// A position that stood on the board, with the version that led to it and who was then to move.
struct Stop {
    version: i64,
    mover: Option<Seat>,
    view: PublicJson,
}

impl Matches<'_> {
    pub async fn review(&self, current: Arc<Match>, requester: Requester) -> Result<Vec<Mistake>> {
        if current.stage.is_live() {
            return Err(Code::Forbidden.because(MatchCause::EarlyReview));
        }
        let engine = parlour_engines::find(current.rules.id);
        let Some(engine) = engine.filter(|_| current.rules.is_board_game) else {
            return Ok(Vec::new());
        };
        if let Some(stored) = self.stored_review(current.id).await? {
            return Ok(stored);
        }
        let outcome = self.join_or_start(current, engine, requester)?;
        let wait = tokio::time::timeout(PATIENCE, outcome.wait());
        match self.app.stopping.run_until_cancelled(wait).await {
            Some(Ok(review)) => review.clone(),
            _ => Err(Code::Busy.because(MatchCause::ReviewPending)),
        }
    }

    async fn stored_review(&self, id: MatchId) -> Result<Option<Vec<Mistake>>> {
        Ok(self.app.store.read(move |tx| reviews::find(tx, id, METHOD)).await?)
    }

    fn join_or_start(
        &self,
        current: Arc<Match>,
        engine: &'static dyn Engine,
        requester: Requester,
    ) -> Result<Outcome> {
        let mut under_way = self.app.reviews.lock();
        if let Some(outcome) = under_way.get(&current.id) {
            return Ok(outcome.clone());
        }
        let permit = self.app.permit(Work::Review, requester, WEIGHT)?;
        let outcome = under_way.entry(current.id).or_default().clone();
        let (app, shared) = (self.app.clone(), outcome.clone());
        tokio::spawn(async move {
            let review = app.matches().make_review(&current, engine, permit).await;
            app.reviews.lock().remove(&current.id);
            let _ = shared.set(review);
        });
        Ok(outcome)
    }

    async fn make_review(
        &self,
        current: &Match,
        engine: &'static dyn Engine,
        permit: Permit,
    ) -> Result<Vec<Mistake>> {
        // Another may have ended since the caller looked.
        if let Some(stored) = self.stored_review(current.id).await? {
            return Ok(stored);
        }
        let stops = self.stops(current).await?;
        let found = permit.run(move || mistakes(engine, &stops)).await?;
        let (id, stored) = (current.id, found.clone());
        // With a full disk it can still be shown.
        let _ = self.app.store.write(move |tx| reviews::save(tx, id, METHOD, &stored)).await;
        Ok(found)
    }

    /// The first position, and then each that a move led to and that was not taken back.
    async fn stops(&self, current: &Match) -> Result<Vec<Stop>> {
        let mut stops: Vec<Stop> = Vec::new();
        let keep = |version, step: &Step, position: &Position| {
            if let Some(to) = step.changes.iter().find_map(Change::goes_back_to) {
                return stops.retain(|stop| stop.version <= to);
            }
            let (status, view) = (position.status(), position.view(Viewer::SPECTATOR));
            let is_ended_without_a_move = matches!(&status, Status::Over(outcome)
                if !matches!(outcome.reason, Reason::Line | Reason::Draw | Reason::Score));
            if !is_ended_without_a_move && stops.last().is_none_or(|last| last.view != view) {
                stops.push(Stop { version, mover: status.to_act().first(), view });
            }
        };
        self.replay(current, 0, current.version, keep).await?;
        Ok(stops)
    }
}

impl ReviewsUnderWay {
    fn lock(&self) -> MutexGuard<'_, HashMap<MatchId, Outcome>> {
        self.0.lock().expect("no panic holds this lock")
    }
}

fn mistakes(engine: &dyn Engine, stops: &[Stop]) -> Vec<Mistake> {
    let views = Vec::from_iter(stops.iter().map(|stop| stop.view.clone()));
    let verdicts = engine.judge().map(|mut judge| judge.verdicts(&views)).unwrap_or_default();
    let mistake = |(stops, verdicts): (&[Stop], &[Verdict])| {
        let seat = stops[0].mover?;
        let (before, after) = (proved(verdicts[0], seat)?, proved(verdicts[1], seat)?);
        (after < before).then_some(Mistake { version: stops[1].version, seat, before, after })
    };
    stops.windows(2).zip(verdicts.windows(2)).filter_map(mistake).collect()
}

fn proved(verdict: Verdict, seat: Seat) -> Option<Prospect> {
    match verdict {
        Verdict::Win(winner) if winner == seat => Some(Prospect::Win),
        Verdict::Win(_) => Some(Prospect::Loss),
        Verdict::Draw => Some(Prospect::Draw),
        Verdict::Open => None,
    }
}
