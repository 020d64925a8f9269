//! What can be done with a match. Every change goes through [`Matches::advance`].

mod advance;
mod cancel;
#[cfg(test)]
mod clock_tests;
mod create;
mod duties;
mod history;
mod host_devices;
mod hosting;
mod list;
mod named;
mod nodes;
mod play;
mod rematch;
mod seating;
#[cfg(test)]
mod tests;
mod undo;
mod view;
mod view_text;

use std::sync::Arc;

pub(super) use advance::Queues;
pub use create::NewMatch;
pub use history::{Mistake, StepView};
pub use host_devices::HostLink;
pub use hosting::{HostRequest, HostView};
pub use list::MatchFilter;
pub use play::{ActionRequest, SeatChoice};
pub use view::MatchView;

use super::limits::WRONG_CODES;
use super::{App, Code, Error, Peer, Result};
use crate::live::Watch;
use crate::model::{Match, MatchId, RoomCode, Stage};
use crate::store;
use parlour_rules::{Rules, catalog};

#[derive(Clone, Copy)]
pub struct Matches<'a> {
    pub(super) app: &'a App,
}

impl Matches<'_> {
    /// The latest version, from the database.
    pub async fn load(&self, id: MatchId) -> Result<Arc<Match>> {
        let found = self.app.store.read(move |tx| store::matches::load(tx, id)).await?;
        let current = Arc::new(found.ok_or_else(Error::no_such_match)?);
        self.app.hub.publish(&current);
        Ok(current)
    }

    /// A version to try a change on: from memory if the match is watched, so perhaps not the latest.
    pub async fn recall(&self, id: MatchId) -> Result<Arc<Match>> {
        match self.app.hub.latest(id) {
            Some(seen) => Ok(seen),
            None => self.load(id).await,
        }
    }

    /// The latest version, and a way to wait for later ones.
    pub async fn watch(&self, id: MatchId) -> Result<(Arc<Match>, Watch)> {
        let watch = self.app.hub.watch(id);
        Ok((self.load(id).await?, watch))
    }

    pub async fn by_code(&self, from: Peer, typed: &str) -> Result<Arc<Match>> {
        let charge = self.app.charge(WRONG_CODES, from)?;
        let unknown = || {
            Code::NotFound
                .because("No match that can be joined has this room code.")
                .with_reason("unknown_code")
        };
        let code: RoomCode = typed.parse().map_err(|_| unknown())?;
        let id = self.app.store.read(move |tx| store::matches::by_code(tx, &code)).await?;
        let current = self.load(id.ok_or_else(unknown)?).await?;
        if !current.takes_its_code() {
            return Err(unknown());
        }
        charge.refund();
        Ok(current)
    }
}

pub(super) fn find_game(id: &str) -> Result<&'static Rules> {
    catalog::find(id).ok_or_else(|| {
        let known: Vec<_> = catalog::all().iter().map(|rules| rules.id).collect();
        Code::InvalidRequest.because(format!("`game` must be one of: {}.", known.join(", ")))
    })
}

fn require_live(current: &Match) -> Result<()> {
    match current.stage {
        Stage::Open | Stage::Playing => Ok(()),
        Stage::Finished => Err(Code::MatchOver.because("The match is over.")),
        Stage::Cancelled => Err(Code::MatchOver.because("The match was cancelled.")),
    }
}
