//! Clearing up.

use std::time::Duration;

use super::{App, Result};
use crate::model::DAY;
use crate::store::{self, expiry};

/// Of a session, and so of a guest.
const UNUSED_LIFETIME: Duration = DAY.saturating_mul(90);
/// Small, since people's moves wait behind each.
const GUESTS_AT_ONCE: usize = 20;

impl App {
    /// Drops what has outlived its use.
    pub async fn tidy(&self) -> Result<()> {
        let now = self.now();
        self.rates.forget(self.clock.instant());
        let tidy = self.store.write_at_length(move |tx| {
            store::receipts::drop_expired(tx, now)?;
            store::audit_log::drop_expired(tx, now)?;
            store::links::drop_expired(tx, now)?;
            store::sandboxes::drop_expired(tx, now)?;
            store::watchers::drop_expired(tx, now)?;
            store::outbox::forget_sent(tx, now)?;
            expiry::drop_sessions(tx, now - UNUSED_LIFETIME)
        });
        tidy.await?;
        self.quizzes().purge_expired().await?;
        while self
            .store
            .write_at_length(move |tx| {
                expiry::drop_guests(tx, now - UNUSED_LIFETIME, GUESTS_AT_ONCE)
            })
            .await?
            > 0
        {}
        self.tournaments().purge_deserted().await
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::app::testing::{Room, request};
    use crate::app::{Requester, Work};

    #[tokio::test]
    async fn unused_guests_go_with_their_matches_unless_they_own_a_pack_or_played_someone_who_stays()
     {
        let room = Room::new();
        let [ada, bob, owner] =
            [room.guest("Ada").await, room.guest("Bob").await, room.guest("Owner").await];
        let regular = room
            .app
            .players()
            .create_guest(None, request(json!({"name": "Regular"})))
            .await
            .unwrap();
        let account = room.account("Account").await;
        let (theirs, kept) =
            (room.duel(&ada, &bob, json!({})).await, room.duel(&ada, &account, json!({})).await);
        for id in [theirs, kept] {
            room.app.matches().resign(room.load(id).await, &ada, Default::default()).await.unwrap();
        }
        let permit = room.app.permit(Work::Quick, Requester::of(()), 0).unwrap();
        room.app
            .packs()
            .create(
                permit,
                Some(&owner),
                request(json!({"name": "P", "puzzles": [{"answer": "A"}]})),
            )
            .await
            .unwrap();

        room.wait(DAY * 89);
        room.app.tidy().await.unwrap();
        assert_eq!(room.scratch.run("SELECT hash FROM tokens").len(), 5);
        room.app.players().admit(regular.token).await.unwrap();
        room.wait(DAY * 2);
        room.app.tidy().await.unwrap();
        assert_eq!(
            room.scratch.run("SELECT name FROM players ORDER BY name"),
            ["Account", "Deleted player", "Owner", "Regular"]
        );
        assert_eq!(room.scratch.run("SELECT id FROM matches"), [kept.to_string()]);
        assert_eq!(room.scratch.run("SELECT hash FROM tokens").len(), 2);
    }
}
