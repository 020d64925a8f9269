//! The daily puzzles, and the players' streaks.

use jiff::civil::Date;

use super::tx::{Row, params};
use super::{Result, Tx};
use crate::model::{PlayerId, QuizId, Terms};

pub struct Streak {
    pub last_day: Date,
    pub days: i64,
    pub best: i64,
}

pub(super) fn key(language: &str, day: Date) -> String {
    format!("{language} {day}")
}

/// That day's quiz, if anyone has played it, and how many have.
pub fn find(tx: &mut dyn Tx, language: &str, day: Date) -> Result<Option<(QuizId, i64)>> {
    let sql = "SELECT id, issued FROM quizzes WHERE daily = $1";
    tx.first(sql, params![key(language, day)], |row| Ok((row.parsed()?, row.int()?)))
}

/// Of the days that are still kept.
pub fn earlier_terms(tx: &mut dyn Tx, language: &str) -> Result<Vec<Terms>> {
    tx.all(
        "SELECT t.terms FROM quizzes q JOIN quiz_terms t ON t.quiz_id = q.id
         WHERE q.daily > $1 AND q.daily < $2",
        params![format!("{language} "), format!("{language} ~")],
        Row::json,
    )
}

/// Each total that someone has finished with, and how many have.
pub fn totals(tx: &mut dyn Tx, quiz: QuizId) -> Result<Vec<(u32, i64)>> {
    let sql = "SELECT points, COUNT(*) FROM quiz_participants WHERE quiz_id = $1 AND finished = 1
               GROUP BY points";
    tx.all(sql, params![quiz], |row| Ok((row.int()? as u32, row.int()?)))
}

pub fn streak(tx: &mut dyn Tx, player: PlayerId) -> Result<Option<Streak>> {
    let sql = "SELECT last_day, days, best FROM streaks WHERE player_id = $1";
    tx.first(sql, params![player], |row| {
        Ok(Streak { last_day: row.parsed()?, days: row.int()?, best: row.int()? })
    })
}

/// A day counts once, in however many languages it is played.
pub(super) fn extend_streak(tx: &mut dyn Tx, player: PlayerId, day: Date) -> Result<()> {
    let earlier = streak(tx, player)?;
    let is_unbroken = |earlier: &&Streak| day.yesterday().is_ok_and(|it| it == earlier.last_day);
    let days = 1 + earlier.as_ref().filter(is_unbroken).map_or(0, |earlier| earlier.days);
    let best = days.max(earlier.map_or(0, |earlier| earlier.best));
    tx.execute(
        "INSERT INTO streaks (player_id, last_day, days, best) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id) DO UPDATE SET last_day = $2, days = $3, best = $4
         WHERE streaks.last_day < $2",
        params![player, day.to_string(), days, best],
    )
    .map(drop)
}
