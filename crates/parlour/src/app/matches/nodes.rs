//! Keeping watchers up to date with what other processes have stored.

use std::sync::Arc;

use super::Matches;
use crate::app::Result;
use crate::model::MatchId;
use crate::store::{self, Hint};

const BATCH: usize = 256;

impl Matches<'_> {
    /// Acts on other nodes' hints for as long as any can come.
    pub async fn follow_hints(&self) {
        while let Some(hint) = self.app.store.next_hint().await {
            let app = self.app.clone();
            // What fails here is logged, and left to the next repair.
            match hint {
                Hint::Changed(id, version) if app.hub.is_behind(id, version) => {
                    tokio::spawn(async move { app.matches().catch_up(id).await });
                }
                Hint::Changed(..) => {}
                Hint::Gap => {
                    drop(tokio::spawn(async move { app.matches().repair_watched().await }))
                }
            }
        }
    }

    async fn catch_up(&self, id: MatchId) -> Result<()> {
        let Some(known) = self.app.hub.latest(id) else { return self.load(id).await.map(drop) };
        if let Some(current) =
            self.app.store.read(move |tx| store::matches::reload(tx, &known)).await?
        {
            self.app.hub.publish(&Arc::new(current));
        }
        Ok(())
    }

    /// Makes up for lost hints, and for an operator's commands.
    pub async fn repair_watched(&self) -> Result<()> {
        for known in self.app.hub.watched().chunks(BATCH).map(Vec::from) {
            for id in self.app.store.read(move |tx| store::matches::later_than(tx, &known)).await? {
                self.load(id).await?;
            }
        }
        Ok(())
    }
}
