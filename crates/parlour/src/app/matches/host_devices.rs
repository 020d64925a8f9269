//! A single-use link that makes another device a host too.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Matches;
use super::advance::Draft;
use super::hosting::{party_of, require_host};
use crate::app::mail::dead_link;
use crate::app::players::Token;
use crate::app::{Caller, Result};
use crate::model::{Change, Match};
use crate::store::links;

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
        require_host(current, caller)?;
        let (token, kind, owner, until) =
            (Token::new(), kind(current), current.table.creator, self.app.now() + LIFETIME);
        let hash = token.hash();
        self.app
            .store
            .write(move |tx| {
                links::spend(tx, owner, &kind).and(links::add(tx, &hash, &kind, owner, until))
            })
            .await?;
        Ok(HostLink { token: token.reveal().to_owned() })
    }

    pub async fn add_host(
        &self,
        seen: Arc<Match>,
        caller: &Caller,
        link: HostLink,
    ) -> Result<Arc<Match>> {
        let (me, hash, kind, now) =
            (caller.player.id, Token::presented(&link.token).hash(), kind(&seen), self.app.now());
        if seen.table.is_host(me) {
            return Ok(seen);
        }
        let spend = self.app.store.write(move |tx| match links::owner(tx, &hash, &kind, now)? {
            Some(owner) => links::spend(tx, owner, &kind),
            None => Ok(0),
        });
        if spend.await? == 0 {
            return Err(dead_link());
        }
        let decide = |current: &Match| {
            let mut next = current.successor(self.app.both_clocks());
            party_of(&mut next).hosts.push(me);
            next.meet(&caller.player);
            next.step.changes.push(Change::HostAdded);
            Draft::of(next)
        };
        self.advance(seen, None, decide).await
    }
}
