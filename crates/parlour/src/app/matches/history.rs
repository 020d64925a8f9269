//! A match replayed from its opening.

use std::time::Duration;

use parlour_engines::Verdict;
use parlour_rules::{Position, PublicJson, Seat, Viewer};
use serde::Serialize;
use utoipa::ToSchema;

use super::Matches;
use crate::app::{Code, Page, Paging, Result};
use crate::model::{Match, Moment, Player, Step};
use crate::store::steps;

const BATCH: i64 = 500;
const REVIEW_TIME: Duration = Duration::from_secs(2);

/// What led to one version of a match.
#[derive(Serialize, ToSchema)]
pub struct StepView {
    pub version: i64,
    pub at: Moment,
    #[schema(value_type = Vec<Object>)]
    pub notices: Vec<PublicJson>,
    /// The view after the step.
    #[schema(value_type = Object)]
    pub view: PublicJson,
}

/// A move after which best play gives its player less than before.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct Mistake {
    pub version: i64,
    #[schema(value_type = u8)]
    pub seat: Seat,
    pub before: Prospect,
    pub after: Prospect,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Prospect {
    Loss,
    /// The engine proved nothing.
    Open,
    Draw,
    Win,
}

impl Matches<'_> {
    pub async fn history(
        &self,
        current: &Match,
        reader: Option<&Player>,
        after: Option<u64>,
        paging: &Paging,
    ) -> Result<Page<StepView>> {
        let limit = paging.limit()?;
        let after = after.max(paging.cursor(|cursor| cursor.parse().ok())?).unwrap_or(0);
        let after = after.min(current.version.unsigned_abs()) as i64;
        let items = self.steps(current, reader, after, after + limit as i64 + 1).await?;
        Ok(Page::cut(items, limit, |step| step.version.to_string()))
    }

    /// The steps that led to the versions `after + 1` to `through`.
    pub async fn steps(
        &self,
        current: &Match,
        reader: Option<&Player>,
        after: i64,
        through: i64,
    ) -> Result<Vec<StepView>> {
        let viewer = current.viewer(reader.map(|player| player.id));
        let mut items = Vec::new();
        let keep = |version, step: &Step, position: &Position| {
            if version > after {
                let (notices, view) = (step.notices(viewer), position.view(viewer));
                items.push(StepView { version, at: step.at, notices, view });
            }
        };
        self.replay(current, through, keep).await?;
        Ok(items)
    }

    /// The moves that threw away a win or a draw, as far as the game's engine can tell.
    pub async fn review(&self, current: &Match) -> Result<Vec<Mistake>> {
        if current.stage.is_live() {
            return Err(Code::Forbidden.because("A match can be reviewed once it is over."));
        }
        let Some(engine) = parlour_engines::find(current.rules.id) else { return Ok(Vec::new()) };
        let mut seen = Vec::new();
        let keep = |version, _: &Step, position: &Position| {
            seen.push((
                version,
                position.status().to_act().first(),
                position.view(Viewer::SPECTATOR),
            ));
        };
        self.replay(current, current.version, keep).await?;
        // A position at a time, so that computers in live matches get their turns in between.
        let (time, mut verdicts) =
            ((REVIEW_TIME / seen.len() as u32).min(REVIEW_TIME / 20), Vec::new());
        for (_, to_act, view) in &seen {
            let (view, is_over) = (view.clone(), to_act.is_none());
            let judge = move |share: Duration| engine.verdict(&view, share.min(time));
            let verdict = self.app.think(judge).await?;
            if verdict.is_none() && !is_over {
                return Ok(Vec::new());
            }
            verdicts.push(verdict);
        }
        let mistakes = seen.windows(2).zip(verdicts.windows(2)).filter_map(|(steps, verdicts)| {
            let seat = steps[0].1?;
            let (before, after) = (prospect(verdicts[0]?, seat), prospect(verdicts[1]?, seat));
            let has_turned = after < before && (before == Prospect::Win || after == Prospect::Loss);
            has_turned.then_some(Mistake { version: steps[1].0, seat, before, after })
        });
        Ok(mistakes.collect())
    }

    /// Visits each version up to `through`, with the step that led to it and its position.
    pub(super) async fn replay(
        &self,
        current: &Match,
        through: i64,
        mut visit: impl FnMut(i64, &Step, &Position),
    ) -> Result<()> {
        let (id, rules, through) = (current.id, current.rules, through.min(current.version));
        let mut position = self.app.store.read(move |tx| steps::opening(tx, id, rules)).await?;
        for after in (0..through).step_by(BATCH as usize) {
            let last = through.min(after + BATCH);
            let batch = self.app.store.read(move |tx| steps::between(tx, id, rules, after, last));
            for (version, step) in (after + 1..).zip(batch.await?) {
                if let Some(events) = &step.events {
                    position = position.after(events);
                }
                visit(version, &step, &position);
            }
        }
        Ok(())
    }
}

fn prospect(verdict: Verdict, seat: Seat) -> Prospect {
    match verdict {
        Verdict::Win(winner) if winner == seat => Prospect::Win,
        Verdict::Win(_) => Prospect::Loss,
        Verdict::Draw => Prospect::Draw,
        Verdict::Open => Prospect::Open,
    }
}
