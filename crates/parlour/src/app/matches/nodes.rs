//! Keeping watchers up to date with what other processes have stored.

use std::sync::Arc;

use super::Matches;
use crate::app::Result;
use crate::model::MatchId;
use crate::store;

const BATCH: usize = 256;

impl Matches<'_> {
    pub(in crate::app) async fn catch_up(&self, id: MatchId) -> Result<()> {
        let Some(known) = self.app.hub.latest(id) else { return self.load(id).await.map(drop) };
        if let Some(current) =
            self.app.store.read(move |tx| store::matches::reload(tx, &known)).await?
        {
            self.app.hub.publish(&Arc::new(current));
        }
        Ok(())
    }

    pub(in crate::app) async fn repair_watched(&self) -> Result<()> {
        if self.app.store.is_shared() {
            self.app.hub.wake_players();
        }
        for known in self.app.hub.watched().chunks(BATCH).map(Vec::from) {
            for id in self.app.store.read(move |tx| store::matches::later_than(tx, &known)).await? {
                self.load(id).await?;
            }
        }
        Ok(())
    }
}
