//! What the server does for a match by itself: deadlines and the computer's turns.

use std::sync::Arc;
use std::time::Duration;

use parlour_engines::{Level, Sight};
use parlour_rules::{Input, PublicJson, Seat, Viewer};
use serde_json::Value;

use super::advance::{Decision, Draft};
use super::{Matches, require_live};
use crate::app::{Caller, Code, Error, Result};
use crate::model::{Change, Duty, Holder, Match, MatchId, Moment};
use crate::store;

/// Work due later than this is left to the database until it comes near.
const HORIZON: Duration = Duration::from_secs(60);
/// Among several nodes, the one that made work due gets this long to do it before the others try.
const HEAD_START: Duration = Duration::from_secs(1);
const LARGEST_BATCH: usize = 10_000;

impl Matches<'_> {
    pub(super) fn schedule(&self, id: MatchId, due_at: Option<Moment>) {
        if let Some(due_at) =
            due_at.filter(|&due_at| due_at <= self.app.both_clocks().play + HORIZON)
        {
            self.app.agenda.note(id, due_at);
        }
    }

    /// Puts the database's near work on the agenda: after a restart, or after a failure.
    pub async fn recover_due(&self) -> Result<()> {
        let horizon = self.app.both_clocks().play + HORIZON;
        let due = self.app.store.read(move |tx| store::matches::due_by(tx, horizon, LARGEST_BATCH));
        let head_start = if self.app.store.is_shared() { HEAD_START } else { Duration::ZERO };
        for (id, due_at) in due.await? {
            self.app.agenda.note(id, due_at + head_start);
        }
        self.app.agenda.nudge();
        Ok(())
    }

    /// Waits for a match to fall due. Safe to cancel.
    pub async fn next_due(&self) -> MatchId {
        self.app.agenda.next(|| self.app.both_clocks().play).await
    }

    /// Does what is due. Done twice, the second loses the version check.
    pub async fn attend(&self, id: MatchId) -> Result<()> {
        let (current, now) = (self.load(id).await?, self.app.both_clocks().play);
        if current.overdue(now).is_some() {
            let current = self.advance(current, None, |_| Ok(None)).await?;
            self.schedule(id, current.due_at());
        } else if current.computer_due_at().is_some_and(|at| at <= now) {
            self.schedule(id, current.deadline());
            self.play_computer(current).await?;
        } else {
            self.schedule(id, current.due_at());
        }
        Ok(())
    }

    /// What time has done to the match, if anything.
    pub(super) fn lapse(&self, current: &Match) -> Decision {
        let now = self.app.both_clocks();
        match current.overdue(now.play) {
            None => Ok(None),
            Some(Duty::GameTimer) => Draft::of(self.input(current, Input::Timer)?),
            Some(Duty::Timeout) => Draft::of(self.input(current, Input::Timeout)?),
            Some(Duty::Abandonment) => Draft::of(self.input(current, Input::Abandon)?),
            Some(Duty::Closing) => {
                let mut next = Match { code: None, ..current.successor(now) };
                next.step.changes.push(Change::Closed);
                Draft::of(next)
            }
            Some(Duty::Expiry) => {
                let mut next = current.successor(now);
                next.cancel(Change::Expired);
                Draft::of(next)
            }
        }
    }

    async fn play_computer(&self, current: Arc<Match>) -> Result<()> {
        for seat in current.to_act().iter() {
            if let Holder::Computer { level } = current.table.seats[seat.index()]
                && let Some(action) = self.think(&current, seat, level).await?
            {
                return self.put(current, Input::Act(seat, &action)).await;
            }
        }
        Ok(())
    }

    /// What the best computer would do in the caller's place. Only against the computer, and so
    /// never in a rated match.
    pub async fn hint(&self, current: &Match, caller: &Caller) -> Result<Value> {
        let mine = current.table.seats_of(caller.player.id);
        if mine.len() != 1
            || mine.union(current.table.computers()).len() < current.table.seats.len()
        {
            return Err(Code::Forbidden
                .because("Hints are given only in your own match against the computer."));
        }
        require_live(current)?;
        let seat = mine
            .among(current.to_act())
            .first()
            .ok_or_else(|| Code::NotYourTurn.because("It is not your turn."))?;
        let action = self.think(current, seat, Level::BEST).await?;
        action.ok_or_else(|| Code::NotFound.because("The computer would wait here."))
    }

    /// What the computer would do in `seat`, if it wants to act.
    async fn think(&self, current: &Match, seat: Seat, level: Level) -> Result<Option<Value>> {
        let Some(engine) = parlour_engines::find(current.rules.id) else { return Ok(None) };
        let position = &current.position;
        let sight = Sight::new(seat, position.view(Viewer::at(seat)), position.actions(seat));
        let sight = sight.having_heard(self.heard(current, seat, engine.memory()).await?);
        let app = self.app.clone();
        let think =
            move |time| app.draw(|chance| engine.choose(&sight.within(time), level, chance));
        let action = self.app.think(think).await?;
        action.map(|action| action.read()).transpose().map_err(Error::internal)
    }

    /// What `seat` has heard in the last `steps` steps.
    async fn heard(&self, current: &Match, seat: Seat, steps: usize) -> Result<Vec<PublicJson>> {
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
            if current.version == version {
                Draft::of(self.input(current, input)?)
            } else {
                Ok(None)
            }
        };
        let current = self.advance(seen, None, decide).await?;
        self.schedule(current.id, current.due_at());
        Ok(())
    }
}
