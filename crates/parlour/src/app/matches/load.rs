//! Finding a match. A door can find one only for a reader, since a quiz's matches are private.

use std::sync::Arc;

use super::Matches;
use crate::app::{Error, Result};
use crate::live::Watch;
use crate::model::{Match, MatchId, Player};
use crate::store;

impl Matches<'_> {
    /// The latest version, if the reader may know of it.
    pub async fn load_for(&self, id: MatchId, reader: Option<&Player>) -> Result<Arc<Match>> {
        let current = self.load(id).await?;
        self.require_open(&current, reader).await.map(|()| current)
    }

    /// A version to try a change on: perhaps not the latest. `reader` is awaited only if the match
    /// is private, so that the usual move does not pay for it.
    pub async fn recall_for(
        &self,
        id: MatchId,
        reader: impl Future<Output = Result<Option<Player>>>,
    ) -> Result<Arc<Match>> {
        let seen = self.recall(id).await?;
        if seen.is_open_to(None) {
            return Ok(seen);
        }
        let reader = Box::pin(reader).await?;
        match seen.is_open_to(reader.as_ref().map(|reader| reader.id)) {
            true => Ok(seen),
            false => Box::pin(self.load_for(id, reader.as_ref())).await,
        }
    }

    /// The latest version, and a way to wait for later ones. An attempt can move to another device,
    /// so each of those must pass [`Matches::require_open`].
    pub async fn watch_for(
        &self,
        id: MatchId,
        reader: Option<&Player>,
    ) -> Result<(Arc<Match>, Watch)> {
        let watch = self.app.hub.watch(id);
        Ok((self.load_for(id, reader).await?, watch))
    }

    /// To all but its player and its quiz's host, a quiz's match does not exist.
    pub async fn require_open(&self, current: &Match, reader: Option<&Player>) -> Result<()> {
        let (reader, now) = (reader.map(|reader| reader.id), self.app.now());
        if current.is_open_to(reader) {
            return Ok(());
        }
        let quiz = current.table.quiz.as_ref().map(|quiz| quiz.id);
        let (quiz, reader) = quiz.zip(reader).ok_or_else(Error::no_such_match)?;
        let is_host = self.app.store.read(move |tx| store::quizzes::is_host(tx, quiz, reader, now));
        if is_host.await? { Ok(()) } else { Err(Error::no_such_match()) }
    }

    /// The latest version, from the database.
    pub(in crate::app) async fn load(&self, id: MatchId) -> Result<Arc<Match>> {
        let found = self.app.store.read(move |tx| store::matches::load(tx, id)).await?;
        let current = Arc::new(found.ok_or_else(Error::no_such_match)?);
        self.app.hub.publish(&current);
        Ok(current)
    }

    /// From memory if the match is watched, so perhaps not the latest.
    pub(in crate::app) async fn recall(&self, id: MatchId) -> Result<Arc<Match>> {
        match self.app.hub.latest(id) {
            Some(seen) => Ok(seen),
            None => self.load(id).await,
        }
    }

    pub(in crate::app) async fn watch(&self, id: MatchId) -> Result<(Arc<Match>, Watch)> {
        let watch = self.app.hub.watch(id);
        Ok((self.load(id).await?, watch))
    }
}
