//! Keeping watchers up to date with what other processes have stored.

use std::sync::Arc;

use super::Matches;
use crate::app::Result;
use crate::model::MatchId;
use crate::store;

const BATCH: usize = 256;

impl Matches<'_> {
    pub(in crate::app) async fn catch_up(&self, ids: Vec<MatchId>) -> Result<()> {
        // The others are read too: their watchers have only just come, and may be loading an earlier version.
        let known = Vec::from_iter(ids.iter().filter_map(|&id| self.app.hub.latest(id)));
        let latest =
            self.app.store.read(move |tx| store::matches::reload(tx, &ids, &known)).await?;
        latest.into_iter().for_each(|current| self.app.hub.publish(&Arc::new(current)));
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
