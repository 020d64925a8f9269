//! The latest version of each match.

use std::sync::Arc;

use parlour_rules::{Position, catalog};
use serde_json::Value;

use super::tx::{Row, json, params};
use super::{Error, Result, Tx, participants, steps};
use crate::model::{Match, MatchId, Moment, RoomCode, Stage};

/// Stores a new match. A conflict means that its room code is in use.
pub fn insert(tx: &mut dyn Tx, current: &Match, options: &Value, opening: &Position) -> Result<()> {
    tx.guard(
        "INSERT INTO matches
           (id, game, version, stage, code, seating, to_act, turn_began, due_at, created_at, state)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING",
        params![
            current.id,
            current.rules.id,
            current.version,
            current.stage.as_str(),
            current.code.as_ref().map(RoomCode::as_str),
            json(&current.table),
            current.to_act().bits(),
            current.turn_began,
            current.due_at(),
            current.created_at,
            current.position.seal(),
        ],
    )?;
    steps::set_up(tx, current.id, options, opening)?;
    steps::append(tx, current)?;
    participants::update(tx, None, current)
}

/// Stores the version after `earlier`. A conflict means that `earlier` is no longer the latest:
/// this check is the only lock on a match.
pub fn advance(tx: &mut dyn Tx, earlier: &Match, current: &Match) -> Result<()> {
    tx.guard(
        "UPDATE matches SET version = $3, to_act = $4, turn_began = $5, due_at = $6, state = $7
         WHERE id = $1 AND version = $2",
        params![
            current.id,
            earlier.version,
            current.version,
            current.to_act().bits(),
            current.turn_began,
            current.due_at(),
            current.position.seal(),
        ],
    )?;
    // Most moves change none of these, and so touch none of their indexes.
    if current.stage != earlier.stage
        || current.code != earlier.code
        || current.table != earlier.table
    {
        let code = current.code.as_ref().map(RoomCode::as_str);
        tx.execute(
            "UPDATE matches SET stage = $2, code = $3, seating = $4 WHERE id = $1",
            params![current.id, current.stage.as_str(), code, json(&current.table)],
        )?;
        participants::update(tx, Some(earlier), current)?;
    }
    steps::append(tx, current)
}

pub fn load(tx: &mut dyn Tx, id: MatchId) -> Result<Option<Match>> {
    let found = tx.first(
        "SELECT m.game, m.version, m.stage, m.code, m.seating, m.state, m.turn_began, m.created_at,
                s.at, s.changes, s.events
         FROM matches m JOIN steps s ON s.match_id = m.id AND s.version = m.version
         WHERE m.id = $1",
        params![id],
        |row| read(row, id),
    )?;
    found
        .map(|current| Ok(Match { people: Arc::new(participants::of(tx, id)?), ..current }))
        .transpose()
}

fn read(row: &mut Row, id: MatchId) -> Result<Match> {
    let rules = catalog::find(&row.text()?).ok_or_else(|| Error::unreadable("game's name"))?;
    Ok(Match {
        id,
        rules,
        version: row.int()?,
        stage: read_stage(row)?,
        code: row.optional(Row::parsed)?,
        table: row.json()?,
        people: Arc::default(),
        position: rules.unseal_position(&row.text()?)?,
        turn_began: row.moment()?,
        created_at: row.moment()?,
        step: steps::read(row, rules)?,
    })
}

fn read_stage(row: &mut Row) -> Result<Stage> {
    let name = row.text()?;
    let stage = Stage::ALL.into_iter().find(|stage| stage.as_str() == name);
    stage.ok_or_else(|| Error::unreadable("stage"))
}

pub fn by_code(tx: &mut dyn Tx, code: &RoomCode) -> Result<Option<MatchId>> {
    tx.first("SELECT id FROM matches WHERE code = $1", params![code.as_str()], Row::parsed)
}

/// The matches with work due by `moment`, most urgent first.
pub fn due_by(tx: &mut dyn Tx, moment: Moment, limit: usize) -> Result<Vec<(MatchId, Moment)>> {
    let sql = "SELECT id, due_at FROM matches WHERE due_at <= $1 ORDER BY due_at LIMIT $2";
    tx.all(sql, params![moment, limit], |row| Ok((row.parsed()?, row.moment()?)))
}
