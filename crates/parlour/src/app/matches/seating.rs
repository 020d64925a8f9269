//! Taking a seat, and changing one's name at the table.

use std::sync::Arc;

use parlour_rules::Seat;

use super::advance::Draft;
use super::play::require_seat;
use super::{Matches, SeatChoice, require_live};
use crate::app::{Caller, Code, Result};
use crate::model::{Change, Holder, Match, Player};
use crate::store::participants;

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
        let me = Holder::Player { player: caller.player.id };
        let decide = |current: &Match| {
            if current.table.seats.contains(&me) {
                return Ok(None);
            }
            require_live(current)?;
            let seat = free_seat(current, &caller.player, seat)?;
            let now = self.app.both_clocks();
            let mut next = current.successor(now);
            next.table_mut().seats[seat.index()] = me.clone();
            next.meet(&caller.player);
            next.step.changes.push(Change::Joined { seat });
            if next.table.is_full() {
                next.start(now);
            }
            Draft::of(next)
        };
        self.advance(seen, receipt, decide).await
    }

    /// Shows a player's new name to everyone who watches their matches.
    pub(in crate::app) async fn announce_name(&self, player: &Player) -> Result<()> {
        let id = player.id;
        let decide = |current: &Match| {
            let seats =
                current.table.seats_where(|holder| *holder == Holder::Player { player: id });
            let Some(seat) = seats.first().filter(|_| current.stage.is_live()) else {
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

/// The seat kept for the player, or else the open one that they asked for, or else the first.
fn free_seat(current: &Match, player: &Player, wanted: Option<Seat>) -> Result<Seat> {
    let open = current.table.open();
    match (current.table.kept_for(player.id), wanted) {
        (Some(seat), _) => Ok(seat),
        (None, Some(seat)) if open.contains(seat) => Ok(seat),
        (None, Some(seat)) => {
            Err(Code::MatchFull.because(format!("Seat {} is not open.", seat.index())))
        }
        (None, None) => {
            open.first().ok_or_else(|| Code::MatchFull.because("No seat is open. You can watch."))
        }
    }
}
