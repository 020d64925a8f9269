//! Taking a seat, leaving it, and changing one's name at the table.

use std::sync::Arc;

use parlour_rules::Seat;

use super::advance::{Decision, Draft};
use super::play::require_seat;
use super::{Matches, SeatChoice, require_live};
use crate::app::{Caller, Code, Result};
use crate::model::{Change, Match, Player, PlayerId, Stage};
use crate::store::participants;

const MOST_IN_TEAMS: usize = 60;

impl Matches<'_> {
    /// Joining again gives the same seat.
    pub async fn join(
        &self,
        seen: Arc<Match>,
        caller: &Caller,
        SeatChoice { seat }: SeatChoice,
    ) -> Result<Arc<Match>> {
        seat.map_or(Ok(()), |seat| require_seat(&seen, seat))?;
        let receipt = caller.receipt(&("join", seen.id, seat))?;
        let me = caller.player.id;
        let decide = |current: &Match| {
            if current.table.place_of(me).is_some() {
                return Ok(None);
            }
            require_live(current)?;
            let seat = free_seat(current, &caller.player, seat)?;
            let now = self.app.both_clocks();
            let mut next = current.successor(now);
            next.table_mut().seat(me, seat);
            next.meet(&caller.player);
            next.step.changes.push(Change::Joined { seat });
            if next.stage == Stage::Open && next.table.is_full() && next.table.party.is_none() {
                next.start(now);
            }
            Draft::of(next)
        };
        self.advance(seen, receipt, decide).await
    }

    /// The match goes on: for a team, or with the host playing for the empty seat.
    pub async fn leave(&self, seen: Arc<Match>, caller: &Caller) -> Result<Arc<Match>> {
        let (me, receipt) = (caller.player.id, caller.receipt(&("leave", seen.id))?);
        let decide = |current: &Match| {
            let seat = current
                .table
                .place_of(me)
                .ok_or_else(|| Code::Forbidden.because("You have no seat in this match."))?;
            require_live(current)?;
            let has_mates = current.table.teams().any(|(team, size)| team == seat && size > 1);
            if current.stage == Stage::Playing && current.table.party.is_none() && !has_mates {
                return Err(
                    Code::Forbidden.because("Nobody would be left in your seat. Resign instead.")
                );
            }
            self.without(current, me, |seat| Change::Left { seat })
        };
        self.advance(seen, receipt, decide).await
    }

    pub(super) fn without(
        &self,
        current: &Match,
        player: PlayerId,
        change: fn(Seat) -> Change,
    ) -> Decision {
        let mut next = current.successor(self.app.both_clocks());
        let Some(seat) = next.table_mut().unseat(player) else { return Ok(None) };
        next.step.changes.push(change(seat));
        Draft::of(next)
    }

    /// Shows a player's new name to everyone who watches their matches.
    pub(in crate::app) async fn announce_name(&self, player: &Player) -> Result<()> {
        let id = player.id;
        let decide = |current: &Match| {
            let Some(seat) = current.table.place_of(id).filter(|_| current.stage.is_live()) else {
                return Ok(None);
            };
            let mut next = current.successor(self.app.both_clocks());
            next.meet(player);
            next.step.changes.push(Change::Renamed { seat });
            Draft::of(next)
        };
        for live in self.app.store.read(move |tx| participants::live_matches(tx, id)).await? {
            self.advance(self.recall(live).await?, None, decide).await?;
        }
        Ok(())
    }
}

/// The seat kept for the player, or else the one that they asked for, or else the first open one,
/// or else the smallest team.
fn free_seat(current: &Match, player: &Player, wanted: Option<Seat>) -> Result<Seat> {
    let table = &current.table;
    match &table.party {
        Some(party) if party.barred.contains(&player.id) => {
            return Err(Code::Forbidden
                .because("The host has removed you.")
                .with_reason("removed"));
        }
        Some(party) if party.locked => {
            return Err(Code::MatchFull
                .because("The host has locked the room.")
                .with_reason("locked"));
        }
        _ => {}
    }
    let has_room = table.teams().map(|(_, size)| size).sum::<usize>() < MOST_IN_TEAMS;
    let mut teams: Vec<_> = table.teams().filter(|_| has_room).collect();
    teams.sort_by_key(|&(_, size)| size);
    let mut free = table.open().iter().chain(teams.into_iter().map(|(seat, _)| seat));
    table
        .kept_for(player.id)
        .or_else(|| free.find(|&seat| wanted.is_none_or(|wanted| wanted == seat)))
        .ok_or_else(|| {
            Code::MatchFull.because(match wanted {
                Some(seat) => format!("Seat {} is not open.", seat.index()),
                None => "No seat is open. You can watch.".to_owned(),
            })
        })
}
