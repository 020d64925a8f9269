//! How often one address or player may do something. Each node counts in memory, on the monotonic
//! clock, and a class of sixty behind one address stays well within every rate.
//!
//! Not `governor`: many of these count only failures, so an attempt is charged first and refunded
//! if it succeeds, which that crate cannot do.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{App, Code, Result};
use crate::model::causes::ServerCause;

pub(super) const NEW_PLAYERS: Rate =
    Rate { of: "new players from this address", burst: 300, every: Duration::from_secs(1) };
pub(super) const NEW_SANDBOXES: Rate =
    Rate { of: "new boards from this address", burst: 300, every: Duration::from_secs(1) };
pub(super) const RENAMES: Rate =
    Rate { of: "new names", burst: 10, every: Duration::from_secs(10) };
pub(super) const TABLE_TALK: Rate =
    Rate { of: "offers and departures in this match", burst: 60, every: Duration::from_secs(2) };

#[derive(Clone, Copy, Hash)]
pub(super) struct Rate {
    /// What there have been too many of.
    pub of: &'static str,
    pub burst: u32,
    /// After a burst, one more is allowed this often.
    pub every: Duration,
}

#[derive(Default)]
pub(super) struct Rates {
    hasher: RandomState,
    /// When each allowance will be whole again.
    recoveries: Mutex<HashMap<u64, Instant>>,
}

/// An attempt that counts only if [`Attempt::count`] is called. Dropping it gives the refund, so
/// that neither another limit's refusal nor a database that is away counts as a failure.
#[must_use]
pub(super) struct Attempt<'a> {
    rates: &'a Rates,
    key: u64,
    refund: Duration,
}

impl App {
    pub(super) fn charge(&self, rate: Rate, who: impl Hash) -> Result<()> {
        self.charge_many(rate, who, 1)
    }

    pub(super) fn charge_many(&self, rate: Rate, who: impl Hash, count: u32) -> Result<()> {
        if self.settings.no_rate_limits {
            return Ok(());
        }
        let (key, now) = (self.rates.key(rate, who), self.clock.instant());
        let mut recoveries = self.rates.recoveries.lock().expect("no panic holds this lock");
        let whole_at = recoveries.get(&key).map_or(now, |&at| at.max(now)) + rate.every * count;
        let wait = whole_at.saturating_duration_since(now + rate.every * rate.burst);
        if !wait.is_zero() {
            let seconds = wait.as_secs() + 1;
            return Err(Code::RateLimited
                .because(ServerCause::TooOften { what: rate.of, seconds })
                .with_retry_after(seconds));
        }
        recoveries.insert(key, whole_at);
        Ok(())
    }

    pub(super) fn refund(&self, rate: Rate, who: impl Hash) {
        self.rates.refund(self.rates.key(rate, who), rate.every);
    }

    pub(super) fn attempt(&self, rate: Rate, who: impl Hash) -> Result<Attempt<'_>> {
        self.charge(rate, &who)?;
        Ok(Attempt { rates: &self.rates, key: self.rates.key(rate, who), refund: rate.every })
    }
}

impl Attempt<'_> {
    pub fn count(self) {
        std::mem::forget(self);
    }
}

impl Drop for Attempt<'_> {
    fn drop(&mut self) {
        self.rates.refund(self.key, self.refund);
    }
}

impl Rates {
    fn key(&self, rate: Rate, who: impl Hash) -> u64 {
        self.hasher.hash_one((rate, who))
    }

    fn refund(&self, key: u64, cost: Duration) {
        let mut recoveries = self.recoveries.lock().expect("no panic holds this lock");
        recoveries.entry(key).and_modify(|whole_at| *whole_at -= cost);
    }

    pub fn forget(&self, now: Instant) {
        self.recoveries.lock().expect("no panic holds this lock").retain(|_, at| *at > now);
    }
}
