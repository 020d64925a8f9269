//! Mail that is yet to be sent, and a day's record of what was.

use serde::{Deserialize, Serialize};

use super::tx::{Row, json, params};
use super::{Result, Tx};
use crate::model::{DAY, MatchId, Moment, PlayerId};

/// The JSON form is stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Letter {
    Confirmation,
    Reset,
    Turn { id: MatchId },
    Invitation { id: MatchId },
    Reminder,
}

#[derive(Clone)]
pub struct Queued {
    pub topic: String,
    pub player: PlayerId,
    pub letter: Letter,
    pub stamp: String,
    /// With the one that has just begun.
    pub attempts: i64,
    pub created_at: Moment,
}

impl Letter {
    pub fn kind(self) -> &'static str {
        match self {
            Letter::Confirmation => "confirmation",
            Letter::Reset => "reset",
            Letter::Turn { .. } => "turn",
            Letter::Invitation { .. } => "invitation",
            Letter::Reminder => "reminder",
        }
    }

    /// Whether only those who are subscribed get it.
    pub fn is_optional(self) -> bool {
        !matches!(self, Letter::Confirmation | Letter::Reset)
    }

    /// `about` is the player, and for a confirmation the recipient before them.
    pub fn topic(self, about: impl std::fmt::Display) -> String {
        match self {
            Letter::Turn { id } | Letter::Invitation { id } => {
                format!("{} {about} {id}", self.kind())
            }
            _ => format!("{} {about}", self.kind()),
        }
    }
}

/// Queues a letter, if the player has a mailbox. One that is being sent keeps its lease, so that
/// two on a topic are never on their way at once.
pub fn post(
    tx: &mut dyn Tx,
    topic: &str,
    player: PlayerId,
    letter: Letter,
    due_at: Moment,
) -> Result<()> {
    tx.execute(
        "INSERT INTO outbox (topic, player_id, letter, stamp, attempts, due_at, created_at)
         SELECT $1, player_id, $3, $4, 0, $5, $5 FROM mailboxes WHERE player_id = $2
         ON CONFLICT (topic) DO UPDATE SET player_id = $2, stamp = $4, created_at = $5,
           due_at = CASE WHEN outbox.due_at > $5 THEN outbox.due_at ELSE $5 END",
        params![topic, player, json(&letter), hex::encode(rand::random::<[u8; 16]>()), due_at],
    )
    .map(drop)
}

pub fn withdraw(tx: &mut dyn Tx, topic: &str) -> Result<()> {
    tx.execute("DELETE FROM outbox WHERE topic = $1", params![topic]).map(drop)
}

pub fn has_due(tx: &mut dyn Tx, now: Moment) -> Result<bool> {
    Ok(!tx.query("SELECT due_at FROM outbox WHERE due_at <= $1 LIMIT 1", params![now])?.is_empty())
}

/// Takes the most urgent letter, which no other node gets before `until`.
pub fn lease(tx: &mut dyn Tx, now: Moment, until: Moment) -> Result<Option<Queued>> {
    tx.first(
        "UPDATE outbox SET due_at = $2, attempts = attempts + 1
         WHERE due_at <= $1
           AND topic = (SELECT topic FROM outbox WHERE due_at <= $1 ORDER BY due_at LIMIT 1)
         RETURNING topic, player_id, letter, stamp, attempts, created_at",
        params![now, until],
        |row| {
            Ok(Queued {
                topic: row.text()?,
                player: row.parsed()?,
                letter: row.json()?,
                stamp: row.text()?,
                attempts: row.int()?,
                created_at: row.moment()?,
            })
        },
    )
}

/// Keeps a letter that is still being sent from other nodes.
pub fn renew_lease(tx: &mut dyn Tx, queued: &Queued, until: Moment) -> Result<()> {
    let sql = "UPDATE outbox SET due_at = $3 WHERE topic = $1 AND attempts = $2";
    tx.execute(sql, params![queued.topic.as_str(), queued.attempts, until]).map(drop)
}

