//! The history of each match, and how it was set up.

use parlour_rules::{Position, Rules};
use serde_json::Value;

use super::tx::{Row, json, params};
use super::{Error, Result, Tx, snapshots};
use crate::model::{Match, MatchId, Step};

/// Reads `at, changes, events, time_left`.
pub(super) fn read(row: &mut Row, rules: &Rules) -> Result<Step> {
    Ok(Step {
        at: row.moment()?,
        changes: row.optional(Row::json)?.unwrap_or_default(),
        events: row.optional(|row| Ok(rules.unseal_events(&row.text()?)?))?,
        time_left: row.optional(Row::json)?,
    })
}

pub(super) fn append(tx: &mut dyn Tx, current: &Match) -> Result<()> {
    let Step { at, changes, events, time_left } = &current.step;
    let changes = (!changes.is_empty()).then(|| json(changes));
    let events = events.as_ref().map(|events| events.seal());
    tx.put(
        "INSERT INTO steps (match_id, version, at, changes, events, time_left)
         VALUES ($1, $2, $3, $4, $5, $6)",
        params![current.id, current.version, *at, changes, events, time_left.as_ref().map(json)],
    )?;
    if snapshots::is_due(current.version) {
        snapshots::save(tx, current.id, current.version, &current.position)?;
    }
    Ok(())
}

/// The steps that led to the versions `after + 1` to `through`, oldest first.
pub fn between(
    tx: &mut dyn Tx,
    id: MatchId,
    rules: &Rules,
    after: i64,
    through: i64,
) -> Result<Vec<Step>> {
    tx.all(
        "SELECT at, changes, events, time_left FROM steps
         WHERE match_id = $1 AND version > $2 AND version <= $3 ORDER BY version",
        params![id, after, through],
        |row| read(row, rules),
    )
}

pub(super) fn set_up(
    tx: &mut dyn Tx,
    id: MatchId,
    options: &Value,
    start: &Position,
) -> Result<()> {
    let sql = "INSERT INTO setups (match_id, options, opening) VALUES ($1, $2, $3)";
    tx.execute(sql, params![id, json(options), start.seal()]).map(drop)
}

/// The options as the creator gave them. They may hold answers.
pub fn options(tx: &mut dyn Tx, id: MatchId) -> Result<Value> {
    let options =
        tx.first("SELECT options FROM setups WHERE match_id = $1", params![id], Row::json)?;
    options.ok_or_else(|| Error::unreadable("set of options"))
}
