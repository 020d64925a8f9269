//! A host's actions.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::Matches;
use crate::app::views::schemas::AnyHostAction;
use crate::app::{Caller, Result};
use crate::model::Match;
use crate::table::{self, Actor, Command, HostCommand, Request, Right};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HostRequest {
    #[schema(value_type = AnyHostAction, example = json!({"type": "start"}))]
    pub action: Value,
    /// Refuses the action if the game has moved since this version.
    pub version: Option<i64>,
}

impl Matches<'_> {
    pub async fn host_act(
        &self,
        seen: Arc<Match>,
        caller: &Caller,
        HostRequest { action, version }: HostRequest,
    ) -> Result<Arc<Match>> {
        let actor = Actor::Player(&caller.player);
        let command = &Command::of_host(&action)?;
        if let Command::Host(HostCommand::PlayAgain) = command {
            table::check(&*self.load(seen.id).await?, actor, Right::SeeAsHost, None)?;
            return self.rematch(seen.id, caller, version).await;
        }
        let receipt = caller.receipt(&("host", seen.id, &action))?;
        self.apply(seen, Request { actor, command, version }, receipt).await
    }
}
