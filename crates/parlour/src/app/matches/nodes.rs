//! Keeping watchers up to date with what other processes have stored.

use super::Matches;
use crate::app::Result;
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
                    tokio::spawn(async move { app.matches().load(id).await.map(drop) });
                }
                Hint::Changed(..) => {}
                Hint::Gap => {
                    drop(tokio::spawn(async move { app.matches().repair_watched().await }))
                }
            }
        }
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
