//! What a quiz does to its matches.

use std::sync::Arc;

use parlour_rules::Cue;

use super::Matches;
use super::commit::{Commit, News};
use crate::app::Result;
use crate::app::advance::Versioned;
use crate::app::error::unless_gone;
use crate::model::{Decision, Match, MatchId, Player};
use crate::store::{self, Tx};
use crate::table::{Actor, Command, Plan, Request};

impl Matches<'_> {
    /// Stores a new match together with `also`. Returns `None` if either met a conflict, so that the
    /// caller reloads the quiz and decides again.
    pub(in crate::app) async fn open_with(
        &self,
        plan: Plan,
        also: impl Fn(&mut dyn Tx, &Match) -> store::Result<()> + Send + 'static,
    ) -> Result<Option<Arc<Match>>> {
        let player = plan.table.creator;
        let prepared = self.prepare(plan, player).await?;
        let first = prepared.first();
        let write = move |tx: &mut dyn Tx| {
            prepared.insert(tx)?;
            also(tx, &prepared.first())
        };
        let is_stored = self.write_and_publish(write, vec![News::of(None, first.clone())]).await?;
        Ok(is_stored.then_some(first))
    }

    /// A match that the host has removed meanwhile needs no cue.
    pub(in crate::app) async fn cue(&self, id: MatchId, cue: Cue) -> Result<()> {
        let heard = async { self.as_server(self.recall(id).await?, &Command::Follow(cue)).await };
        unless_gone(heard.await).map(drop)
    }

    /// Gives the match to another player together with `also`. Returns `None` after a conflict.
    pub(in crate::app) async fn hand_over(
        &self,
        id: MatchId,
        to: &Player,
        also: impl Fn(&mut dyn Tx) -> store::Result<()> + Send + Sync + 'static,
    ) -> Result<Option<Arc<Match>>> {
        let (current, command) = (self.load(id).await?, &Command::HandOver(to.clone()));
        let request = Request { actor: Actor::Server, command, version: None };
        match self.decide(&current, request).await? {
            Decision::Step(commit) => {
                let commit = Commit { also: Some(Box::new(also)), ..commit };
                Match::commit(self.app, current, commit, None).await
            }
            _ => self.as_server(current, &Command::Wait).await.map(|_| None),
        }
    }
}
