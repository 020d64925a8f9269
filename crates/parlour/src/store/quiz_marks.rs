//! How each puzzle of a quiz went for each participant.

use parlour_rules::{Mark, Marking, PuzzleOutcome};

use super::tx::{Row, json, params};
use super::{Result, Tx, daily};
use crate::model::{Match, QuizId};

pub struct Line {
    pub participant: i64,
    /// The puzzle's place in the quiz.
    pub place: usize,
    pub mark: Mark,
    pub wrong_solves: Vec<String>,
}

/// A part of the transaction of every step of an attempt. Most letters write nothing.
pub(super) fn record(tx: &mut dyn Tx, earlier: &Match, current: &Match) -> Result<()> {
    let Some(quiz) = current.table.attempt_at().filter(|_| current.changes_marks_of(earlier))
    else {
        return Ok(());
    };
    let Some((now, before)) = current.position.progress().zip(earlier.position.progress()) else {
        return Ok(());
    };
    let last_points = now.marks.last().map_or(0, |mark| mark.points);
    let played = now.marks.iter().filter(|mark| mark.outcome != PuzzleOutcome::Unplayed).count();
    let is_over = !current.stage.is_live();
    let number = tx.first(
        "UPDATE quiz_participants SET marked = $2, points = $3, last_points = $4, finished = $5,
           played = $6, revision = revision + 1 WHERE match_id = $1 RETURNING number",
        params![current.id, now.marks.len(), now.points(), last_points, is_over, played],
        Row::int,
    )?;
    let Some((number, Marking { slot, mark, wrong_solves })) = number.zip(now.since(&before))
    else {
        return Ok(());
    };
    match quiz.daily {
        Some((day, _)) if mark.outcome == PuzzleOutcome::Solved => {
            daily::extend_streak(tx, current.table.creator, day)
        }
        Some(_) => Ok(()),
        None => tx.guard(
            "INSERT INTO quiz_marks (quiz_id, number, place, mark, wrong_solves)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (quiz_id, number, place) DO UPDATE SET mark = $4, wrong_solves = $5",
            params![quiz.id, number, quiz.place_of(slot), json(&mark), json(&wrong_solves)],
        ),
    }
}

/// How many characters [`of`] would read.
pub fn size(tx: &mut dyn Tx, quiz: QuizId) -> Result<usize> {
    let sql = "SELECT CAST(COALESCE(SUM(LENGTH(mark) + LENGTH(wrong_solves)), 0) AS BIGINT)
               FROM quiz_marks WHERE quiz_id = $1";
    Ok(tx.first(sql, params![quiz], Row::int)?.unwrap_or(0) as usize)
}

pub fn of(tx: &mut dyn Tx, quiz: QuizId) -> Result<Vec<Line>> {
    let sql = "SELECT number, place, mark, wrong_solves FROM quiz_marks WHERE quiz_id = $1";
    tx.all(sql, params![quiz], |row| {
        let (participant, place) = (row.int()?, row.int()? as usize);
        Ok(Line { participant, place, mark: row.json()?, wrong_solves: row.json()? })
    })
}
