//! Both clocks, as they stood when a server last ran. `downtime` is how far the play clock is
//! behind the wall clock, and is negative if that was set back.

use super::tx::{Row, params};
use super::{Error, Result, Tx};
use crate::model::{Moment, Now};

fn read(row: &mut Row) -> Result<Now> {
    Ok(Now { wall: row.moment()?, play: row.moment()? })
}

pub fn last(tx: &mut dyn Tx) -> Result<Option<Now>> {
    tx.first("SELECT at, at - downtime FROM heartbeat", &[], read)
}

/// The same, and no other node writes it until this transaction ends. The first ever is at `now`.
pub fn lock(tx: &mut dyn Tx, now: Moment) -> Result<Now> {
    let stored = tx.first(
        "INSERT INTO heartbeat (id, at, downtime) VALUES (1, $1, 0)
         ON CONFLICT (id) DO UPDATE SET at = heartbeat.at RETURNING at, at - downtime",
        params![now],
        read,
    )?;
    stored.ok_or_else(|| Error::unreadable("heartbeat"))
}

pub fn save(tx: &mut dyn Tx, Now { wall, play }: Now) -> Result<()> {
    let sql = "UPDATE heartbeat SET at = $1, downtime = $2";
    tx.execute(sql, params![wall, wall.millis() - play.millis()]).map(drop)
}
