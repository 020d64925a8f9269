//! People's own puzzles.

use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::Puzzle;

use super::tx::{Row, json, params};
use super::{Error, Result, Tx};
use crate::model::{PackId, PlayerId};

/// The puzzles in a stored part.
pub const PART: usize = 100;

#[derive(Clone)]
pub struct Pack {
    pub id: PackId,
    /// Nothing for the operator's.
    pub owner: Option<PlayerId>,
    pub name: String,
    pub alphabet: &'static Alphabet,
    pub size: usize,
    pub bytes: usize,
    pub shuffled: bool,
    pub dealt: usize,
    pub share_token: Option<String>,
    pub version: i64,
}

/// Puzzles in their stored form, which is made before the transaction begins.
pub struct Parts(Vec<String>);

impl Parts {
    pub fn of(puzzles: &[Puzzle]) -> Parts {
        Parts(puzzles.chunks(PART).map(|part| json(&part)).collect())
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(String::len).sum()
    }
}

macro_rules! select {
    ($rest:literal) => {
        concat!("SELECT id, owner_id, name, language, size, bytes, shuffled, dealt, share_token, version FROM packs ", $rest)
    };
}

fn read(row: &mut Row) -> Result<Pack> {
    Ok(Pack {
        id: row.parsed()?,
        owner: row.optional(Row::parsed)?,
        name: row.text()?,
        alphabet: Alphabet::find(&row.text()?).ok_or_else(|| Error::unreadable("language"))?,
        size: row.int()? as usize,
        bytes: row.int()? as usize,
        shuffled: row.flag()?,
        dealt: row.int()? as usize,
        share_token: row.optional(Row::text)?,
        version: row.int()?,
    })
}

pub fn by_id(tx: &mut dyn Tx, id: PackId) -> Result<Option<Pack>> {
    tx.first(select!("WHERE id = $1"), params![id], read)
}

pub fn by_share_token(tx: &mut dyn Tx, token: &str) -> Result<Option<Pack>> {
    tx.first(select!("WHERE share_token = $1"), params![token], read)
}

/// Newest first. With no owner, the operator's.
pub fn owned_by(tx: &mut dyn Tx, owner: Option<PlayerId>) -> Result<Vec<Pack>> {
    match owner {
        Some(owner) => {
            tx.all(select!("WHERE owner_id = $1 ORDER BY id DESC"), params![owner], read)
        }
        None => tx.all(select!("WHERE owner_id IS NULL ORDER BY id DESC"), &[], read),
    }
}

/// Stores version 1, or the version after the stored one. Anything else is a conflict.
pub fn save(tx: &mut dyn Tx, pack: &Pack, parts: Option<&Parts>) -> Result<()> {
    let Pack { id, owner, size, bytes, shuffled, dealt, version, .. } = *pack;
    let values = params![
        id,
        owner,
        pack.name.as_str(),
        pack.alphabet.tag,
        size,
        bytes,
        shuffled,
        dealt,
        pack.share_token.as_deref(),
        version
    ];
    let sql = match version {
        1 => "INSERT INTO packs (id, owner_id, name, language, size, bytes, shuffled, dealt, share_token, version)
              VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        _ => "UPDATE packs SET owner_id = $2, name = $3, language = $4, size = $5, bytes = $6, shuffled = $7,
                dealt = $8, share_token = $9, version = $10 WHERE id = $1 AND version + 1 = $10",
    };
    tx.guard(sql, values)?;
    let Some(Parts(parts)) = parts else { return Ok(()) };
    tx.execute("DELETE FROM pack_parts WHERE pack_id = $1", params![id])?;
    for (number, part) in parts.iter().enumerate() {
        tx.execute(
            "INSERT INTO pack_parts (pack_id, part, puzzles) VALUES ($1, $2, $3)",
            params![id, number, part.as_str()],
        )?;
    }
    Ok(())
}

pub fn note_dealt(tx: &mut dyn Tx, id: PackId, count: usize) -> Result<()> {
    tx.execute("UPDATE packs SET dealt = dealt + $2 WHERE id = $1", params![id, count]).map(drop)
}

/// It raises their versions, so that a save under way cannot put the old owner back.
pub fn change_owner(tx: &mut dyn Tx, from: PlayerId, to: PlayerId) -> Result<()> {
    let sql = "UPDATE packs SET owner_id = $2, version = version + 1 WHERE owner_id = $1";
    tx.execute(sql, params![from, to]).map(drop)
}

pub fn remove(tx: &mut dyn Tx, id: PackId) -> Result<()> {
    tx.execute("DELETE FROM packs WHERE id = $1", params![id]).map(drop)
}

/// `None` unless the pack is still at `version`.
pub fn part(
    tx: &mut dyn Tx,
    id: PackId,
    version: i64,
    number: usize,
) -> Result<Option<Vec<Puzzle>>> {
    tx.first(
        "SELECT x.puzzles FROM pack_parts x JOIN packs p ON p.id = x.pack_id
         WHERE x.pack_id = $1 AND p.version = $2 AND x.part = $3",
        params![id, version, number],
        Row::json,
    )
}

/// A conflict means that the pack has shrunk meanwhile.
pub fn puzzles_at(tx: &mut dyn Tx, id: PackId, places: &[usize]) -> Result<Vec<Puzzle>> {
    let at = |&place: &usize| {
        let sql = "SELECT puzzles FROM pack_parts WHERE pack_id = $1 AND part = $2";
        let part = tx.first(sql, params![id, place / PART], Row::json::<Vec<Puzzle>>)?;
        part.and_then(|part| part.into_iter().nth(place % PART)).ok_or(Error::Conflict)
    };
    places.iter().map(at).collect()
}
