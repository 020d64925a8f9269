//! Time on the wall clock, which means the same after a restart, and the clocks that tell it.

use std::ops::{Add, Sub};
#[cfg(test)]
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The present on both clocks.
#[derive(Clone, Copy, PartialEq)]
pub struct Now {
    pub wall: Moment,
    /// The play clock stands still while no server runs. Turns and deadlines are measured on it.
    pub play: Moment,
}

impl Now {
    /// For a table at which time stands still.
    pub const EPOCH: Now = Now { wall: Moment::EPOCH, play: Moment::EPOCH };
}

/// A time in UTC, to the millisecond. As JSON, RFC 3339.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ToSchema)]
#[schema(value_type = String, format = DateTime)]
pub struct Moment(i64);

impl Moment {
    pub const EPOCH: Moment = Moment(0);

    pub fn from_millis(millis: i64) -> Moment {
        Moment(millis)
    }

    pub fn millis(self) -> i64 {
        self.0
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Moment) -> Duration {
        Duration::from_millis((self.0 - earlier.0).try_into().unwrap_or(0))
    }

    pub fn distance(self, other: Moment) -> Duration {
        Duration::from_millis(self.0.abs_diff(other.0))
    }

    /// Moved by as much as it takes to get `from` one moment `to` another, in either direction.
    pub fn shifted(self, from: Moment, to: Moment) -> Moment {
        Moment(self.0 + to.0 - from.0)
    }

    /// The next midnight in UTC.
    pub fn end_of_day(self) -> Moment {
        let day = DAY.as_millis() as i64;
        Moment((self.0 / day + 1) * day)
    }

    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or(Timestamp::MAX)
    }
}

impl Add<Duration> for Moment {
    type Output = Moment;

    fn add(self, span: Duration) -> Moment {
        Moment(self.0 + span.as_millis() as i64)
    }
}

impl Sub<Duration> for Moment {
    type Output = Moment;

    fn sub(self, span: Duration) -> Moment {
        Moment(self.0 - span.as_millis() as i64)
    }
}

impl Serialize for Moment {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.timestamp().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Moment {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Moment, D::Error> {
        Timestamp::deserialize(deserializer).map(|at| Moment(at.as_millisecond()))
    }
}

#[derive(Clone)]
pub enum Clock {
    System,
    /// Stands still until a test moves it.
    #[cfg(test)]
    Manual(Arc<Mutex<(Moment, Instant)>>),
}

impl Clock {
    pub fn now(&self) -> Moment {
        match self {
            Clock::System => Moment(Timestamp::now().as_millisecond()),
            #[cfg(test)]
            Clock::Manual(now) => now.lock().unwrap().0,
        }
    }

    /// The monotonic clock, for rates and time-outs: nobody can set it.
    pub fn instant(&self) -> Instant {
        match self {
            Clock::System => Instant::now(),
            #[cfg(test)]
            Clock::Manual(now) => now.lock().unwrap().1,
        }
    }
}
