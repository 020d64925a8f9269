//! What operators have done.

use super::matches::bound;
use super::tx::{Row, json, params};
use super::{Result, Tx};
use crate::model::{AuditEntry, AuditId, DAY, Moment};

const DAYS_KEPT: u32 = 365;

/// Call it in the transaction of the act itself, so that neither is stored without the other.
pub fn append(tx: &mut dyn Tx, entry: &AuditEntry) -> Result<()> {
    let sql = "INSERT INTO audit_log (id, at, entry) VALUES ($1, $2, $3)";
    tx.execute(sql, params![entry.id.to_string(), entry.at, json(entry)]).map(drop)
}

/// Newest first.
pub fn list(tx: &mut dyn Tx, before: Option<AuditId>, limit: usize) -> Result<Vec<AuditEntry>> {
    let sql = "SELECT entry FROM audit_log WHERE id < $1 ORDER BY id DESC LIMIT $2";
    tx.all(sql, params![bound(before), limit], Row::json)
}

pub fn drop_expired(tx: &mut dyn Tx, now: Moment) -> Result<()> {
    tx.execute("DELETE FROM audit_log WHERE at < $1", params![now - DAY * DAYS_KEPT]).map(drop)
}
