//! The clock on which turns are timed. It stands still while no server runs, and takes no notice
//! when the wall clock is set.
//!
//! Deadlines are stored on this clock. Between heartbeats it runs on the monotonic clock, and a
//! heartbeat stores its reading for other nodes and for the next start.

use std::sync::RwLock;
use std::time::{Duration, Instant};

use super::{App, Result};
use crate::model::{Clock, Moment, Now};
use crate::store::heartbeat;

pub const HEARTBEAT: Duration = Duration::from_secs(2);
/// A longer silence is an outage: of the database, or of a laptop that slept.
const TOLERANCE: Duration = Duration::from_secs(5);
/// Readings of the two clocks that differ by less are the same, so that shown deadlines hold still.
const JITTER: Duration = Duration::from_millis(50);

/// `None` until the first heartbeat.
#[derive(Default)]
pub(super) struct PlayClock(RwLock<Option<Beat>>);

#[derive(Clone, Copy)]
struct Beat {
    at: Instant,
    clocks: Now,
}

impl Beat {
    /// The beat that follows this node's `own` last one and the `stored` one of any node.
    fn next(own: Option<Beat>, stored: Now, clock: &Clock) -> Beat {
        let (at, wall) = (clock.instant(), clock.now());
        // However quick a restart was, nobody could move during it.
        let running = own.filter(|own| at - own.at <= TOLERANCE);
        let by_wall = stored.play.shifted(stored.wall, wall);
        let is_anothers = own.is_some_and(|own| own.clocks != stored);
        let play = match running.map(|own| own.clocks.play + (at - own.at)) {
            Some(play) if play.distance(by_wall) <= JITTER => by_wall,
            // Only the wall clock tells how old another node's beat is, and only if they agree on it.
            play if is_anothers && wall.distance(stored.wall) <= TOLERANCE => {
                play.map_or(by_wall, |play| play.max(by_wall))
            }
            play => play.map_or(stored.play, |play| play.max(stored.play)),
        };
        Beat { at, clocks: Now { wall, play } }
    }
}

impl App {
    /// Call it before serving, and then every [`HEARTBEAT`].
    pub async fn beat(&self) -> Result<()> {
        let (own, clock) = (self.last_beat(), self.clock.clone());
        let beat = self.store.write(move |tx| {
            let beat = Beat::next(own, heartbeat::lock(tx, clock.now())?, &clock);
            heartbeat::save(tx, beat.clocks).map(|()| beat)
        });
        self.set_beat(beat.await?);
        Ok(())
    }

    /// For a command that is no server, and so must not count as one.
    pub async fn read_play_clock(&self) -> Result<()> {
        if let Some(stored) = self.store.read(heartbeat::last).await? {
            let (at, wall) = (self.clock.instant(), self.now());
            let play = stored.play + wall.since(stored.wall).min(TOLERANCE);
            self.set_beat(Beat { at, clocks: Now { wall, play } });
        }
        Ok(())
    }

    pub(super) fn both_clocks(&self) -> Now {
        let wall = self.now();
        // It runs no further than this without a heartbeat, so no deadline fires just after an outage.
        let since = |beat: Beat| (self.clock.instant() - beat.at).min(TOLERANCE);
        Now { wall, play: self.last_beat().map_or(wall, |beat| beat.clocks.play + since(beat)) }
    }

    /// When the wall clock will show a moment of the play clock, if nothing stops either.
    pub(super) fn on_wall_clock(&self, moment: Moment) -> Moment {
        let Some(Beat { at, clocks }) = self.last_beat() else { return moment };
        let (expected, wall) = (clocks.wall + (self.clock.instant() - at), self.now());
        let shown = moment.shifted(clocks.play, clocks.wall);
        // It may have been set since the beat.
        if wall.distance(expected) > HEARTBEAT { shown.shifted(expected, wall) } else { shown }
    }

    fn last_beat(&self) -> Option<Beat> {
        *self.play_clock.0.read().expect("no panic holds this lock")
    }

    fn set_beat(&self, beat: Beat) {
        *self.play_clock.0.write().expect("no panic holds this lock") = Some(beat);
    }
}