/// It is too early for a letter that has not failed. It counts as new, and as due from `now`.
pub fn postpone(tx: &mut dyn Tx, queued: &Queued, now: Moment, until: Moment) -> Result<()> {
    let sql = "UPDATE outbox SET due_at = $4, created_at = $3, attempts = 0 WHERE topic = $1 AND stamp = $2";
    match tx.execute(sql, params![queued.topic.as_str(), queued.stamp.as_str(), now, until])? {
        0 => finish(tx, queued),
        _ => Ok(()),
    }
}

/// Moves a letter that was due by `now`, and is not being sent.
pub fn reschedule(tx: &mut dyn Tx, topic: &str, now: Moment, due_at: Moment) -> Result<()> {
    let sql =
        "UPDATE outbox SET due_at = $3 WHERE topic = $1 AND attempts = 0 AND created_at <= $2";
    tx.execute(sql, params![topic, now, due_at]).map(drop)
}

/// Whose letters have a topic that begins so, and when each is first tried.
pub fn waiting(tx: &mut dyn Tx, start: &str) -> Result<Vec<(PlayerId, Moment)>> {
    tx.all(
        "SELECT player_id, CASE WHEN attempts = 0 THEN due_at ELSE created_at END FROM outbox
         WHERE topic >= $1 AND topic < $2",
        params![start, format!("{start}~")],
        |row| Ok((row.parsed()?, row.moment()?)),
    )
}

/// After a failure.
pub fn put_off(tx: &mut dyn Tx, queued: &Queued, due_at: Moment) -> Result<()> {
    let sql = "UPDATE outbox SET due_at = $2 WHERE topic = $1 AND created_at <= $2";
    tx.execute(sql, params![queued.topic.as_str(), due_at]).map(drop)
}

/// Removes a letter. One that has replaced it meanwhile is freed from its lease.
pub fn finish(tx: &mut dyn Tx, queued: &Queued) -> Result<()> {
    let topic = queued.topic.as_str();
    let sql = "DELETE FROM outbox WHERE topic = $1 AND stamp = $2";
    if tx.execute(sql, params![topic, queued.stamp.as_str()])? == 0 {
        let sql = "UPDATE outbox SET due_at = created_at, attempts = 0 WHERE topic = $1 AND attempts = $2";
        tx.execute(sql, params![topic, queued.attempts])?;
    }
    Ok(())
}

pub fn note_sent(tx: &mut dyn Tx, queued: &Queued, recipient: &str, now: Moment) -> Result<()> {
    tx.execute(
        "INSERT INTO sent_mail (stamp, recipient, kind, at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        params![queued.stamp.as_str(), recipient, queued.letter.kind(), now],
    )
    .map(drop)
}

/// How many letters of this kind the recipient got in the last 24 hours.
pub fn sent_to(tx: &mut dyn Tx, recipient: &str, letter: Letter, now: Moment) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM sent_mail WHERE recipient = $1 AND kind = $2 AND at > $3";
    Ok(tx.first(sql, params![recipient, letter.kind(), now - DAY], Row::int)?.unwrap_or(0))
}

pub fn last_sent_to(tx: &mut dyn Tx, recipient: &str, letter: Letter) -> Result<Option<Moment>> {
    let sql =
        "SELECT at FROM sent_mail WHERE recipient = $1 AND kind = $2 ORDER BY at DESC LIMIT 1";
    tx.first(sql, params![recipient, letter.kind()], Row::moment)
}

pub fn sent_in_all(tx: &mut dyn Tx, now: Moment) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM sent_mail WHERE at > $1";
    Ok(tx.first(sql, params![now - DAY], Row::int)?.unwrap_or(0))
}

pub fn forget_sent(tx: &mut dyn Tx, now: Moment) -> Result<()> {
    tx.execute("DELETE FROM sent_mail WHERE at <= $1", params![now - DAY]).map(drop)
}

pub fn count(tx: &mut dyn Tx) -> Result<i64> {
    Ok(tx.first("SELECT COUNT(*) FROM outbox", &[], Row::int)?.unwrap_or(0))
}
