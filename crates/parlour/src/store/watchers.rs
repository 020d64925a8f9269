//! Who has a match open, so that no node mails them about it.

use super::tx::params;
use super::{Result, Tx};
use crate::model::{MatchId, Moment, PlayerId};

#[derive(Clone, Copy)]
pub struct Watcher {
    pub watched: MatchId,
    pub player: PlayerId,
    pub connection: i64,
}

pub fn renew(tx: &mut dyn Tx, watcher: Watcher, expires_at: Moment) -> Result<()> {
    tx.execute(
        "INSERT INTO watchers (match_id, player_id, connection, expires_at)
         SELECT $1, player_id, $3, $4 FROM mailboxes WHERE player_id = $2
         ON CONFLICT (match_id, player_id, connection) DO UPDATE SET expires_at = $4",
        params![watcher.watched, watcher.player, watcher.connection, expires_at],
    )
    .map(drop)
}

pub fn remove(tx: &mut dyn Tx, watcher: Watcher) -> Result<()> {
    let sql = "DELETE FROM watchers WHERE match_id = $1 AND player_id = $2 AND connection = $3";
    tx.execute(sql, params![watcher.watched, watcher.player, watcher.connection]).map(drop)
}

pub fn is_watching(
    tx: &mut dyn Tx,
    player: PlayerId,
    watched: MatchId,
    now: Moment,
) -> Result<bool> {
    let sql = "SELECT connection FROM watchers WHERE match_id = $1 AND player_id = $2 AND expires_at > $3";
    Ok(!tx.query(sql, params![watched, player, now])?.is_empty())
}

/// Those of a node that died.
pub fn drop_expired(tx: &mut dyn Tx, now: Moment) -> Result<()> {
    tx.execute("DELETE FROM watchers WHERE expires_at <= $1", params![now]).map(drop)
}
