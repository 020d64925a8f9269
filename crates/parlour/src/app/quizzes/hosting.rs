//! A host's actions, and the end of a quiz's life.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::Quizzes;
use crate::app::{Caller, Result};
use crate::model::{Player, Quiz, QuizId, Signal, read_host_action};
use crate::quiz::{self, Actor, Command, HostCommand};
use crate::store;
use crate::store::receipts::Receipt;

/// Small, since people's moves wait behind each transaction.
const PURGED_AT_ONCE: usize = 10;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct QuizHostRequest {
    #[schema(value_type = HostCommand, example = json!({"type": "start"}))]
    pub action: Value,
}

impl Quizzes<'_> {
    /// It answers once every match has followed.
    pub async fn host_act(
        &self,
        seen: Arc<Quiz>,
        caller: &Caller,
        QuizHostRequest { action }: QuizHostRequest,
    ) -> Result<Arc<Quiz>> {
        let command = &Command::Host(read_host_action(&action)?);
        let receipt = caller.receipt(&("quiz", seen.id, &action))?;
        quiz::require_host(&seen, caller.player.id)?;
        self.submit(seen, Actor::Player(caller.player.id), command, receipt).await
    }

    pub(in crate::app) async fn close_as_operator(
        &self,
        seen: Arc<Quiz>,
        by: Receipt,
    ) -> Result<()> {
        let command = &Command::Host(HostCommand::Close);
        self.submit(seen, Actor::Operator, command, Some(by)).await.map(drop)
    }

    async fn submit(
        &self,
        seen: Arc<Quiz>,
        actor: Actor,
        command: &Command,
        receipt: Option<Receipt>,
    ) -> Result<Arc<Quiz>> {
        // However quick the host is, no match skips a cue, so all are marked alike.
        let seen = self.cue_matches(seen).await?;
        let next = self.apply(seen, actor, command, receipt).await?;
        self.cue_matches(next).await
    }

    pub async fn delete(&self, id: QuizId, host: &Player) -> Result<()> {
        quiz::require_host(&*self.get(id).await?, host.id)?;
        self.purge(id).await
    }

    /// Also finishes a deletion that a crash, or a host who hung up, left half done.
    pub(in crate::app) async fn purge_expired(&self) -> Result<()> {
        let now = self.app.now();
        while let Some(id) =
            self.app.store.read(move |tx| store::quizzes::first_expired(tx, now)).await?
        {
            self.purge(id).await?;
        }
        Ok(())
    }

    async fn purge(&self, id: QuizId) -> Result<()> {
        let (app, store) = (self.app.clone(), &self.app.store);
        let publish = move || {
            app.quiz_hub.publish_end(id);
            app.store.signal(Signal::Quiz(id));
        };
        store.write_then(move |tx| store::quizzes::condemn(tx, id), publish).await?;
        while !store
            .write_at_length(move |tx| store::quizzes::purge(tx, id, PURGED_AT_ONCE))
            .await?
        {}
        Ok(())
    }
}
