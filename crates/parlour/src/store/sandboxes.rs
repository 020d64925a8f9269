//! The boards of the Groovlet dialect's sessions. One that is unused for a day is gone.

use parlour_rules::grid::Sandbox;

use super::tx::{json, params};
use super::{Result, Tx};
use crate::model::{DAY, Moment};

/// With the time of its last use.
pub fn load(tx: &mut dyn Tx, hash: &str, now: Moment) -> Result<Option<(Sandbox, Moment)>> {
    let sql = "SELECT board, used_at FROM sandboxes WHERE hash = $1 AND used_at > $2";
    tx.first(sql, params![hash, now - DAY], |row| Ok((row.json()?, row.moment()?)))
}

/// A conflict means that the stored board is no longer `earlier`.
pub fn replace(
    tx: &mut dyn Tx,
    hash: &str,
    earlier: &Sandbox,
    next: &Sandbox,
    now: Moment,
) -> Result<()> {
    tx.guard(
        "INSERT INTO sandboxes (hash, board, used_at) VALUES ($1, $2, $3)
         ON CONFLICT (hash) DO UPDATE SET board = $2, used_at = $3
         WHERE sandboxes.board = $4 OR sandboxes.used_at <= $5",
        params![hash, json(next), now, json(earlier), now - DAY],
    )
}

pub fn touch(tx: &mut dyn Tx, hash: &str, now: Moment) -> Result<()> {
    tx.execute("UPDATE sandboxes SET used_at = $2 WHERE hash = $1", params![hash, now]).map(drop)
}

pub fn remove(tx: &mut dyn Tx, hash: &str) -> Result<()> {
    tx.execute("DELETE FROM sandboxes WHERE hash = $1", params![hash]).map(drop)
}

pub fn drop_expired(tx: &mut dyn Tx, now: Moment) -> Result<()> {
    tx.execute("DELETE FROM sandboxes WHERE used_at <= $1", params![now - DAY]).map(drop)
}
