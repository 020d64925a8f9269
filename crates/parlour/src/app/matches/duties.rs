//! What the server does for a match by itself: timers and the computer's turns.

use std::sync::Arc;
use std::time::Duration;

use parlour_engines::Sight;
use parlour_rules::{Input, Seat, Shown, Viewer};
use serde_json::Value;

use super::Matches;
use crate::app::{Error, Result};
use crate::model::{Duty, Holder, Match, MatchId, Moment};
use crate::store;

/// Work due later than this is left to the database until it comes near.
const HORIZON: Duration = Duration::from_secs(60);
const LARGEST_BATCH: usize = 10_000;

impl Matches<'_> {
    pub(super) fn schedule(&self, id: MatchId, due_at: Option<Moment>) {
        if let Some(due_at) = due_at.filter(|&due_at| due_at <= self.app.now() + HORIZON) {
            self.app.agenda.note(id, due_at);
        }
    }

    /// Puts the database's near work on the agenda: after a restart, or after a failure.
    pub async fn recover_due(&self) -> Result<()> {
        let horizon = self.app.now() + HORIZON;
        let due = self.app.store.read(move |tx| store::matches::due_by(tx, horizon, LARGEST_BATCH));
        for (id, due_at) in due.await? {
            self.app.agenda.note(id, due_at);
        }
        self.app.agenda.nudge();
        Ok(())
    }

    /// Waits for a match to fall due. Safe to cancel.
    pub async fn next_due(&self) -> MatchId {
        self.app.agenda.next(&self.app.clock).await
    }

    /// Does the first duty that is due. Done twice, the second loses the version check.
    pub async fn attend(&self, id: MatchId) -> Result<()> {
        let (current, now) = (self.load(id).await?, self.app.now());
        let (due, later): (Vec<_>, Vec<_>) =
            current.duties().into_iter().partition(|&(_, at)| at <= now);
        self.schedule(id, later.into_iter().map(|(_, at)| at).min());
        match due.first() {
            Some((Duty::GameTimer, _)) => self.put(current, Input::Timer).await,
            Some((Duty::ComputerTurn, _)) => self.play_computer(current).await,
            None => Ok(()),
        }
    }

    async fn play_computer(&self, current: Arc<Match>) -> Result<()> {
        for seat in current.to_act().iter() {
            if let Some(action) = self.think(&current, seat).await? {
                return self.put(current, Input::Act(seat, &action)).await;
            }
        }
        Ok(())
    }

    /// The action of the computer in `seat`, if there is one and it wants to act.
    async fn think(&self, current: &Match, seat: Seat) -> Result<Option<Value>> {
        let Holder::Computer { level } = current.table.seats[seat.index()] else { return Ok(None) };
        let Some(engine) = parlour_engines::find(current.rules.id) else { return Ok(None) };
        let position = &current.position;
        let sight = Sight::new(seat, position.view(Viewer::at(seat)), position.actions(seat));
        let sight = sight.having_heard(self.heard(current, seat, engine.memory()).await?);
        let app = self.app.clone();
        let think = move || app.draw(|chance| engine.choose(&sight, level, chance));
        let action = self.app.thinking.run(think).await?;
        action.map(|action| action.read()).transpose().map_err(Error::internal)
    }

    /// What `seat` has heard in the last `steps` steps.
    async fn heard(&self, current: &Match, seat: Seat, steps: usize) -> Result<Vec<Shown>> {
        if steps == 0 {
            return Ok(Vec::new());
        }
        let (id, rules, version) = (current.id, current.rules, current.version);
        let after = version - steps as i64;
        let steps =
            self.app.store.read(move |tx| store::steps::between(tx, id, rules, after, version));
        let events = steps.await?.into_iter().filter_map(|step| step.events);
        Ok(events.flat_map(|events| events.notices(Viewer::at(seat))).collect())
    }

    /// An input that was meant for exactly this version.
    async fn put(&self, seen: Arc<Match>, input: Input<&Value>) -> Result<()> {
        let version = seen.version;
        let decide = |current: &Match| {
            if current.version == version { self.input(current, input) } else { Ok(None) }
        };
        let current = self.advance(seen, None, decide).await?;
        self.schedule(current.id, current.due_at());
        Ok(())
    }
}
