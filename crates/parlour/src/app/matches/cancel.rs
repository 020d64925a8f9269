//! Ending a match with no result.

use std::sync::Arc;

use parlour_rules::{Input, Seats};

use super::advance::{Decision, Draft};
use super::hosting::require_host;
use super::{Matches, require_live};
use crate::app::{Caller, Code, Result};
use crate::model::{Change, Holder, Match, PlayerId, Stage};
use crate::store::participants;

/// One for each side.
const MOVES_THAT_BIND: i64 = 2;

impl Matches<'_> {
    /// In a rated match that is under way, this is an offer until every seat has made it.
    pub async fn cancel(&self, seen: Arc<Match>, caller: &Caller) -> Result<Arc<Match>> {
        let (me, receipt) = (caller.player.id, caller.receipt(&("cancel", seen.id))?);
        let decide = |current: &Match| {
            let (mine, out) = (current.table.seats_of(me), current.position.dropped_out());
            let has_left = !mine.is_empty() && mine.among(out) == mine && current.stage.is_live();
            if has_left || !current.table.participants().contains(&me) {
                return Err(Code::Forbidden.because("Only its players can cancel a match."));
            }
            if current.table.party.is_some() {
                require_host(current, caller)?;
            }
            require_live(current)?;
            match mine.first().filter(|_| needs_consent(current)) {
                Some(seat) if current.table.cancelling.contains(seat) => Ok(None),
                Some(seat)
                    if current.table.cancelling.with(seat).union(out).len()
                        < current.table.seats.len() =>
                {
                    let mut next = current.successor(self.app.both_clocks());
                    next.table_mut().cancelling = current.table.cancelling.with(seat);
                    next.step.changes.push(Change::CancelOffered { seat });
                    Draft::of(next)
                }
                _ => self.call_off(current, me),
            }
        };
        self.advance(seen, receipt, decide).await
    }

    /// Turns an invitation down, which cancels the match.
    pub async fn decline(&self, seen: Arc<Match>, caller: &Caller) -> Result<Arc<Match>> {
        let (me, receipt) = (caller.player.id, caller.receipt(&("decline", seen.id))?);
        let decide = |current: &Match| {
            if current.table.kept_for(me).is_none() {
                return Err(Code::Forbidden.because("You have no invitation to this match."));
            }
            require_live(current)?;
            match current.table.kept_for(me).filter(|_| current.table.party.is_some()) {
                // No participant can end a party.
                Some(seat) => {
                    let mut next = current.successor(self.app.both_clocks());
                    next.table_mut().seats[seat.index()] = Holder::Open;
                    next.step.changes.push(Change::Declined { seat });
                    Draft::of(next)
                }
                None => self.call_off(current, me),
            }
        };
        self.advance(seen, receipt, decide).await
    }

    /// Resigns the player's matches in progress against others, and cancels the rest.
    pub(in crate::app) async fn leave_all(&self, player: PlayerId) -> Result<()> {
        let decide = |current: &Match| {
            let mine = current.table.seats_where(|holder| *holder == Holder::Player { player });
            let has_company = current.table.participants().len() > 1;
            match mine.first().filter(|_| current.stage == Stage::Playing && has_company) {
                _ if !current.stage.is_live() => Ok(None),
                _ if current.table.creator != player
                    && (current.table.party.is_some()
                        || mine.is_empty() && current.table.place_of(player).is_some()) =>
                {
                    self.without(current, player, |seat| Change::Left { seat })
                }
                Some(seat) if current.position.dropped_out().contains(seat) => Ok(None),
                Some(seat) if current.table.seats_of(player) == mine => {
                    Draft::of(self.input(current, Input::Resign(seat))?)
                }
                _ => self.call_off(current, player),
            }
        };
        for id in self.app.store.read(move |tx| participants::live_matches(tx, player)).await? {
            self.advance(self.recall(id).await?, None, decide).await?;
        }
        Ok(())
    }

    pub(super) fn call_off(&self, current: &Match, by: PlayerId) -> Decision {
        let mut next = current.successor(self.app.both_clocks());
        next.step.changes.extend(current.table.kept_for(by).map(|seat| Change::Declined { seat }));
        next.table_mut().cancelling = Seats::NONE;
        next.cancel(Change::Cancelled);
        Draft::of(next)
    }
}

pub(super) fn needs_consent(current: &Match) -> bool {
    current.stage == Stage::Playing && current.is_rated() && current.moves >= MOVES_THAT_BIND
}
