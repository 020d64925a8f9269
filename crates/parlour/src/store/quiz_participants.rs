//! Who is in each quiz, and which matches are theirs.

use super::players::read_name;
use super::tx::{Row, params};
use super::{Error, Result, Tx};
use crate::model::{Match, MatchId, Name, Participant, PlayerId, Quiz, QuizId};
use crate::quiz::{Edit, MOST_PEOPLE};

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT number, name, listed, player_id, match_id, practice_id, attempts, may_retry,
                    move_code, move_until, marked, played, points, last_points, finished, revision
             FROM quiz_participants ",
            $rest
        )
    };
}

fn read(row: &mut Row) -> Result<Participant> {
    Ok(Participant {
        number: row.int()?,
        name: read_name(row)?,
        listed: row.flag()?,
        player: row.optional(Row::parsed)?,
        attempt: row.optional(Row::parsed)?,
        practice: row.optional(Row::parsed)?,
        attempts: row.int()?,
        may_retry: row.flag()?,
        move_code: row.optional(Row::text)?.zip(row.optional(Row::moment)?),
        marked: row.int()? as usize,
        played: row.int()? as usize,
        points: row.int()? as u32,
        last_points: row.int()? as u32,
        finished: row.flag()?,
        revision: row.int()?,
    })
}

pub(super) fn of(tx: &mut dyn Tx, quiz: QuizId) -> Result<Vec<Participant>> {
    tx.all(select!("WHERE quiz_id = $1 ORDER BY number"), params![quiz], read)
}

pub fn find(tx: &mut dyn Tx, quiz: QuizId, player: PlayerId) -> Result<Option<Participant>> {
    tx.first(select!("WHERE quiz_id = $1 AND player_id = $2"), params![quiz, player], read)
}

pub fn live_attempts(tx: &mut dyn Tx, quiz: QuizId) -> Result<Vec<MatchId>> {
    let sql = "SELECT match_id FROM quiz_participants
               WHERE quiz_id = $1 AND finished = 0 AND match_id IS NOT NULL";
    tx.all(sql, params![quiz], Row::parsed)
}

/// A conflict means that the name is taken, or that the quiz is full. The caller holds the quiz.
pub fn insert(tx: &mut dyn Tx, quiz: &Quiz, one: &Participant) -> Result<()> {
    let is_hosted = quiz.terms.day.is_none();
    if is_hosted && one.number > MOST_PEOPLE as i64 {
        let sql = "SELECT COUNT(*) FROM quiz_participants WHERE quiz_id = $1";
        if tx.first(sql, params![quiz.id], Row::int)? >= Some(MOST_PEOPLE as i64) {
            return Err(Error::Conflict);
        }
    }
    let key = is_hosted.then(|| one.name.key());
    tx.guard(
        "INSERT INTO quiz_participants (quiz_id, number, name, name_key, listed)
         VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        params![quiz.id, one.number, one.name.as_str(), key, one.listed],
    )
}

/// Makes `first` the participant's attempt, in place of any other. A conflict means that someone
/// else has begun one under this name, or this player under another. The caller holds the quiz.
pub fn begin_attempt(
    tx: &mut dyn Tx,
    quiz: QuizId,
    one: &Participant,
    first: &Match,
) -> Result<()> {
    drop_work(tx, quiz, one.number)?;
    let marked = first.position.progress().map_or(0, |progress| progress.marks.len());
    tx.guard(
        "UPDATE quiz_participants SET player_id = $4, match_id = $5, attempts = attempts + 1,
           may_retry = 0, marked = $6, played = 0, points = 0, last_points = 0, finished = 0,
           revision = revision + 1
         WHERE quiz_id = $1 AND number = $2 AND attempts = $3 AND COALESCE(player_id, $4) = $4
           AND NOT EXISTS (SELECT 1 FROM quiz_participants o
                           WHERE o.player_id = $4 AND o.quiz_id = $1 AND o.number <> $2)",
        params![quiz, one.number, one.attempts, first.table.creator, first.id, marked],
    )
}

/// Only the latest practice is kept. A conflict means that the participant has changed meanwhile.
pub fn begin_practice(tx: &mut dyn Tx, quiz: QuizId, one: &Participant, id: MatchId) -> Result<()> {
    tx.guard(
        "UPDATE quiz_participants SET practice_id = $4, revision = revision + 1
         WHERE quiz_id = $1 AND number = $2 AND revision = $3",
        params![quiz, one.number, one.revision, id],
    )?;
    tx.execute("DELETE FROM matches WHERE id = $1", params![one.practice]).map(drop)
}

/// Spends the move code. A conflict means that it has gone, or that the player has joined meanwhile.
pub fn hand_over(tx: &mut dyn Tx, quiz: QuizId, one: &Participant, to: PlayerId) -> Result<()> {
    let code = one.move_code.as_ref().map(|(code, _)| code.as_str());
    tx.guard(
        "UPDATE quiz_participants SET player_id = $4, move_code = NULL, move_until = NULL,
           revision = revision + 1
         WHERE quiz_id = $1 AND number = $2 AND move_code = $3
           AND NOT EXISTS (SELECT 1 FROM quiz_participants o WHERE o.player_id = $4 AND o.quiz_id = $1)",
        params![quiz, one.number, code, to],
    )?;
    let sql = "DELETE FROM matches WHERE id IN (
                 SELECT practice_id FROM quiz_participants WHERE quiz_id = $1 AND number = $2)";
    tx.execute(sql, params![quiz, one.number]).map(drop)
}

