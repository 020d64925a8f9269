//! Finding a match.

use std::sync::Arc;

use super::Matches;
use crate::app::{Error, Result};
use crate::live::Watch;
use crate::model::{Match, MatchId};
use crate::store;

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
}
