//! The hashes of sessions' and programs' tokens.

use super::players::{self, player_columns};
use super::tx::{Row, params};
use super::{Result, Tx};
use crate::model::{Moment, Name, Player, PlayerId, TokenId};

/// A token made for a program.
#[derive(Clone)]
pub struct Labelled {
    pub id: TokenId,
    pub label: Name,
    pub created_at: Moment,
}

pub fn add_session(tx: &mut dyn Tx, player: PlayerId, hash: &str, now: Moment) -> Result<()> {
    let sql = "INSERT INTO tokens (hash, player_id, created_at, used_at) VALUES ($1, $2, $3, $3)";
    tx.execute(sql, params![hash, player, now]).map(drop)
}

pub fn add_labelled(tx: &mut dyn Tx, player: PlayerId, hash: &str, token: &Labelled) -> Result<()> {
    let sql = "INSERT INTO tokens (hash, player_id, id, label, created_at, used_at) VALUES ($1, $2, $3, $4, $5, $5)";
    tx.execute(sql, params![hash, player, token.id, token.label.as_str(), token.created_at])
        .map(drop)
}

/// What a token stands for.
pub struct Owner {
    pub player: Player,
    pub used_at: Moment,
    pub banned: bool,
    /// Whether this session was opened by an operator's link.
    pub has_used_link: bool,
    /// A program's token never is, since it is handed to other people's code.
    pub is_operator: bool,
}

pub fn owner(tx: &mut dyn Tx, hash: &str) -> Result<Option<Owner>> {
    let sql = concat!(
        "SELECT ",
        player_columns!(),
        ", t.used_at, p.banned, t.operator, CASE WHEN t.id IS NULL THEN p.operator ELSE t.operator END
         FROM tokens t JOIN players p ON p.id = t.player_id WHERE t.hash = $1"
    );
    tx.first(sql, params![hash], |row| {
        let (player, used_at, banned) = (players::read(row)?, row.moment()?, row.flag()?);
        let (has_used_link, is_promoted) = (row.flag()?, row.flag()?);
        Ok(Owner {
            player,
            used_at,
            banned,
            has_used_link,
            is_operator: has_used_link || is_promoted,
        })
    })
}

pub fn make_operators(tx: &mut dyn Tx, hash: &str) -> Result<()> {
    tx.guard("UPDATE tokens SET operator = 1 WHERE hash = $1", params![hash])
}

/// Those who have a session that an operator's link opened.
pub fn operators(tx: &mut dyn Tx) -> Result<Vec<PlayerId>> {
    tx.all("SELECT DISTINCT player_id FROM tokens WHERE operator = 1", &[], Row::parsed)
}

/// Says whether the player had such a session.
pub fn demote(tx: &mut dyn Tx, player: PlayerId) -> Result<bool> {
    let sql = "UPDATE tokens SET operator = 0 WHERE player_id = $1 AND operator = 1";
    Ok(tx.execute(sql, params![player])? > 0)
}

pub fn touch(tx: &mut dyn Tx, hash: &str, player: PlayerId, now: Moment) -> Result<()> {
    tx.execute("UPDATE players SET seen_at = $2 WHERE id = $1", params![player, now])?;
    tx.execute("UPDATE tokens SET used_at = $2 WHERE hash = $1", params![hash, now]).map(drop)
}

pub fn labelled(tx: &mut dyn Tx, player: PlayerId) -> Result<Vec<Labelled>> {
    tx.all(
        "SELECT id, label, created_at FROM tokens WHERE player_id = $1 AND id IS NOT NULL ORDER BY id",
        params![player],
        |row| Ok(Labelled { id: row.parsed()?, label: players::read_name(row)?, created_at: row.moment()? }),
    )
}

pub fn revoke(tx: &mut dyn Tx, hash: &str) -> Result<()> {
    tx.execute("DELETE FROM tokens WHERE hash = $1", params![hash]).map(drop)
}

/// Whether the player had such a token.
pub fn revoke_labelled(tx: &mut dyn Tx, player: PlayerId, id: TokenId) -> Result<bool> {
    Ok(tx.execute("DELETE FROM tokens WHERE player_id = $1 AND id = $2", params![player, id])? > 0)
}

pub fn revoke_all_labelled(tx: &mut dyn Tx, player: PlayerId) -> Result<()> {
    let sql = "DELETE FROM tokens WHERE player_id = $1 AND id IS NOT NULL";
    tx.execute(sql, params![player]).map(drop)
}

pub fn revoke_other_sessions(tx: &mut dyn Tx, player: PlayerId, kept_hash: &str) -> Result<()> {
    let sql = "DELETE FROM tokens WHERE player_id = $1 AND id IS NULL AND hash <> $2";
    tx.execute(sql, params![player, kept_hash]).map(drop)
}

pub fn revoke_all(tx: &mut dyn Tx, player: PlayerId) -> Result<()> {
    tx.execute("DELETE FROM tokens WHERE player_id = $1", params![player]).map(drop)
}
