//! What entrants and hosts ask of a tournament.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::Tournaments;
use crate::app::rates::Rate;
use crate::app::{Caller, Result};
use crate::model::tournament::Tournament;
use crate::model::{TournamentId, read_host_action};
use crate::store::receipts::Receipt;
use crate::tournament::{self, Actor, Command, HostCommand, JoinRequest};

/// Each of these holds up the tournament's own steps for a moment, and wakes all who follow it.
const COMINGS_AND_GOINGS: Rate =
    Rate { of: "requests to join or leave", burst: 30, every: Duration::from_secs(2) };
const HOST_ACTIONS: Rate =
    Rate { of: "actions as a host", burst: 2000, every: Duration::from_millis(50) };

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentHostRequest {
    #[schema(value_type = HostCommand, example = json!({"type": "start"}))]
    pub action: Value,
}

type Changed = Result<Arc<Tournament>>;

impl Tournaments<'_> {
    pub async fn join(&self, id: TournamentId, caller: &Caller, request: JoinRequest) -> Changed {
        self.app.charge(COMINGS_AND_GOINGS, (caller.player.id, id))?;
        self.app.allow_name(&caller.player, request.name.as_ref(), "name").await?;
        self.ask(id, caller, Command::Join(request.clone()), ("join", request)).await
    }

    pub async fn leave(&self, id: TournamentId, caller: &Caller) -> Changed {
        self.app.charge(COMINGS_AND_GOINGS, (caller.player.id, id))?;
        self.ask(id, caller, Command::Leave, "leave").await
    }

    pub async fn host_act(
        &self,
        seen: &Tournament,
        caller: &Caller,
        TournamentHostRequest { action }: TournamentHostRequest,
    ) -> Changed {
        let command = Command::Host(read_host_action(&action)?);
        tournament::require_host(seen, caller.player.id)?;
        // A pause is a step of every board.
        let is_pause = matches!(command, Command::Host(HostCommand::Pause));
        let steps = if is_pause { 1 + seen.pairings().len() as u32 } else { 1 };
        self.app.charge_many(HOST_ACTIONS, caller.player.id, steps)?;
        self.ask(seen.id, caller, command, action).await
    }

    pub(in crate::app) async fn end_as_operator(
        &self,
        id: TournamentId,
        by: Receipt,
    ) -> Result<()> {
        self.submit(id, Actor::Operator, Command::Host(HostCommand::End), Some(by)).await.map(drop)
    }

    /// `key` is all that must be the same in a repeat of the request.
    async fn ask(
        &self,
        id: TournamentId,
        caller: &Caller,
        command: Command,
        key: impl Serialize,
    ) -> Changed {
        let receipt = caller.receipt(&("tournament", id, key))?;
        self.submit(id, Actor::Player(caller.player.clone()), command, receipt).await
    }

    /// It answers once the matches have done as they are told.
    async fn submit(
        &self,
        id: TournamentId,
        actor: Actor,
        command: Command,
        receipt: Option<Receipt>,
    ) -> Changed {
        let _my_turn = self.app.cueing.lock(id).await;
        self.give_orders(self.apply(self.load(id).await?, actor, command, receipt).await?).await
    }
}
