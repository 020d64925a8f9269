//! The same people again, each one seat further on.

use std::sync::Arc;

use super::advance::Draft;
use super::hosting::require_host;
use super::{Matches, SeatChoice};
use crate::app::{Caller, Code, Result};
use crate::model::{Change, Holder, Kind, Match, Party, PlayerId, Stage, Table};
use crate::store::steps;

impl Matches<'_> {
    /// Offers a rematch, or accepts the one on offer. Gives the new match.
    pub async fn rematch(&self, seen: Arc<Match>, caller: &Caller) -> Result<Arc<Match>> {
        let (id, me) = (seen.id, caller.player.id);
        let receipt = caller.receipt(&("rematch", id))?;
        let options = self.app.store.read(move |tx| steps::options(tx, id)).await?;
        let latest = self.load(id).await?;
        let options = latest.position.rematch_options(options);
        let deal = self.app.packs().deal(options.clone(), &latest.table.participants()).await;
        let withdrawn = match latest.table.rematch {
            Some(offer) if self.load(offer).await?.stage == Stage::Cancelled => Some(offer),
            _ => None,
        };
        let decide = |current: &Match| {
            if current.table.party.is_some() {
                require_host(current, caller)?;
            } else if current.table.seats_of(me).is_empty() {
                return Err(Code::Forbidden.because("Only its players can ask for a rematch."));
            }
            if current.stage.is_live() {
                return Err(Code::NotYourTurn.because("The match is not over yet."));
            }
            if current.table.rematch != withdrawn {
                return Ok(None);
            }
            if current.table.party.is_none()
                && current.people.iter().any(|person| person.kind == Kind::Deleted)
            {
                return Err(Code::Forbidden.because("A player of this match has left for good."));
            }
            let (table, people) = (rotated(&current.table, me), current.people.to_vec());
            let mut sequel =
                self.open(current.rules, table, people, options.clone(), deal.clone()?)?;
            let mut next = current.successor(self.app.both_clocks());
            if let Some(code) = next.code.take() {
                Arc::make_mut(&mut sequel.first).code = Some(code);
            }
            next.table_mut().rematch = Some(sequel.first.id);
            next.step.changes.push(Change::Rematch { id: sequel.first.id });
            Ok(Some(Draft { next, sequel: Some(sequel), mover: None }))
        };
        let sequel = self.advance(seen, receipt, decide).await?.table.rematch;
        let sequel = self.load(sequel.expect("a rematch was made or found")).await?;
        if sequel.stage == Stage::Open
            && sequel.table.seats.contains(&Holder::Invited { player: me })
        {
            return self
                .join(sequel, &Caller::new(caller.player.clone()), SeatChoice::default())
                .await;
        }
        Ok(sequel)
    }
}

/// The second seat now starts. The other players' seats are kept until they accept.
fn rotated(table: &Table, asker: PlayerId) -> Table {
    // A party stays as it sits, and waits for its host.
    if let Some(party) = table.party.clone() {
        return Table {
            party: Some(Party { paused_at: None, ..party }),
            rematch: None,
            ..table.clone()
        };
    }
    let mut seats = table.seats.clone();
    seats.rotate_left(1);
    for holder in &mut seats {
        if let Holder::Player { player } = *holder
            && player != asker
        {
            *holder = Holder::Invited { player };
        }
    }
    Table { turn_seconds: table.turn_seconds, ..Table::new(asker, seats) }
}
