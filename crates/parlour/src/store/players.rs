//! Guests and accounts.

use super::tx::{Row, params};
use super::{Error, Result, Tx, quiz_participants, quizzes, tournament_entrants, tournaments};
use crate::model::{Kind, Moment, Name, Player, PlayerId};
use crate::wording::Language;

/// The columns that [`read`] takes, from `players p`.
macro_rules! player_columns {
    () => {
        "p.id, p.name, p.kind, p.bot"
    };
}
pub(super) use player_columns;

/// What [`read_record`] takes.
macro_rules! select_records {
    ($rest:literal) => {
        concat!(
            "SELECT ",
            player_columns!(),
            ", screen_name, password, created_at, banned, operator, name_held, language, screen_language
               FROM players p ",
            $rest
        )
    };
}

/// All that is kept of a player. It holds a hash, so it has no `Serialize`.
pub struct Record {
    pub player: Player,
    pub screen_name: Option<Name>,
    pub password: Option<String>,
    pub created_at: Moment,
    pub banned: bool,
    /// Whether they have been promoted.
    pub operator: bool,
    pub name_held: bool,
    pub languages: Languages,
}

#[derive(Clone, Copy, Default)]
pub struct Languages {
    /// What they have chosen.
    pub own: Option<Language>,
    /// That of the page from which they last hosted.
    pub screen: Option<Language>,
}

impl Languages {
    pub fn of_screens(self) -> Option<Language> {
        self.screen.or(self.own)
    }
}

pub(super) fn read(row: &mut Row) -> Result<Player> {
    let (id, name, kind) = (row.parsed()?, read_name(row)?, row.text()?);
    let kind = Kind::ALL.into_iter().find(|known| known.as_str() == kind);
    let kind = kind.ok_or_else(|| Error::unreadable("kind of player"))?;
    Ok(Player { id, name, kind, bot: row.flag()? })
}

pub(super) fn read_name(row: &mut Row) -> Result<Name> {
    row.text().map(Name::stored)
}

fn read_record(row: &mut Row) -> Result<Record> {
    Ok(Record {
        player: read(row)?,
        screen_name: row.optional(read_name)?,
        password: row.optional(Row::text)?,
        created_at: row.moment()?,
        banned: row.flag()?,
        operator: row.flag()?,
        name_held: row.flag()?,
        languages: Languages { own: read_language(row)?, screen: read_language(row)? },
    })
}

/// `None` too for one that this build does not have.
fn read_language(row: &mut Row) -> Result<Option<Language>> {
    Ok(row.optional(Row::text)?.and_then(|tag| Language::find(&tag)))
}

/// A conflict means that the name is taken.
pub fn insert(tx: &mut dyn Tx, player: &Player, now: Moment) -> Result<()> {
    tx.guard(
        "INSERT INTO players (id, kind, name, name_key, created_at, seen_at, bot)
         VALUES ($1, $2, $3, $4, $5, $5, $6) ON CONFLICT DO NOTHING",
        params![
            player.id,
            player.kind.as_str(),
            player.name.as_str(),
            name_key(player),
            now,
            player.bot
        ],
    )
}

/// Changes the name and kind of a player whose kind is `was`. A conflict means that the name is
/// taken, or that the kind has changed meanwhile.
pub fn update(tx: &mut dyn Tx, player: &Player, was: Kind) -> Result<()> {
    tx.guard(
        "UPDATE players SET kind = $2, name = $3, name_key = $4 WHERE id = $1 AND kind = $5
         AND NOT EXISTS (SELECT 1 FROM players o WHERE o.name_key = $4 AND o.kind = $2 AND o.id <> $1)",
        params![player.id, player.kind.as_str(), player.name.as_str(), name_key(player), was.as_str()],
    )
}

fn name_key(player: &Player) -> Option<String> {
    player.kind.is_registered().then(|| player.name.key())
}

pub fn set_screen_name(tx: &mut dyn Tx, id: PlayerId, name: Option<&Name>) -> Result<()> {
    let sql = "UPDATE players SET screen_name = $2 WHERE id = $1";
    tx.execute(sql, params![id, name.map(Name::as_str)]).map(drop)
}

/// Their big screens then follow it too.
pub fn set_language(tx: &mut dyn Tx, id: PlayerId, language: Option<Language>) -> Result<()> {
    let sql = "UPDATE players SET language = $2, screen_language = NULL WHERE id = $1";
    tx.execute(sql, params![id, language.map(Language::tag)]).map(drop)
}

pub fn set_screen_language(
    tx: &mut dyn Tx,
    id: PlayerId,
    language: Option<Language>,
) -> Result<()> {
    let sql = "UPDATE players SET screen_language = $2 WHERE id = $1";
    tx.execute(sql, params![id, language.map(Language::tag)]).map(drop)
}

