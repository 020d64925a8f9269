//! What each pack has shown. It has a version of its own, so play and edits never spoil each other.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use sha2::{Digest, Sha256};

use super::tx::params;
use super::{Error, Result, Tx};
use crate::model::{PackId, Rotation};

/// A rotation as it was read, and perhaps changed since.
pub struct Stored {
    pub rotation: Rotation,
    pub is_shuffled: bool,
    /// Of the puzzles to which its places refer.
    pub edition: i64,
    pack: PackId,
    version: i64,
}

/// `None` if there is no such pack.
pub fn load(tx: &mut dyn Tx, pack: PackId) -> Result<Option<Stored>> {
    let sql =
        "SELECT size, history, shown, shuffled, edition, history_version FROM packs WHERE id = $1";
    tx.first(sql, params![pack], |row| {
        let rotation =
            Rotation::from_stored(row.int()? as usize, &row.text()?, row.int()? as usize);
        Ok(Stored {
            rotation: rotation.ok_or_else(|| Error::unreadable("pack's history"))?,
            is_shuffled: row.flag()?,
            edition: row.int()?,
            pack,
            version: row.int()?,
        })
    })
}

/// A conflict means that since it was read, a puzzle was shown or the pack was edited or deleted.
pub fn save(tx: &mut dyn Tx, Stored { rotation, pack, version, .. }: &Stored) -> Result<()> {
    tx.guard(
        "UPDATE packs SET history = $3, shown = $4, first_due = $5, history_version = $2 + 1
         WHERE id = $1 AND history_version = $2",
        params![
            *pack,
            *version,
            rotation.stored_history(),
            rotation.in_pass(),
            rotation.first_in_order()
        ],
    )
}

/// Part of migration 9. Until then a pack counted its deals, and a shuffle was seeded by its id.
pub(super) fn adopt_cursors(tx: &mut dyn Tx) -> Result<()> {
    let cursors: Vec<(PackId, i64, bool, i64)> =
        tx.all("SELECT id, size, shuffled, shown FROM packs WHERE shown > 0", &[], |row| {
            Ok((row.parsed()?, row.int()?, row.flag()?, row.int()?))
        })?;
    for (pack, size, is_shuffled, dealt) in cursors {
        let mut order = Vec::from_iter(0..size as usize);
        if is_shuffled {
            // A test holds the order of format 6, and fails if a new `rand` gives another.
            order.shuffle(&mut StdRng::from_seed(Sha256::digest(pack.to_string()).into()));
        }
        let rotation = Rotation::after_going_round(order, dealt as usize);
        save(tx, &Stored { rotation, is_shuffled, edition: 1, pack, version: 0 })?;
    }
    Ok(())
}
