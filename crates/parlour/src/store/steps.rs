//! The history of each match, and the opening from which it replays.

use parlour_rules::{Position, Rules};
use serde_json::Value;

use super::tx::{Row, json, params};
use super::{Error, Result, Tx, deal_counts};
use crate::model::{Match, MatchId, Step};

/// Reads `at, changes, events`.
pub(super) fn read(row: &mut Row, rules: &Rules) -> Result<Step> {
    Ok(Step {
        at: row.moment()?,
        changes: row.optional(Row::json)?.unwrap_or_default(),
        events: row.optional(|row| Ok(rules.unseal_events(&row.text()?)?))?,
    })
}

pub(super) fn append(tx: &mut dyn Tx, current: &Match) -> Result<()> {
    let Step { at, changes, events } = &current.step;
    let changes = (!changes.is_empty()).then(|| json(changes));
    let events = events.as_ref().map(|events| events.seal());
    tx.execute(
        "INSERT INTO steps (match_id, version, at, changes, events) VALUES ($1, $2, $3, $4, $5)",
        params![current.id, current.version, *at, changes, events],
    )?;
    deal_counts::count(tx, current)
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
        "SELECT at, changes, events FROM steps
         WHERE match_id = $1 AND version > $2 AND version <= $3 ORDER BY version",
        params![id, after, through],
        |row| read(row, rules),
    )
}

pub(super) fn set_up(
    tx: &mut dyn Tx,
    id: MatchId,
    options: &Value,
    opening: &Position,
) -> Result<()> {
    let sql = "INSERT INTO setups (match_id, options, opening) VALUES ($1, $2, $3)";
    tx.execute(sql, params![id, json(options), opening.seal()]).map(drop)
}

pub fn opening(tx: &mut dyn Tx, id: MatchId, rules: &Rules) -> Result<Position> {
    let sql = "SELECT opening FROM setups WHERE match_id = $1";
    let sealed = tx.first(sql, params![id], Row::text)?;
    Ok(rules.unseal_position(&sealed.ok_or_else(|| Error::unreadable("opening"))?)?)
}

/// The options as the creator gave them. They may hold answers.
pub fn options(tx: &mut dyn Tx, id: MatchId) -> Result<Value> {
    let options =
        tx.first("SELECT options FROM setups WHERE match_id = $1", params![id], Row::json)?;
    options.ok_or_else(|| Error::unreadable("set of options"))
}
