//! Each match's analysis, once someone has asked for it. The column `mistakes` holds all of it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::tx::{Row, json, params};
use super::{Result, Tx};
use crate::model::MatchId;

pub fn find<T: DeserializeOwned>(tx: &mut dyn Tx, id: MatchId, method: i64) -> Result<Option<T>> {
    let sql = "SELECT mistakes FROM reviews WHERE match_id = $1 AND method = $2";
    tx.first(sql, params![id, method], Row::json)
}

/// Does nothing if the match is no longer there.
pub fn save(tx: &mut dyn Tx, id: MatchId, method: i64, analysis: &impl Serialize) -> Result<()> {
    tx.execute(
        "INSERT INTO reviews (match_id, method, mistakes) SELECT id, $2, $3 FROM matches WHERE id = $1
         ON CONFLICT (match_id) DO UPDATE SET method = $2, mistakes = $3",
        params![id, method, json(analysis)],
    )
    .map(drop)
}
