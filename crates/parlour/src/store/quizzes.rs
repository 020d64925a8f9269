//! The latest version of each quiz. One that has expired is never found.

use std::sync::Arc;

use super::tx::{Row, json, params};
use super::{Result, Tx, quiz_participants};
use crate::model::{Moment, Now, PlayerId, Quiz, QuizId, RoomCode, Run};

/// A conflict means that its room code is in use, or that its day has a puzzle already.
pub fn insert(tx: &mut dyn Tx, quiz: &Quiz) -> Result<()> {
    let code = quiz.code.as_ref().map(RoomCode::as_str);
    tx.guard(
        "INSERT INTO quizzes
           (id, host_id, code, daily, version, run, issued, closes_at, created_at, expires_at)
         SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10
         WHERE NOT EXISTS (SELECT 1 FROM matches WHERE code = $3)
           AND NOT EXISTS (SELECT 1 FROM tournaments WHERE code = $3) ON CONFLICT DO NOTHING",
        params![
            quiz.id,
            quiz.host,
            code,
            quiz.terms.day.map(|day| super::daily::key(quiz.terms.alphabet.tag, day)),
            quiz.version,
            json(&quiz.run),
            quiz.issued,
            quiz.run.pending_close(),
            quiz.created_at,
            quiz.expires_at,
        ],
    )?;
    let sql = "INSERT INTO quiz_terms (quiz_id, terms) VALUES ($1, $2)";
    tx.execute(sql, params![quiz.id, json(&quiz.terms)])?;
    quiz.participants.iter().try_for_each(|one| quiz_participants::insert(tx, quiz, one))
}

/// Stores the version after `earlier`. A conflict means that `earlier` is no longer the latest.
pub fn advance(tx: &mut dyn Tx, earlier: &Quiz, next: &Quiz) -> Result<()> {
    let run = &next.run;
    let due_at = if run.owes_cue { Some(Moment::EPOCH) } else { run.deadline };
    tx.guard(
        "UPDATE quizzes SET version = $3, run = $4, due_at = $5, closes_at = $6, expires_at = $7
         WHERE id = $1 AND version = $2",
        params![
            next.id,
            earlier.version,
            next.version,
            json(run),
            due_at,
            run.pending_close(),
            next.expires_at
        ],
    )
}

/// Holds the quiz at this version until the transaction ends, so that a step which follows sees
/// whoever joins in it. Gives a new participant's number.
pub fn hold(tx: &mut dyn Tx, quiz: &Quiz, newcomers: usize) -> Result<i64> {
    let sql =
        "UPDATE quizzes SET issued = issued + $3 WHERE id = $1 AND version = $2 RETURNING issued";
    tx.first(sql, params![quiz.id, quiz.version, newcomers], Row::int)?
        .ok_or(super::Error::Conflict)
}

pub fn load(tx: &mut dyn Tx, id: QuizId, now: Moment) -> Result<Option<Quiz>> {
    let found = tx.first(
        "SELECT q.version, q.host_id, q.code, t.terms, q.run, q.issued, q.created_at, q.expires_at
         FROM quizzes q JOIN quiz_terms t ON t.quiz_id = q.id WHERE q.id = $1 AND q.expires_at > $2",
        params![id, now],
        |row| {
            Ok(Quiz {
                id,
                version: row.int()?,
                host: row.optional(Row::parsed)?,
                code: row.optional(Row::parsed)?,
                terms: row.json()?,
                run: row.json()?,
                participants: Arc::default(),
                issued: row.int()?,
                created_at: row.moment()?,
                expires_at: row.moment()?,
                message: Default::default(),
            })
        },
    )?;
    match found {
        Some(quiz) if quiz.terms.day.is_none() => {
            Ok(Some(Quiz { participants: Arc::new(quiz_participants::of(tx, id)?), ..quiz }))
        }
        other => Ok(other),
    }
}

pub fn run(tx: &mut dyn Tx, id: QuizId, now: Moment) -> Result<Option<Run>> {
    let sql = "SELECT run FROM quizzes WHERE id = $1 AND expires_at > $2";
    tx.first(sql, params![id, now], Row::json)
}

pub fn is_host(tx: &mut dyn Tx, id: QuizId, player: PlayerId, now: Moment) -> Result<bool> {
    let sql = "SELECT version FROM quizzes WHERE id = $1 AND host_id = $2 AND expires_at > $3";
    Ok(tx.first(sql, params![id, player, now], Row::int)?.is_some())
}

pub fn by_code(tx: &mut dyn Tx, code: &RoomCode, now: Moment) -> Result<Option<QuizId>> {
    let sql = "SELECT id FROM quizzes WHERE code = $1 AND expires_at > $2";
    tx.first(sql, params![code.as_str(), now], Row::parsed)
}

/// Newest first.
pub fn hosted_by(tx: &mut dyn Tx, host: PlayerId, now: Moment) -> Result<Vec<QuizId>> {
    let sql = "SELECT id FROM quizzes WHERE host_id = $1 AND expires_at > $2 ORDER BY id DESC";
    tx.all(sql, params![host, now], Row::parsed)
}

pub fn change_host(tx: &mut dyn Tx, from: PlayerId, to: PlayerId) -> Result<()> {
    let sql = "UPDATE quizzes SET host_id = $2, version = version + 1 WHERE host_id = $1";
    tx.execute(sql, params![from, to]).map(drop)
}

/// The quizzes with work due by these readings of the two clocks.
pub fn due_by(tx: &mut dyn Tx, by: Now, now: Moment) -> Result<Vec<(QuizId, Run)>> {
    tx.all(
        "SELECT id, run FROM quizzes WHERE due_at <= $1 AND expires_at > $3
         UNION SELECT id, run FROM quizzes WHERE closes_at <= $2 AND expires_at > $3",
        params![by.play, by.wall, now],
        |row| Ok((row.parsed()?, row.json()?)),
    )
}

/// From now on the quiz is not found, and no step or join that has read it can be stored.
pub fn condemn(tx: &mut dyn Tx, id: QuizId) -> Result<()> {
    let sql =
        "UPDATE quizzes SET expires_at = 0, version = version + 1, host_id = NULL, code = NULL,
                 due_at = NULL, closes_at = NULL WHERE id = $1";
    tx.execute(sql, params![id]).map(drop)
}

pub fn first_expired(tx: &mut dyn Tx, now: Moment) -> Result<Option<QuizId>> {
    tx.first("SELECT id FROM quizzes WHERE expires_at <= $1 LIMIT 1", params![now], Row::parsed)
}

/// Deletes up to `limit` participants with all that they did, and the quiz after the last of them.
/// Says whether it is gone.
pub fn purge(tx: &mut dyn Tx, id: QuizId, limit: usize) -> Result<bool> {
    let sql = "SELECT number FROM quiz_participants WHERE quiz_id = $1 LIMIT $2";
    let numbers = tx.all(sql, params![id, limit], Row::int)?;
    numbers.iter().try_for_each(|&number| quiz_participants::delete(tx, id, number))?;
    if numbers.len() < limit {
        tx.execute("DELETE FROM quizzes WHERE id = $1", params![id])?;
    }
    Ok(numbers.len() < limit)
}
