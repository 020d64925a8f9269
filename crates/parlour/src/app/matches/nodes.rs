//! Keeping watchers up to date with what other processes have stored.

use std::sync::Arc;

use super::Matches;
use crate::app::Result;
use crate::model::{MatchId, Signal};
use crate::store::{self, Heard};

const BATCH: usize = 256;

impl Matches<'_> {
    /// Acts on other nodes' signals for as long as any can come.
    pub async fn follow_signals(&self) {
        while let Some(heard) = self.app.store.next_signal().await {
            let app = self.app.clone();
            // What fails here is logged, and left to the next repair.
            match heard {
                Heard::Signal(Signal::Match(id, version)) if app.hub.is_behind(id, version) => {
                    tokio::spawn(async move { app.matches().catch_up(id).await });
                }
                Heard::Signal(Signal::Match(..)) => {}
                Heard::Signal(Signal::Player(player, id)) => app.hub.tell_player(player, id),
                Heard::Gap => _ = tokio::spawn(async move { app.matches().repair_watched().await }),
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

    /// Makes up for lost signals, and for an operator's commands.
    pub async fn repair_watched(&self) -> Result<()> {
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
