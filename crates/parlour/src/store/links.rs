//! The single-use links in mails, by their hashes.

use super::tx::params;
use super::{Result, Tx};
use crate::model::{Moment, PlayerId};

pub fn add(
    tx: &mut dyn Tx,
    hash: &str,
    kind: &str,
    player: PlayerId,
    expires_at: Moment,
) -> Result<()> {
    let sql = "INSERT INTO links (hash, kind, player_id, expires_at) VALUES ($1, $2, $3, $4)";
    tx.execute(sql, params![hash, kind, player, expires_at]).map(drop)
}

pub fn owner(tx: &mut dyn Tx, hash: &str, kind: &str, now: Moment) -> Result<Option<PlayerId>> {
    Ok(find(tx, hash, now)?.filter(|(_, found)| found == kind).map(|(player, _)| player))
}

/// Whose link it is, and of what kind.
pub fn find(tx: &mut dyn Tx, hash: &str, now: Moment) -> Result<Option<(PlayerId, String)>> {
    let sql = "SELECT player_id, kind FROM links WHERE hash = $1 AND expires_at > $2";
    tx.first(sql, params![hash, now], |row| Ok((row.parsed()?, row.text()?)))
}

pub fn exists(tx: &mut dyn Tx, player: PlayerId, kind: &str, now: Moment) -> Result<bool> {
    let sql =
        "SELECT hash FROM links WHERE player_id = $1 AND kind = $2 AND expires_at > $3 LIMIT 1";
    Ok(!tx.query(sql, params![player, kind, now])?.is_empty())
}

/// How many links were used up.
pub fn spend(tx: &mut dyn Tx, player: PlayerId, kind: &str) -> Result<u64> {
    tx.execute("DELETE FROM links WHERE player_id = $1 AND kind = $2", params![player, kind])
}

pub fn drop_expired(tx: &mut dyn Tx, now: Moment) -> Result<()> {
    tx.execute("DELETE FROM links WHERE expires_at <= $1", params![now]).map(drop)
}
