//! A host's undo. History is never edited: it is a new step that carries the earlier state of play.

use std::sync::Arc;

use parlour_rules::Position;

use super::Matches;
use super::advance::{ATTEMPTS, Draft};
use super::hosting::party_of;
use crate::app::{Code, Result};
use crate::model::{Change, Match, MatchId, Step};
use crate::store::{self, receipts::Receipt};

impl Matches<'_> {
    /// It leaves the table as it is, and the clocks paused.
    pub(super) async fn undo(
        &self,
        id: MatchId,
        receipt: Option<Receipt>,
        check: impl Fn(&Match) -> Result<()>,
    ) -> Result<Arc<Match>> {
        for _ in 0..ATTEMPTS {
            let seen = self.load(id).await?;
            let earlier =
                if check(&seen).is_ok() { self.before_last_choice(&seen).await? } else { None };
            let decide = |current: &Match| {
                check(current)?;
                if current.version != seen.version {
                    return Err(Code::Busy.because("").with_reason("overtaken"));
                }
                let events =
                    earlier.as_ref().and_then(|earlier| earlier.host_controls().restoration());
                let events = events.ok_or_else(|| {
                    Code::IllegalAction
                        .because("There is nothing to undo.")
                        .with_reason("nothing_to_undo")
                })?;
                let now = self.app.both_clocks();
                let mut next = current.successor(now);
                next.record(events, now);
                next.table = current.table.clone();
                party_of(&mut next).paused_at = Some(now.play);
                next.step.changes.push(Change::Undone);
                Draft::of(next)
            };
            match self.advance(seen.clone(), receipt.clone(), decide).await {
                Err(error) if error.reason == Some("overtaken") => {}
                done => return done,
            }
        }
        Err(store::Error::Conflict.into())
    }

    /// The position before the latest step that has not been undone, and that someone chose.
    async fn before_last_choice(&self, current: &Match) -> Result<Option<Position>> {
        let (mut undoable, mut before) = (Vec::new(), None);
        let visit = |_, step: &Step, position: &Position| {
            let is_choice = step.events.as_ref().is_some_and(|events| !events.are_passing());
            if step.changes.contains(&Change::Undone) {
                undoable.pop();
            } else if is_choice && !step.changes.contains(&Change::Started) {
                undoable.extend(before.take());
            }
            before = Some(position.clone());
        };
        self.replay(current, current.version, visit).await?;
        Ok(undoable.pop())
    }
}
