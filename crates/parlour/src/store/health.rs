//! What the store has learnt of its database from the answers that it got, or did not get.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{Error, Result};

/// How long a request waits for a database on another machine.
pub(super) const PATIENCE: Duration = Duration::from_secs(4);
/// After a time-out, jobs fail at once for this long. So a request that would ask twice waits once.
const PAUSE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Health {
    /// Other pages may still be read, but the file stays damaged.
    is_damaged: AtomicBool,
    last_timeout: Mutex<Option<Instant>>,
}

impl Health {
    pub fn note<T>(&self, answer: Result<T>) -> Result<T> {
        if matches!(answer, Err(Error::Damaged)) {
            self.is_damaged.store(true, Ordering::Relaxed);
        }
        answer
    }

    pub fn require_undamaged(&self) -> Result<()> {
        if self.is_damaged.load(Ordering::Relaxed) { Err(Error::Damaged) } else { Ok(()) }
    }

    /// `answer` must not have begun.
    pub async fn in_time<T>(&self, answer: impl Future<Output = Result<T>>) -> Result<T> {
        let last_timeout = || self.last_timeout.lock().expect("no panic holds this lock");
        if last_timeout().is_some_and(|at| at.elapsed() < PAUSE) {
            return Err(silence());
        }
        let answer = tokio::time::timeout(PATIENCE, answer).await;
        *last_timeout() = answer.is_err().then(Instant::now);
        answer.map_err(|_| silence())?
    }
}

pub(super) fn silence() -> Error {
    Error::Unavailable(format!("it did not answer within {} s", PATIENCE.as_secs()))
}