pub fn set_bot(tx: &mut dyn Tx, id: PlayerId, bot: bool) -> Result<()> {
    tx.execute("UPDATE players SET bot = $2 WHERE id = $1", params![id, bot])?;
    tournaments::touch(tx, id)
}

pub fn set_password(tx: &mut dyn Tx, id: PlayerId, hash: &str) -> Result<()> {
    tx.execute("UPDATE players SET password = $2 WHERE id = $1", params![id, hash]).map(drop)
}

/// Says whether that changed anything, as the next two do.
pub fn set_banned(tx: &mut dyn Tx, id: PlayerId, banned: bool) -> Result<bool> {
    let sql = "UPDATE players SET banned = $2 WHERE id = $1 AND banned <> $2";
    let has_changed = tx.execute(sql, params![id, banned])? > 0;
    tournaments::touch(tx, id).map(|()| has_changed)
}

pub fn set_operator(tx: &mut dyn Tx, id: PlayerId, operator: bool) -> Result<bool> {
    let sql = "UPDATE players SET operator = $2 WHERE id = $1 AND operator <> $2";
    Ok(tx.execute(sql, params![id, operator])? > 0)
}

pub fn set_name_held(tx: &mut dyn Tx, id: PlayerId, held: bool) -> Result<bool> {
    let sql = "UPDATE players SET name_held = $2 WHERE id = $1 AND name_held <> $2";
    Ok(tx.execute(sql, params![id, held])? > 0)
}

/// A conflict means that an operator holds the player's name. Locks their row.
pub fn require_own_choice_of_name(tx: &mut dyn Tx, id: PlayerId) -> Result<()> {
    tx.guard("UPDATE players SET name_held = 0 WHERE id = $1 AND name_held = 0", params![id])
}

pub fn by_id(tx: &mut dyn Tx, id: PlayerId) -> Result<Option<Record>> {
    tx.first(select_records!("WHERE id = $1"), params![id], read_record)
}

pub fn by_name(tx: &mut dyn Tx, kind: Kind, name: &Name) -> Result<Option<Record>> {
    let sql = select_records!("WHERE name_key = $1 AND kind = $2");
    tx.first(sql, params![name.key(), kind.as_str()], read_record)
}

/// Everyone who has not been deleted, newest first.
pub fn list(tx: &mut dyn Tx, before: Option<PlayerId>, limit: usize) -> Result<Vec<Record>> {
    let sql = select_records!("WHERE id < $1 AND kind <> 'deleted' ORDER BY id DESC LIMIT $2");
    tx.all(sql, params![super::matches::bound(before), limit], read_record)
}

/// Those of the players who have been deleted or banned.
pub fn gone(tx: &mut dyn Tx, ids: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let mut gone = Vec::new();
    for &id in ids {
        if by_id(tx, id)?.is_none_or(|found| found.banned || found.player.kind == Kind::Deleted) {
            gone.push(id);
        }
    }
    Ok(gone)
}

/// Locks the player's row until the transaction ends. A conflict means that they are gone.
pub fn lock(tx: &mut dyn Tx, id: PlayerId) -> Result<()> {
    let sql = "UPDATE players SET banned = 0 WHERE id = $1 AND banned = 0 AND kind <> 'deleted'";
    tx.guard(sql, params![id])
}

/// Leaves only a nameless seat in other people's matches and scores.
pub fn erase(tx: &mut dyn Tx, id: PlayerId) -> Result<()> {
    for sql in [
        "UPDATE players SET kind = 'deleted', name = 'Deleted player', name_key = NULL,
           screen_name = NULL, password = NULL, bot = 0, operator = 0, name_held = 0,
           language = NULL, screen_language = NULL WHERE id = $1",
        "DELETE FROM tokens WHERE player_id = $1",
        "DELETE FROM receipts WHERE player_id = $1",
        "DELETE FROM met WHERE player_id = $1",
        "DELETE FROM standings WHERE player_id = $1",
        "DELETE FROM mailboxes WHERE player_id = $1",
        "DELETE FROM outbox WHERE player_id = $1",
        "DELETE FROM links WHERE player_id = $1",
        "DELETE FROM packs WHERE owner_id = $1",
        "DELETE FROM streaks WHERE player_id = $1",
    ] {
        tx.execute(sql, params![id])?;
    }
    for quiz in quizzes::hosted_by(tx, id, Moment::EPOCH)? {
        quizzes::condemn(tx, quiz)?;
    }
    quiz_participants::forget(tx, id)?;
    tournament_entrants::forget(tx, id)?;
    super::expiry::drop_orphans(tx, id)
}
