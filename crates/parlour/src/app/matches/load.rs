//! Finding a match.

use std::sync::Arc;

use super::Matches;
use crate::app::limits::WRONG_CODES;
use crate::app::{Code, Error, Peer, Result};
use crate::live::Watch;
use crate::model::{Match, MatchId, Player, RoomCode};
use crate::{store, table};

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

    pub async fn by_code(
        &self,
        from: Peer,
        reader: Option<&Player>,
        typed: &str,
    ) -> Result<Arc<Match>> {
        let charge = self.app.charge(WRONG_CODES, from)?;
        let unknown =
            || Code::NotFound.because("No match has this room code.").with_reason("unknown_code");
        let code: RoomCode = typed.parse().map_err(|_| unknown())?;
        let id = self.app.store.read(move |tx| store::matches::by_code(tx, &code)).await?;
        let current = self.load(id.ok_or_else(unknown)?).await?;
        charge.refund();
        table::admit_by_code(&current, reader.map(|reader| reader.id))?;
        Ok(current)
    }
}
