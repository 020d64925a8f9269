//! The latest version of each tournament.

use std::sync::Arc;

use super::tx::{Row, json, params};
use super::{Error, Result, Tx, tournament_entrants};
use crate::model::tournament::Tournament;
use crate::model::{Moment, PlayerId, RoomCode, TournamentId};

/// Each failed reading means that a step was stored during it.
const READINGS: usize = 20;

/// A conflict means that its room code is in use.
pub fn insert(tx: &mut dyn Tx, first: &Tournament) -> Result<()> {
    tx.guard(
        "INSERT INTO tournaments
           (id, host_id, code, version, terms, progress, live, in_lobby, round, entrants, due_at, created_at)
         SELECT $1, $2, $3, $4, $5, $6, 1, $7, 0, 0, $8, $9
         WHERE NOT EXISTS (SELECT 1 FROM matches WHERE code = $3)
           AND NOT EXISTS (SELECT 1 FROM quizzes WHERE code = $3) ON CONFLICT DO NOTHING",
        params![
            first.id,
            first.host,
            first.code.as_ref().map(RoomCode::as_str),
            first.version,
            json(&first.terms),
            json(&first.progress),
            first.terms.listed,
            first.due_at(),
            first.created_at,
        ],
    )
}

/// Stores the version after `earlier`. A conflict means that `earlier` is no longer the latest.
pub fn advance(tx: &mut dyn Tx, earlier: &Tournament, next: &Tournament) -> Result<()> {
    tournament_entrants::lock_newcomers(tx, earlier, next)?;
    let is_live = next.progress.stage.is_live();
    tx.guard(
        "UPDATE tournaments SET version = $3, code = $4, progress = $5, live = $6, in_lobby = $7,
           round = $8, entrants = $9, due_at = $10
         WHERE id = $1 AND version = $2",
        params![
            next.id,
            earlier.version,
            next.version,
            next.code.as_ref().map(RoomCode::as_str),
            json(&next.progress),
            is_live,
            is_live && next.terms.listed,
            next.rounds.len(),
            next.field().len(),
            next.due_at(),
        ],
    )?;
    for (number, round) in next.rounds.iter().enumerate() {
        if earlier.rounds.get(number).is_none_or(|before| !Arc::ptr_eq(before, round)) {
            tx.execute(
                "INSERT INTO tournament_rounds (tournament_id, round, pairings) VALUES ($1, $2, $3)
                 ON CONFLICT (tournament_id, round) DO UPDATE SET pairings = $3",
                params![next.id, number, json(round)],
            )?;
        }
    }
    tournament_entrants::update(tx, earlier, next)
}

/// A read is no snapshot, so it reads again if the version has moved meanwhile.
pub fn load(tx: &mut dyn Tx, id: TournamentId) -> Result<Option<Tournament>> {
    for _ in 0..READINGS {
        let Some(mut current) = without_parts(tx, id)? else { return Ok(None) };
        current.entrants = Arc::new(tournament_entrants::of(tx, id)?);
        let sql = "SELECT pairings FROM tournament_rounds WHERE tournament_id = $1 ORDER BY round";
        current.rounds = tx.all(sql, params![id], Row::json)?;
        if version(tx, id)? == Some(current.version) {
            return Ok(Some(current));
        }
    }
    Err(Error::Conflict)
}

pub fn version(tx: &mut dyn Tx, id: TournamentId) -> Result<Option<i64>> {
    tx.first("SELECT version FROM tournaments WHERE id = $1", params![id], Row::int)
}

fn without_parts(tx: &mut dyn Tx, id: TournamentId) -> Result<Option<Tournament>> {
    tx.first(
        "SELECT t.version, h.id, t.code, t.terms, t.progress, t.created_at FROM tournaments t
         LEFT JOIN players h ON h.id = t.host_id AND h.banned = 0 WHERE t.id = $1",
        params![id],
        |row| {
            Ok(Tournament {
                id,
                version: row.int()?,
                host: row.optional(Row::parsed)?,
                code: row.optional(Row::parsed)?,
                terms: row.json()?,
                progress: row.json()?,
                entrants: Arc::default(),
                rounds: Vec::new(),
                created_at: row.moment()?,
                message: Default::default(),
            })
        },
    )
}

pub fn by_code(tx: &mut dyn Tx, code: &RoomCode) -> Result<Option<TournamentId>> {
    tx.first("SELECT id FROM tournaments WHERE code = $1", params![code.as_str()], Row::parsed)
}

pub fn count_live(tx: &mut dyn Tx, host: PlayerId) -> Result<usize> {
    let sql = "SELECT COUNT(*) FROM tournaments WHERE host_id = $1 AND live = 1";
    Ok(tx.first(sql, params![host], Row::int)?.unwrap_or(0) as usize)
}

/// Those with work due by `moment`, or with a match that has ended and is not yet counted.
pub fn due_by(tx: &mut dyn Tx, moment: Moment) -> Result<Vec<(TournamentId, Moment)>> {
    tx.all(
        "SELECT id, due_at FROM tournaments WHERE due_at <= $1
         UNION SELECT tournament_id, 0 FROM tournament_matches WHERE uncounted = 1",
        params![moment],
        |row| Ok((row.parsed()?, row.moment()?)),
    )
}

/// Has every tournament of this host or entrant read again and attended to, since they have changed.
pub fn touch(tx: &mut dyn Tx, player: PlayerId) -> Result<()> {
    tx.execute(
        "UPDATE tournaments SET version = version + 1, due_at = 0 WHERE id IN (
           SELECT id FROM tournaments WHERE host_id = $1
           UNION SELECT tournament_id FROM tournament_entrants WHERE player_id = $1)",
        params![player],
    )
    .map(drop)
}

/// After a [`touch`] that has turned out to change nothing.
pub fn restore_due_at(tx: &mut dyn Tx, current: &Tournament) -> Result<()> {
    let sql = "UPDATE tournaments SET due_at = $3 WHERE id = $1 AND version = $2 AND due_at = 0";
    tx.execute(sql, params![current.id, current.version, current.due_at()]).map(drop)
}

/// With no `to`, those that are not over will end.
pub fn change_host(tx: &mut dyn Tx, from: PlayerId, to: Option<PlayerId>) -> Result<()> {
    touch(tx, from)?;
    tx.execute("UPDATE tournaments SET host_id = $2 WHERE host_id = $1", params![from, to])
        .map(drop)
}

/// Deletes up to `limit` matches of one tournament that nobody is left in, and then the tournament.
/// Returns false if there is no such tournament.
pub fn purge_deserted(tx: &mut dyn Tx, limit: usize) -> Result<bool> {
    let deserted: Option<TournamentId> = tx.first(
        "SELECT id FROM tournaments t WHERE host_id IS NULL AND live = 0 AND NOT EXISTS (
           SELECT 1 FROM tournament_entrants WHERE tournament_id = t.id AND player_id IS NOT NULL)
         LIMIT 1",
        &[],
        Row::parsed,
    )?;
    let Some(id) = deserted else { return Ok(false) };
    let deleted = tx.execute(
        "DELETE FROM matches WHERE id IN (SELECT match_id FROM tournament_matches
           WHERE tournament_id = $1 AND match_id IS NOT NULL LIMIT $2)",
        params![id, limit],
    )?;
    if deleted == 0 {
        tx.execute("DELETE FROM tournaments WHERE id = $1", params![id])?;
    }
    Ok(true)
}
