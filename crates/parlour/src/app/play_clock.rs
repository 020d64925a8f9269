//! The clock on which turns are timed. It stands still while no server runs.
//!
//! Deadlines are stored on this clock, so adding an outage to one total moves all of them on.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use super::{App, Result};
use crate::model::{Moment, Now};
use crate::store::heartbeat;

pub const HEARTBEAT: Duration = Duration::from_secs(2);
/// A longer silence is an outage: of the database, or of a laptop that slept.
const TOLERANCE: Duration = Duration::from_secs(5);

/// In milliseconds.
pub(super) struct PlayClock {
    downtime: AtomicI64,
    /// It runs no further than this without a heartbeat, so no deadline fires just after an outage.
    limit: AtomicI64,
}

impl Default for PlayClock {
    fn default() -> PlayClock {
        PlayClock { downtime: 0.into(), limit: i64::MAX.into() }
    }
}

impl PlayClock {
    fn set(&self, beat: Moment, downtime: Duration) {
        self.downtime.store(downtime.as_millis() as i64, Ordering::SeqCst);
        self.limit.store((beat + TOLERANCE - downtime).millis(), Ordering::SeqCst);
    }
}

impl App {
    /// Call it before serving, and then every [`HEARTBEAT`].
    pub async fn beat(&self) -> Result<()> {
        // However quick a restart was, nobody could move during it.
        let is_first = self.play_clock.limit.load(Ordering::SeqCst) == i64::MAX;
        let (now, tolerance) = (self.now(), if is_first { Duration::ZERO } else { TOLERANCE });
        let total = self.store.write(move |tx| heartbeat::beat(tx, now, tolerance)).await?;
        self.play_clock.set(now, total);
        Ok(())
    }

    /// For a command that is no server, and so must not count as one.
    pub async fn read_play_clock(&self) -> Result<()> {
        if let Some((at, total)) = self.store.read(heartbeat::last).await? {
            self.play_clock.set(at, total);
        }
        Ok(())
    }

    pub(super) fn both_clocks(&self) -> Now {
        let limit = self.play_clock.limit.load(Ordering::SeqCst);
        let wall = self.now();
        Now { wall, play: (wall - self.downtime()).min(Moment::from_millis(limit)) }
    }

    /// How far the play clock is behind the wall clock.
    pub(super) fn downtime(&self) -> Duration {
        Duration::from_millis(self.play_clock.downtime.load(Ordering::SeqCst).unsigned_abs())
    }
}
