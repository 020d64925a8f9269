//! The engine's verdict on the moves of a match that is over.

use std::time::Duration;

use parlour_engines::Verdict;
use parlour_rules::{Position, Seat, Viewer};
use serde::Serialize;
use utoipa::ToSchema;

use super::Matches;
use crate::app::{Code, Result};
use crate::model::{Change, Match, Step};

const REVIEW_TIME: Duration = Duration::from_secs(2);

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
    /// The moves that threw away a win or a draw, as far as the game's engine can tell.
    pub async fn review(&self, current: &Match) -> Result<Vec<Mistake>> {
        if current.stage.is_live() {
            return Err(Code::Forbidden.because("A match can be reviewed once it is over."));
        }
        let Some(engine) = parlour_engines::find(current.rules.id) else { return Ok(Vec::new()) };
        // The first position, and then each that a move led to and that was not taken back.
        let mut seen = Vec::new();
        let keep = |version, step: &Step, position: &Position| {
            if let Some(to) = step.changes.iter().find_map(Change::goes_back_to) {
                return seen.retain(|&(earlier, _, _)| earlier <= to);
            }
            let view = position.view(Viewer::SPECTATOR);
            if seen.last().is_none_or(|(_, _, before)| *before != view) {
                seen.push((version, position.status().to_act().first(), view));
            }
        };
        self.replay(current, 0, current.version, keep).await?;
        // A position at a time, so that computers in live matches get their turns in between.
        let (time, mut verdicts) =
            ((REVIEW_TIME / seen.len() as u32).min(REVIEW_TIME / 20), Vec::new());
        for (_, to_act, view) in &seen {
            let (view, is_over) = (view.clone(), to_act.is_none());
            let judge = move |share| engine.verdict(&view, share);
            let verdict = self.app.think(time, judge).await?;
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
}

fn prospect(verdict: Verdict, seat: Seat) -> Prospect {
    match verdict {
        Verdict::Win(winner) if winner == seat => Prospect::Win,
        Verdict::Win(_) => Prospect::Loss,
        Verdict::Draw => Prospect::Draw,
        Verdict::Open => Prospect::Open,
    }
}
