//! Positions from which a history can be replayed: the first, and one every so many versions.

use parlour_rules::{Position, Rules};

use super::tx::{Row, params};
use super::{Error, Result, Tx};
use crate::model::MatchId;

const EVERY: i64 = 64;

pub fn is_due(version: i64) -> bool {
    version % EVERY == 0
}

/// Does nothing if it is there already, or if the match is not.
pub fn save(tx: &mut dyn Tx, id: MatchId, version: i64, position: &Position) -> Result<()> {
    tx.execute(
        "INSERT INTO snapshots (match_id, version, state) SELECT id, $2, $3 FROM matches
         WHERE id = $1 ON CONFLICT DO NOTHING",
        params![id, version, position.seal()],
    )
    .map(drop)
}

/// The latest one that is no later than `version`, and its own version. The first has version 0.
pub fn latest(
    tx: &mut dyn Tx,
    id: MatchId,
    rules: &Rules,
    version: i64,
) -> Result<(i64, Position)> {
    let read = |row: &mut Row| Ok((row.int()?, rules.unseal_position(&row.text()?)?));
    if version >= EVERY {
        let sql = "SELECT version, state FROM snapshots WHERE match_id = $1 AND version <= $2
                   ORDER BY version DESC LIMIT 1";
        if let Some(found) = tx.first(sql, params![id, version], read)? {
            return Ok(found);
        }
    }
    let sql = "SELECT CAST(0 AS BIGINT), opening FROM setups WHERE match_id = $1";
    tx.first(sql, params![id], read)?.ok_or_else(|| Error::unreadable("first position"))
}
