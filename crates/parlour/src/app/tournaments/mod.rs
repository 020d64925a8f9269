//! Tournaments: loading one, asking its state machine, storing the step, and telling its matches.

mod boards;
mod create;
mod feed;
mod lists;
mod pairings;
mod requests;
mod steps;
#[cfg(test)]
mod tests;
mod views;

use std::sync::Arc;

pub use boards::{BoardStatus, BoardView};
pub use feed::{TournamentFeed, TournamentNews};
pub use lists::TournamentSummary;
pub use pairings::{PairingView, RoundChoice};
pub use requests::TournamentHostRequest;
pub use views::{EntrantView, TournamentView};

use super::{App, Code, Error, Result};
use crate::model::TournamentId;
use crate::model::causes::TournamentCause;
use crate::model::tournament::Tournament;
use crate::store::{self, Tx};

/// Small, since people's moves wait behind each transaction.
const PURGED_AT_ONCE: usize = 20;

#[derive(Clone, Copy)]
pub struct Tournaments<'a> {
    pub(super) app: &'a App,
}

impl Tournaments<'_> {
    /// The latest version. While anyone follows it, that costs the reading of one number.
    pub async fn get(&self, id: TournamentId) -> Result<Arc<Tournament>> {
        if let Some(known) = self.app.tournament_hub.latest(id) {
            let stored = self.app.store.read(move |tx| store::tournaments::version(tx, id));
            if stored.await? == Some(known.version) {
                return Ok(known);
            }
        }
        // One at a time, since anyone can ask and the store has few readers.
        self.app.in_turn(id, self.load(id)).await
    }

    /// From the database, with its players as they are now.
    async fn load(&self, id: TournamentId) -> Result<Arc<Tournament>> {
        let Some(current) = self.app.store.read(move |tx| store::tournaments::load(tx, id)).await?
        else {
            self.app.tournament_hub.publish_end(id);
            return Err(Error::no_such_tournament());
        };
        let current = Arc::new(current);
        self.app.tournament_hub.publish(&current);
        Ok(current)
    }

    /// For followers, after another node's signal or in place of a lost one.
    pub(super) async fn catch_up(&self, id: TournamentId) -> Result<()> {
        super::error::unless_gone(self.get(id).await).map(drop)
    }

    /// Deletes those whose host and players have all been deleted.
    pub(super) async fn purge_deserted(&self) -> Result<()> {
        let purge = |tx: &mut dyn Tx| store::tournaments::purge_deserted(tx, PURGED_AT_ONCE);
        while self.app.store.write_at_length(purge).await? {}
        Ok(())
    }
}

impl Error {
    pub fn no_such_tournament() -> Error {
        Code::NotFound.because(TournamentCause::UnknownTournament)
    }
}
