//! What a step leaves to show who asked for it, and the idempotency keys that had an effect.

use std::time::Duration;

use super::tx::params;
use super::{Result, Tx, audit_log};
use crate::model::{AuditEntry, Moment, PlayerId};

const LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

/// Written in the transaction of the step that it asked for.
#[derive(Clone)]
pub enum Receipt {
    Keyed(Keyed),
    Operators(Box<AuditEntry>),
}

/// One request that its sender may repeat.
#[derive(Clone)]
pub struct Keyed {
    pub player: PlayerId,
    pub key: String,
    /// A hash of what was asked, to catch a key that is used for something else.
    pub fingerprint: String,
}

/// What an earlier request with the same key asked, and what it made or changed.
pub struct Earlier {
    pub fingerprint: String,
    pub subject_id: String,
}

/// A conflict means that the key has been used.
pub fn claim(tx: &mut dyn Tx, receipt: &Receipt, subject_id: String, now: Moment) -> Result<()> {
    let Keyed { player, key, fingerprint } = match receipt {
        Receipt::Keyed(keyed) => keyed,
        Receipt::Operators(entry) => return audit_log::append(tx, entry),
    };
    tx.guard(
        "INSERT INTO receipts (player_id, request_key, fingerprint, subject_id, at)
         VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player_id, request_key)
         DO UPDATE SET fingerprint = $3, subject_id = $4, at = $5 WHERE receipts.at < $6",
        params![*player, key.as_str(), fingerprint.as_str(), subject_id, now, now - LIFETIME],
    )
}

pub fn find(tx: &mut dyn Tx, receipt: &Keyed, now: Moment) -> Result<Option<Earlier>> {
    tx.first(
        "SELECT fingerprint, subject_id FROM receipts
         WHERE player_id = $1 AND request_key = $2 AND at >= $3",
        params![receipt.player, receipt.key.as_str(), now - LIFETIME],
        |row| Ok(Earlier { fingerprint: row.text()?, subject_id: row.text()? }),
    )
}

pub fn drop_expired(tx: &mut dyn Tx, now: Moment) -> Result<u64> {
    tx.execute("DELETE FROM receipts WHERE at < $1", params![now - LIFETIME])
}
