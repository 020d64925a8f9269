//! The computer's moves, and its hints.

use std::sync::Arc;

use parlour_engines::{Level, Sight};
use parlour_rules::{PublicJson, Seat, Viewer};
use serde_json::Value;

use super::Matches;
use crate::app::{Caller, Code, Error, Permit, Requester, Result, Work};
use crate::model::causes::MatchCause;
use crate::model::{Holder, Match};
use crate::store::steps;
use crate::table::{self, Actor, Command, Request};

impl Matches<'_> {
    pub(super) async fn play_computer(&self, current: Arc<Match>) -> Result<()> {
        let work =
            if current.table.is_between_computers() { Work::ComputersTurn } else { Work::Turn };
        let permit = self.app.permit(work, Requester::of(current.table.creator), 0)?;
        for seat in current.to_act().iter() {
            if let Holder::Computer { level } = *current.table.holder(seat)
                && let Some(action) = self.think(&permit, &current, seat, level).await?
            {
                return self.put(current, seat, action).await;
            }
        }
        Ok(())
    }

    /// What the best computer would do in the caller's place.
    pub async fn hint(&self, current: &Match, caller: &Caller) -> Result<Value> {
        let seat = table::seat_to_hint(current, &caller.player)?;
        let permit = self.app.permit(Work::Hint, Requester::of(caller.player.id), 0)?;
        self.guard_hint(current, caller.player.id).await?;
        let action = self.think(&permit, current, seat, Level::BEST).await?;
        action.ok_or_else(|| Code::NotFound.because(MatchCause::NothingToHint))
    }

    /// What the computer would do in `seat`, if it wants to act.
    async fn think(
        &self,
        permit: &Permit,
        current: &Match,
        seat: Seat,
        level: Level,
    ) -> Result<Option<Value>> {
        let Some(engine) = parlour_engines::find(current.rules.id) else { return Ok(None) };
        let position = &current.position;
        let sight = Sight::new(seat, position.view(Viewer::at(seat)), position.actions(seat));
        let sight = sight.having_heard(self.heard(current, seat, engine.memory()).await?);
        let app = self.app.clone();
        let think =
            move |time| app.draw(|chance| engine.choose(&sight.within(time), level, chance));
        let action = permit.think(current.computer_time().thought, think).await?;
        action.map(|action| action.read()).transpose().map_err(Error::internal)
    }

    /// What `seat` has heard in the last `count` steps.
    async fn heard(&self, current: &Match, seat: Seat, count: usize) -> Result<Vec<PublicJson>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let (id, rules, version) = (current.id, current.rules, current.version);
        let after = version - count as i64;
        let read = self.app.store.read(move |tx| steps::between(tx, id, rules, after, version));
        let events = read.await?.into_iter().filter_map(|step| step.events);
        Ok(events.flat_map(|events| events.notices(Viewer::at(seat))).collect())
    }

    async fn put(&self, seen: Arc<Match>, seat: Seat, action: Value) -> Result<()> {
        let (command, version) = (&Command::Play { action, seat: Some(seat) }, Some(seen.version));
        match self
            .apply(seen, Request { actor: Actor::Computer(seat), command, version }, None)
            .await
        {
            // The step that came first has put whatever is due next on the agenda.
            Err(Error {
                code: Code::StaleVersion | Code::MatchOver | Code::NotYourTurn, ..
            }) => Ok(()),
            played => played.map(drop),
        }
    }
}
