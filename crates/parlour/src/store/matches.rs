//! The latest version of each match.

use std::sync::Arc;

use parlour_rules::{Position, Seats, catalog};
use serde_json::Value;

use super::tx::{Param, Row, json, params};
use super::{
    Error, Result, Tx, deal_counts, participants, quiz_marks, scores, steps, tournament_matches,
};
use crate::model::{Match, MatchId, Moment, RoomCode, Stage};

/// As many as the statements with `IN` have parameters.
const IDS_AT_ONCE: usize = 8;

/// Stores a new match. A conflict means that its room code is in use.
pub fn insert(tx: &mut dyn Tx, current: &Match, options: &Value, start: &Position) -> Result<()> {
    tx.guard(
        "INSERT INTO matches
           (id, game, version, stage, code, seating, in_lobby, awaited, moves, turn_began, due_at,
            created_at, state, moved_in, listed_by)
         SELECT $1, $2, $3, $4, $5, $6, $7, $8, 0, $9, $10, $11, $12, $3, $13
         WHERE NOT EXISTS (SELECT 1 FROM quizzes WHERE code = $5)
           AND NOT EXISTS (SELECT 1 FROM tournaments WHERE code = $5) ON CONFLICT DO NOTHING",
        params![
            current.id,
            current.rules.id,
            current.version,
            current.stage.as_str(),
            current.code.as_ref().map(RoomCode::as_str),
            json(&current.table),
            current.is_in_lobby(),
            current.awaited().bits(),
            current.turn_began,
            current.due_at(),
            current.created_at,
            current.position.seal(),
            current.table.listed.then_some(current.table.creator),
        ],
    )?;
    steps::set_up(tx, current.id, options, start)?;
    steps::append(tx, current)?;
    deal_counts::count(tx, start, current)?;
    participants::update(tx, None, current)
}

/// Stores the version after `earlier`. A conflict means that `earlier` is no longer the latest:
/// this check is the only lock on a match.
pub fn advance(tx: &mut dyn Tx, earlier: &Match, current: &Match) -> Result<()> {
    tx.put(
        "UPDATE matches SET version = $3, awaited = $4, moves = $5, turn_began = $6, state = $7,
           moved_in = $8, acted = $9
         WHERE id = $1 AND version = $2",
        params![
            current.id,
            earlier.version,
            current.version,
            current.awaited().bits(),
            current.moves,
            current.turn_began,
            current.position.seal(),
            current.moved_in,
            current.acted.bits(),
        ],
    )?;
    // Most moves change none of the rest, and so touch none of its indexes.
    if current.stage != earlier.stage
        || current.code != earlier.code
        || !Arc::ptr_eq(&current.table, &earlier.table)
    {
        let code = current.code.as_ref().map(RoomCode::as_str);
        tx.put(
            "UPDATE matches SET stage = $2, code = $3, seating = $4, in_lobby = $5, due_at = $6
             WHERE id = $1",
            params![
                current.id,
                current.stage.as_str(),
                code,
                json(&current.table),
                current.is_in_lobby(),
                current.due_at()
            ],
        )?;
        participants::update(tx, Some(earlier), current)?;
    } else if current.due_at() != earlier.due_at() {
        tx.put(
            "UPDATE matches SET due_at = $2 WHERE id = $1",
            params![current.id, current.due_at()],
        )?;
    }
    // Scores are public, and someone who plays alone beats nobody.
    let is_scored = earlier.stage.is_live() && current.table.seats.len() > 1;
    if let Some(outcome) = current.outcome().filter(|_| is_scored) {
        scores::record(tx, current, &outcome)?;
    }
    quiz_marks::record(tx, earlier, current)?;
    tournament_matches::report(tx, earlier, current)?;
    steps::append(tx, current)?;
    deal_counts::count(tx, &earlier.position, current)
}

/// What [`read`] reads, of the matches that meet a condition.
macro_rules! select_matches {
    ($condition:literal) => {
        concat!(
            "SELECT m.id, m.game, m.version, m.moved_in, m.stage, m.code, m.seating, m.state, m.moves,
                    m.acted, m.turn_began, m.created_at, s.at, s.changes, s.events, s.time_left
             FROM matches m JOIN steps s ON s.match_id = m.id AND s.version = m.version WHERE ",
            $condition
        )
    };
}

pub fn load(tx: &mut dyn Tx, id: MatchId) -> Result<Option<Match>> {
    let found = tx.first(select_matches!("m.id = $1"), params![id], read)?;
    found.map(|current| with_people(tx, current)).transpose()
}

