//! People's own puzzles.

use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::Puzzle;

use super::tx::{Row, json, params};
use super::{Error, Result, Tx};
use crate::model::{PackId, PlayerId, Rotation};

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
    /// This and `first_due` repeat what its [`Rotation`] says, so that a list need not read that.
    pub shown: usize,
    pub first_due: usize,
    pub share_token: Option<String>,
    /// Rises with every change by its owner, and never by play.
    pub version: i64,
    /// Rises only when the puzzles are replaced.
    pub edition: i64,
}

impl Pack {
    /// Where the next match starts, from 1. In a shuffled pack, that is how far the pass has come.
    pub fn next(&self) -> usize {
        1 + if self.shuffled { self.shown % self.size } else { self.first_due }
    }

    pub fn follow(&mut self, rotation: &Rotation) {
        (self.shown, self.first_due) = (rotation.in_pass(), rotation.first_in_order());
    }
}

/// Puzzles in their stored form, which is made before the transaction begins.
#[derive(Default)]
pub struct Parts(Vec<String>);

impl Parts {
    /// Every part but the last has [`PART`] puzzles.
    pub fn push(&mut self, part: &[Puzzle]) {
        self.0.push(json(&part));
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(String::len).sum()
    }
}

macro_rules! select {
    ($rest:literal) => {
        concat!("SELECT id, owner_id, name, language, size, bytes, shuffled, shown, first_due, share_token, version, edition FROM packs ", $rest)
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
        shown: row.int()? as usize,
        first_due: row.int()? as usize,
        share_token: row.optional(Row::text)?,
        version: row.int()?,
        edition: row.int()?,
    })
}

pub fn by_id(tx: &mut dyn Tx, id: PackId) -> Result<Option<Pack>> {
    tx.first(select!("WHERE id = $1"), params![id], read)
}

/// The pack, which nobody else can change until the transaction ends.
pub fn lock(tx: &mut dyn Tx, id: PackId) -> Result<Option<Pack>> {
    tx.execute("UPDATE packs SET version = version WHERE id = $1", params![id])?;
    by_id(tx, id)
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
/// What the pack has shown is stored apart, by `rotations`.
pub fn save(tx: &mut dyn Tx, pack: &Pack, parts: Option<&Parts>) -> Result<()> {
    let Pack { id, owner, size, bytes, shuffled, edition, version, .. } = *pack;
    let values = params![
        id,
        owner,
        pack.name.as_str(),
        pack.alphabet.tag,
        size,
        bytes,
        shuffled,
        edition,
        pack.share_token.as_deref(),
        version
    ];
    let sql = match version {
        1 => "INSERT INTO packs (id, owner_id, name, language, size, bytes, shuffled, edition, share_token, version, shown)
              VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 0)",
        _ => "UPDATE packs SET owner_id = $2, name = $3, language = $4, size = $5, bytes = $6, shuffled = $7,
                edition = $8, share_token = $9, version = $10 WHERE id = $1 AND version + 1 = $10",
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

pub fn change_owner(tx: &mut dyn Tx, from: PlayerId, to: PlayerId) -> Result<()> {
    let sql = "UPDATE packs SET owner_id = $2, version = version + 1 WHERE owner_id = $1";
    tx.execute(sql, params![from, to]).map(drop)
}

pub fn remove(tx: &mut dyn Tx, id: PackId) -> Result<()> {
    tx.execute("DELETE FROM packs WHERE id = $1", params![id]).map(drop)
}

/// `None` unless the pack is still at `version`.
pub fn part_of_version(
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

/// `None` unless the pack's puzzles are still those of `edition`.
pub fn part(
    tx: &mut dyn Tx,
    id: PackId,
    edition: i64,
    number: usize,
) -> Result<Option<Vec<Puzzle>>> {
    tx.first(
        "SELECT x.puzzles FROM pack_parts x JOIN packs p ON p.id = x.pack_id
         WHERE x.pack_id = $1 AND p.edition = $2 AND x.part = $3",
        params![id, edition, number],
        Row::json,
    )
}

/// A conflict means that the edition has been replaced.
pub fn puzzles_at(
    tx: &mut dyn Tx,
    id: PackId,
    edition: i64,
    places: &[usize],
) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for neighbours in places.chunk_by(|one, other| one / PART == other / PART) {
        let part = part(tx, id, edition, neighbours[0] / PART)?.ok_or(Error::Conflict)?;
        for place in neighbours {
            puzzles.push(part.get(place % PART).ok_or(Error::Conflict)?.clone());
        }
    }
    Ok(puzzles)
}

/// Where the pack has this puzzle, or else one with its answer. It is searched only if the puzzle
/// is not at `guess`. A conflict means that the edition has been replaced.
pub fn place_of(
    tx: &mut dyn Tx,
    id: PackId,
    edition: i64,
    puzzle: &Puzzle,
    guess: Option<usize>,
) -> Result<Option<usize>> {
    if let Some(place) = guess
        && let Some(part) = part(tx, id, edition, place / PART)?
        && part.get(place % PART) == Some(puzzle)
    {
        return Ok(guess);
    }
    for text in [json(puzzle), format!("\"answer\":{}", json(&puzzle.answer))] {
        // The two databases share no function that finds text, but both can replace it.
        let sql = "SELECT part FROM pack_parts WHERE pack_id = $1
                     AND REPLACE(puzzles, $2, '') <> puzzles ORDER BY part LIMIT 1";
        let Some(number) = tx.first(sql, params![id, text], Row::int)? else { continue };
        let part = part(tx, id, edition, number as usize)?.ok_or(Error::Conflict)?;
        let at = part.iter().position(|other| other == puzzle);
        let at = at.or_else(|| part.iter().position(|other| other.answer == puzzle.answer));
        return Ok(at.map(|at| number as usize * PART + at));
    }
    Ok(None)
}
