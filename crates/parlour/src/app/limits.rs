//! Rate limits, kept by each node in memory.
//!
//! Not `governor`: most of these count only failures, so an attempt is charged first and refunded
//! if it succeeds, which that crate cannot do.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Mutex;
use std::time::Duration;

use super::{App, Code, Error, Result};
use crate::model::Moment;

#[derive(Clone, Copy, Hash)]
pub(super) struct Rate {
    /// What there have been too many of.
    pub of: &'static str,
    pub burst: u32,
    /// After a burst, one more is allowed this often.
    pub every: Duration,
}

#[derive(Default)]
pub(super) struct Limits {
    hasher: RandomState,
    /// When each allowance will be whole again.
    recoveries: Mutex<HashMap<u64, Moment>>,
}

/// One counted attempt.
pub(super) struct Charge<'a> {
    limits: &'a Limits,
    key: u64,
    cost: Duration,
}

impl App {
    pub(super) fn charge(&self, rate: Rate, who: impl Hash) -> Result<Charge<'_>> {
        let (limits, now) = (&self.limits, self.now());
        let key = limits.hasher.hash_one((rate, who));
        if !self.settings.no_rate_limits {
            let mut recoveries = limits.recoveries.lock().expect("no panic holds this lock");
            let whole_at = recoveries.get(&key).map_or(now, |&at| at.max(now)) + rate.every;
            let wait = whole_at.since(now + rate.every * rate.burst);
            if !wait.is_zero() {
                let seconds = wait.as_secs() + 1;
                let detail = format!("Too many {}. Try again in {seconds} s.", rate.of);
                return Err(Error {
                    retry_after: Some(seconds),
                    ..Code::RateLimited.because(detail)
                });
            }
            recoveries.insert(key, whole_at);
        }
        Ok(Charge { limits, key, cost: rate.every })
    }
}

impl Charge<'_> {
    pub fn refund(self) {
        let mut recoveries = self.limits.recoveries.lock().expect("no panic holds this lock");
        recoveries.entry(self.key).and_modify(|whole_at| *whole_at = *whole_at - self.cost);
    }
}

impl Limits {
    pub fn forget(&self, now: Moment) {
        self.recoveries.lock().expect("no panic holds this lock").retain(|_, at| *at > now);
    }
}
