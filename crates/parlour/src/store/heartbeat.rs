//! When a server last ran.

use std::time::Duration;

use super::tx::{Row, params};
use super::{Result, Tx};
use crate::model::Moment;

/// Notes that a server runs, and gives the total downtime. A gap over `tolerance` is added to it,
/// which moves every deadline on at once.
pub fn beat(tx: &mut dyn Tx, now: Moment, tolerance: Duration) -> Result<Duration> {
    let downtime = tx.first(
        "INSERT INTO heartbeat (id, at, downtime) VALUES (1, $1, 0) ON CONFLICT (id) DO UPDATE SET
           downtime = heartbeat.downtime + CASE WHEN heartbeat.at < $2 THEN $1 - heartbeat.at ELSE 0 END,
           at = CASE WHEN heartbeat.at < $1 THEN $1 ELSE heartbeat.at END
         RETURNING downtime",
        params![now, now - tolerance],
        Row::int,
    )?;
    Ok(Duration::from_millis(downtime.unwrap_or(0).unsigned_abs()))
}

/// The latest beat, and the total downtime.
pub fn last(tx: &mut dyn Tx) -> Result<Option<(Moment, Duration)>> {
    tx.first("SELECT at, downtime FROM heartbeat", &[], |row| {
        Ok((row.moment()?, Duration::from_millis(row.int()?.unsigned_abs())))
    })
}
