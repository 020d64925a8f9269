//! Offering a rematch, or accepting the one on offer. A match has at most one at a time.

use std::sync::Arc;

use super::Matches;
use super::commit::Commit;
use crate::app::advance::advance;
use crate::app::{Caller, Code, Result};
use crate::model::causes::MatchCause;
use crate::model::{Decision, Match, MatchId, Player, Stage};
use crate::store::receipts::Receipt;
use crate::store::{Tx, players, steps};
use crate::table::{self, Actor, Command, Request, Right, Sequel};

impl Matches<'_> {
    /// Returns the new match. `version` is the one of this match that the caller saw.
    pub async fn rematch(
        &self,
        id: MatchId,
        caller: &Caller,
        mut version: Option<i64>,
    ) -> Result<Arc<Match>> {
        let (receipt, me) = (caller.receipt(&("rematch", id))?, &caller.player);
        let mut current = self.load(id).await?;
        // A withdrawn offer leads back to its match, so that both sides ask in one place.
        if let (Stage::Cancelled, Some(before)) = (current.stage, current.table.offered_after) {
            (current, version) = (self.load(before).await?, None);
        }
        loop {
            table::check(&current, Actor::Player(me), Right::Rematch, version)?;
            let Some(sequel) = current.table.rematch else { break };
            let sequel = self.load(sequel).await?;
            match Sequel::judge(&sequel, me.id) {
                Sequel::Stands => return self.accept(sequel, me, receipt).await,
                Sequel::Withdrawn => break,
                Sequel::TakesOver => (current, version) = (sequel, None),
            }
        }

        let withdrawn = current.table.rematch;
        let decide = move |current: Arc<Match>| async move {
            match current.table.rematch {
                Some(other) if Some(other) != withdrawn => Ok(Decision::Unchanged),
                _ => self.offer_rematch(&current, me).await,
            }
        };
        let latest = advance(self.app, current, receipt.clone(), decide).await?;
        let gone = || Code::MatchOver.because(MatchCause::Withdrawn);
        self.accept(self.load(latest.table.rematch.ok_or_else(gone)?).await?, me, receipt).await
    }

    async fn accept(
        &self,
        sequel: Arc<Match>,
        me: &Player,
        receipt: Option<Receipt>,
    ) -> Result<Arc<Match>> {
        if sequel.stage != Stage::Open || sequel.table.kept_for(me.id).is_empty() {
            return Ok(sequel);
        }
        let command = &Command::Join { seat: None };
        self.apply(sequel, Request { actor: Actor::Player(me), command, version: None }, receipt)
            .await
    }

    /// The step that names the new match, with that match in the same transaction.
    async fn offer_rematch(&self, current: &Match, me: &Player) -> Result<Decision<Commit>> {
        let (id, people) = (current.id, current.table.participants());
        let read =
            move |tx: &mut dyn Tx| Ok((steps::options(tx, id)?, players::gone(tx, &people)?));
        let (options, gone) = self.app.store.read(read).await?;
        let plan = table::rematch_plan(current, me.id, options, &gone)?;
        let prepared = self.prepare(plan, me.id).await?;
        let command = &Command::Rematch(prepared.first().id);
        let request = Request { actor: Actor::Player(me), command, version: None };
        Ok(match self.decide(current, request).await? {
            Decision::Step(commit) => Decision::Step(Commit {
                opened: Some(prepared.first()),
                also: Some(Box::new(move |tx| prepared.insert(tx))),
                ..commit
            }),
            other => other,
        })
    }
}
