//! What can be learnt from a match that is over: its mistakes, its chances and its best lines.

use std::sync::Arc;
use std::time::Duration;

use parlour_rules::Position;
use tokio::sync::watch;

use super::Matches;
use super::analyst::Progress;
use crate::app::views::{Analysis, LineStep, Mistake};
use crate::app::{Code, Error, Requester, Result};
use crate::model::causes::MatchCause;
use crate::model::{Match, Step};

/// Less than a proxy waits. The work goes on without its request.
const PATIENCE: Duration = Duration::from_secs(25);
/// Less than a page waits.
const PATIENCE_FOR_NEWS: Duration = Duration::from_secs(10);
/// Findings are gathered for so long, so that a client which asks in a loop sends few requests.
const GATHERING: Duration = Duration::from_millis(400);

impl Matches<'_> {
    /// The mistakes that are proved, once all are known.
    pub async fn review(&self, current: Arc<Match>, requester: Requester) -> Result<Vec<Mistake>> {
        let mut progress = self.progress(current, requester).await?;
        self.wait_for(&mut progress, PATIENCE, |_| false).await;
        let Analysis { complete, mut mistakes, .. } = so_far(&progress)?;
        mistakes.retain(|mistake| mistake.proven && mistake.before != mistake.after);
        if complete { Ok(mistakes) } else { Err(pending()) }
    }

    /// What is known so far. With `known`, it waits until more than so many positions are.
    pub async fn analysis(
        &self,
        current: Arc<Match>,
        requester: Requester,
        known: Option<usize>,
    ) -> Result<Analysis> {
        let mut progress = self.progress(current, requester).await?;
        self.wait_for(&mut progress, GATHERING, |_| false).await;
        if let Some(known) = known {
            self.wait_for(&mut progress, PATIENCE_FOR_NEWS, |it| it.entries.len() > known).await;
        }
        so_far(&progress)
    }

    /// The best line from the position of `version`, played out.
    pub async fn best_line(
        &self,
        current: Arc<Match>,
        requester: Requester,
        version: i64,
    ) -> Result<Vec<LineStep>> {
        let mut progress = self.progress(current.clone(), requester).await?;
        let is_passed = |it: &Progress| it.entries.last().is_some_and(|it| it.version() <= version);
        self.wait_for(&mut progress, PATIENCE_FOR_NEWS, is_passed).await;
        let is_settled = is_passed(&progress.borrow());
        let Analysis { complete, items, .. } = so_far(&progress)?;
        let Some(item) = items.into_iter().find(|item| item.version == version) else {
            let unknown = Code::NotFound.because(MatchCause::UnknownPosition);
            return Err(if complete || is_settled { unknown } else { pending() });
        };
        let mut steps = Vec::new();
        let play = |_, _: &Step, position: &Position| steps = LineStep::along(position, &item.line);
        self.app.in_turn(current.id, self.replay(&current, version - 1, version, play)).await?;
        Ok(steps)
    }

    async fn progress(
        &self,
        current: Arc<Match>,
        requester: Requester,
    ) -> Result<watch::Receiver<Progress>> {
        if current.stage.is_live() {
            return Err(Code::Forbidden.because(MatchCause::EarlyReview));
        }
        self.follow_analysis(current, requester).await
    }

    /// Returns when there is enough, or when the work, the patience or the server ends.
    async fn wait_for(
        &self,
        progress: &mut watch::Receiver<Progress>,
        patience: Duration,
        is_enough: impl Fn(&Progress) -> bool,
    ) {
        let enough = progress.wait_for(|it| it.outcome.is_some() || is_enough(it));
        self.app.stopping.run_until_cancelled(tokio::time::timeout(patience, enough)).await;
    }
}

fn so_far(progress: &watch::Receiver<Progress>) -> Result<Analysis> {
    let Progress { entries, outcome } = &*progress.borrow();
    Ok(Analysis::new(entries.iter().rev(), outcome.clone().transpose()?.is_some()))
}

fn pending() -> Error {
    Code::Busy.because(MatchCause::ReviewPending)
}