/// A conflict means that a newcomer has taken the name. The caller holds the quiz at `next`.
pub fn edit(tx: &mut dyn Tx, next: &Quiz, number: i64, edit: &Edit) -> Result<()> {
    let quiz = next.id;
    match edit {
        Edit::Enlist(name) => {
            super::quizzes::hold(tx, next, 1)?;
            insert(tx, next, &Participant::new(number, name.clone(), true))
        }
        Edit::Unlist => tx.guard(
            "DELETE FROM quiz_participants WHERE quiz_id = $1 AND number = $2 AND attempts = 0",
            params![quiz, number],
        ),
        Edit::Rename(name) => tx.guard(
            "UPDATE quiz_participants SET name = $3, name_key = $4 WHERE quiz_id = $1 AND number = $2
             AND NOT EXISTS (SELECT 1 FROM quiz_participants o
                             WHERE o.quiz_id = $1 AND o.name_key = $4 AND o.number <> $2)",
            params![quiz, number, name.as_str(), name.key()],
        ),
        Edit::AllowRetry => tx.guard(
            "UPDATE quiz_participants SET may_retry = 1 WHERE quiz_id = $1 AND number = $2",
            params![quiz, number],
        ),
        Edit::Move(code, until) => tx.guard(
            "UPDATE quiz_participants SET move_code = $3, move_until = $4
             WHERE quiz_id = $1 AND number = $2",
            params![quiz, number, code.as_str(), *until],
        ),
        Edit::Remove => {
            drop_work(tx, quiz, number)?;
            let freed = tx.execute(
                "UPDATE quiz_participants SET player_id = NULL, attempts = 0, may_retry = 0,
                   move_code = NULL, move_until = NULL, marked = 0, points = 0, last_points = 0,
                   played = 0, finished = 0, revision = revision + 1
                 WHERE quiz_id = $1 AND number = $2 AND listed = 1",
                params![quiz, number],
            )?;
            if freed == 0 { delete(tx, quiz, number) } else { Ok(()) }
        }
    }
}

pub(super) fn delete(tx: &mut dyn Tx, quiz: QuizId, number: i64) -> Result<()> {
    drop_work(tx, quiz, number)?;
    let sql = "DELETE FROM quiz_participants WHERE quiz_id = $1 AND number = $2";
    tx.execute(sql, params![quiz, number]).map(drop)
}

/// For the operator: replaces every name that the player typed, and gives the quizzes that changed.
pub fn rename(tx: &mut dyn Tx, player: PlayerId, name: &Name) -> Result<Vec<QuizId>> {
    let sql = "SELECT quiz_id FROM quiz_participants
               WHERE player_id = $1 AND listed = 0 AND name_key IS NOT NULL";
    let quizzes: Vec<QuizId> = tx.all(sql, params![player], Row::parsed)?;
    for &quiz in &quizzes {
        for name in (1..=MOST_PEOPLE as u32).map(|number| name.numbered(number)) {
            let changed = tx.execute(
                "UPDATE quiz_participants SET name = $3, name_key = $4, revision = revision + 1
                 WHERE quiz_id = $1 AND player_id = $2 AND NOT EXISTS (
                   SELECT 1 FROM quiz_participants o WHERE o.quiz_id = $1 AND o.name_key = $4
                     AND o.number <> quiz_participants.number)",
                params![quiz, player, name.as_str(), name.key()],
            )?;
            if changed > 0 {
                break;
            }
        }
    }
    Ok(quizzes)
}

/// For a player who is being deleted. A host keeps the marks, so that nobody can wipe a bad one
/// and start again, but no name that the player typed.
pub(super) fn forget(tx: &mut dyn Tx, player: PlayerId) -> Result<()> {
    for sql in [
        "DELETE FROM quiz_participants WHERE player_id = $1 AND name_key IS NULL",
        "UPDATE quiz_participants SET name = 'Deleted player ' || CAST(number AS TEXT), name_key = NULL
         WHERE player_id = $1 AND listed = 0",
        "UPDATE quiz_participants SET player_id = NULL, may_retry = 0, move_code = NULL,
           move_until = NULL, finished = 1, revision = revision + 1 WHERE player_id = $1",
    ] {
        tx.execute(sql, params![player])?;
    }
    Ok(())
}

/// Deletes the participant's matches and marks. The matches go first, as a move locks them first.
fn drop_work(tx: &mut dyn Tx, quiz: QuizId, number: i64) -> Result<()> {
    for sql in [
        "DELETE FROM matches WHERE id IN (
           SELECT match_id FROM quiz_participants WHERE quiz_id = $1 AND number = $2
           UNION SELECT practice_id FROM quiz_participants WHERE quiz_id = $1 AND number = $2)",
        "DELETE FROM quiz_marks WHERE quiz_id = $1 AND number = $2",
    ] {
        tx.execute(sql, params![quiz, number])?;
    }
    Ok(())
}
