//! A single-use link that makes another device a host too.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Matches;
use super::commit::Commit;
use crate::app::advance::advance;
use crate::app::token::Token;
use crate::app::{Caller, Error, Result};
use crate::model::{Decision, Match};
use crate::store::{self, Tx, links};
use crate::table::{self, Actor, Command, Request, Right};

const LIFETIME: Duration = Duration::from_secs(10 * 60);

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HostLink {
    /// Good for one device, within ten minutes. A new one replaces it.
    pub token: String,
}

fn kind(current: &Match) -> String {
    format!("host {}", current.id)
}

impl Matches<'_> {
    pub async fn host_link(&self, current: &Match, caller: &Caller) -> Result<HostLink> {
        table::check(current, Actor::Player(&caller.player), Right::SeeAsHost, None)?;
        let (token, kind, until) = (Token::new(), kind(current), self.app.now() + LIFETIME);
        let (hash, hosts, me) = (token.hash(), current.table.hosts().to_vec(), caller.player.id);
        let write = move |tx: &mut dyn Tx| {
            hosts.iter().try_for_each(|&host| links::spend(tx, host, &kind).map(drop))?;
            links::add(tx, &hash, &kind, me, until)
        };
        self.app.store.write(write).await?;
        Ok(HostLink { token: token.reveal().to_owned() })
    }

    pub async fn add_host(
        &self,
        seen: Arc<Match>,
        caller: &Caller,
        link: HostLink,
    ) -> Result<Arc<Match>> {
        let token = &Token::presented(&link.token);
        let decide =
            move |current: Arc<Match>| async move { self.redeem(&current, caller, token).await };
        advance(self.app, seen, None, decide).await
    }

    /// The link is spent in the step's own transaction, so it makes exactly one host.
    async fn redeem(
        &self,
        current: &Match,
        caller: &Caller,
        token: &Token,
    ) -> Result<Decision<Commit>> {
        if current.table.is_host(caller.player.id) {
            return Ok(Decision::Unchanged);
        }
        let (hash, of_match, now) = (token.hash(), kind(current), self.app.now());
        let maker = self.app.store.read(move |tx| links::owner(tx, &hash, &of_match, now)).await?;
        let (invited_by, kind) = (maker.ok_or_else(Error::dead_link)?, kind(current));
        let spend = move |tx: &mut dyn Tx| match links::spend(tx, invited_by, &kind)? {
            0 => Err(store::Error::Conflict),
            _ => Ok(()),
        };
        let command = &Command::BecomeHost { invited_by };
        let request = Request { actor: Actor::Player(&caller.player), command, version: None };
        Ok(match self.decide(current, request).await? {
            Decision::Step(commit) => {
                Decision::Step(Commit { also: Some(Box::new(spend)), ..commit })
            }
            other => other,
        })
    }
}