/// The latest version of each match. Of one that is a move after the one `known`, the people are not
/// read again.
pub fn reload(tx: &mut dyn Tx, ids: &[MatchId], known: &[Arc<Match>]) -> Result<Vec<Match>> {
    let mut latest = Vec::new();
    for some in ids.chunks(IDS_AT_ONCE) {
        let sql = select_matches!("m.id IN ($1, $2, $3, $4, $5, $6, $7, $8)");
        for current in tx.all(sql, &ids_of(some, |&id| id), read)? {
            let is_one_move_on = |known: &&Arc<Match>| {
                (current.id, current.version) == (known.id, known.version + 1)
                    && current.step.changes.is_empty()
                    && current.table == known.table
            };
            latest.push(match known.iter().find(is_one_move_on) {
                Some(known) => Match {
                    people: known.people.clone(),
                    table_text: known.table_text.clone(),
                    ..current
                },
                None => with_people(tx, current)?,
            });
        }
    }
    Ok(latest)
}

/// Repeats ids as needed, so that one prepared statement serves any number of them.
fn ids_of<T>(some: &[T], id: impl Fn(&T) -> MatchId) -> Vec<Param<'static>> {
    some.iter().cycle().take(IDS_AT_ONCE).map(|one| id(one).into()).collect()
}

fn with_people(tx: &mut dyn Tx, current: Match) -> Result<Match> {
    Ok(Match { people: Arc::new(participants::of(tx, current.id)?), ..current })
}

fn read(row: &mut Row) -> Result<Match> {
    let id = row.parsed()?;
    let rules = catalog::find(&row.text()?).ok_or_else(|| Error::unreadable("game's name"))?;
    Ok(Match {
        id,
        rules,
        version: row.int()?,
        moved_in: row.int()?,
        stage: read_stage(row)?,
        code: row.optional(Row::parsed)?,
        table: row.json()?,
        people: Arc::default(),
        position: rules.unseal_position(&row.text()?)?,
        moves: row.int()?,
        acted: Seats::from_bits(row.int()? as u8),
        turn_began: row.moment()?,
        created_at: row.moment()?,
        step: steps::read(row, rules)?,
        messages: Default::default(),
        table_text: Default::default(),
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

pub fn load_all(tx: &mut dyn Tx, ids: impl IntoIterator<Item = MatchId>) -> Result<Vec<Match>> {
    ids.into_iter().filter_map(|id| load(tx, id).transpose()).collect()
}

/// The listed matches with an open seat, newest first: of each player's, the latest `most_each`.
pub fn lobby(
    tx: &mut dyn Tx,
    game: Option<&str>,
    most_each: usize,
    before: Option<MatchId>,
    limit: usize,
) -> Result<Vec<MatchId>> {
    tx.all(
        "SELECT m.id FROM matches m
         WHERE m.in_lobby = 1 AND m.id < $1 AND m.game = COALESCE($2, m.game) AND (
           SELECT o.id FROM matches o WHERE o.in_lobby = 1 AND o.listed_by = m.listed_by AND o.id > m.id
           ORDER BY o.id LIMIT 1 OFFSET $4) IS NULL
         ORDER BY m.id DESC LIMIT $3",
        params![bound(before), game, limit, most_each - 1],
        Row::parsed,
    )
}

/// For `id < $1`. `~` sorts after every id.
pub(super) fn bound(before: Option<impl ToString>) -> String {
    before.map_or("~".to_owned(), |id| id.to_string())
}

/// The matches with work due by `moment`, most urgent first.
pub fn due_by(tx: &mut dyn Tx, moment: Moment, limit: usize) -> Result<Vec<(MatchId, Moment)>> {
    let sql = "SELECT id, due_at FROM matches WHERE due_at <= $1 ORDER BY due_at LIMIT $2";
    tx.all(sql, params![moment, limit], |row| Ok((row.parsed()?, row.moment()?)))
}

/// How many matches of the Endpoints dialect are in progress, and how many moves they have had.
pub fn count_named(tx: &mut dyn Tx) -> Result<(i64, i64)> {
    // Each of them has a `due_at`, so its index leaves the finished ones unread.
    let counted = tx.first(
        "SELECT COUNT(*), CAST(COALESCE(SUM(m.moves), 0) AS BIGINT) FROM matches m
         WHERE m.due_at > 0 AND EXISTS (
           SELECT 1 FROM participants x JOIN players p ON p.id = x.player_id
           WHERE x.match_id = m.id AND p.kind = 'named')",
        &[],
        |row| Ok((row.int()?, row.int()?)),
    )?;
    Ok(counted.unwrap_or_default())
}

/// Those of the matches whose stored version is later than the one given.
pub fn later_than(tx: &mut dyn Tx, known: &[(MatchId, i64)]) -> Result<Vec<MatchId>> {
    let mut later = Vec::new();
    for some in known.chunks(IDS_AT_ONCE) {
        let ids = ids_of(some, |one| one.0);
        let sql = "SELECT id, version FROM matches WHERE id IN ($1, $2, $3, $4, $5, $6, $7, $8)";
        let stored = tx.all(sql, &ids, |row| Ok((row.parsed::<MatchId>()?, row.int()?)))?;
        later.extend(
            stored
                .into_iter()
                .filter(|&(id, version)| some.iter().any(|one| one.0 == id && one.1 < version))
                .map(|(id, _)| id),
        );
    }
    Ok(later)
}
