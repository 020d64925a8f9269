//! Players and their tokens.

use super::tx::{Row, params};
use super::{Result, Tx};
use crate::model::{Moment, Name, Player, PlayerId};

/// The columns that [`read`] takes, from `players p`.
macro_rules! player_columns {
    () => {
        "p.id, p.name"
    };
}
pub(super) use player_columns;

pub(super) fn read(row: &mut Row) -> Result<Player> {
    Ok(Player { id: row.parsed()?, name: Name::stored(row.text()?), guest: true })
}

pub fn insert(tx: &mut dyn Tx, player: &Player, now: Moment) -> Result<()> {
    let sql = "INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)";
    tx.execute(sql, params![player.id, player.name.as_str(), now]).map(drop)
}

pub fn rename(tx: &mut dyn Tx, id: PlayerId, name: &Name) -> Result<()> {
    tx.execute("UPDATE players SET name = $2 WHERE id = $1", params![id, name.as_str()]).map(drop)
}

pub fn add_token(tx: &mut dyn Tx, player: PlayerId, hash: &str, now: Moment) -> Result<()> {
    let sql = "INSERT INTO tokens (hash, player_id, created_at) VALUES ($1, $2, $3)";
    tx.execute(sql, params![hash, player, now]).map(drop)
}

pub fn by_token(tx: &mut dyn Tx, hash: &str) -> Result<Option<Player>> {
    let sql = concat!(
        "SELECT ",
        player_columns!(),
        " FROM tokens t JOIN players p ON p.id = t.player_id WHERE t.hash = $1"
    );
    tx.first(sql, params![hash], read)
}
