//! How much one address or player may do. Each node keeps its rates in memory, and a class of
//! sixty behind one address stays well within them.
//!
//! Not `governor`: most of these count only failures, so an attempt is charged first and refunded
//! if it succeeds, which that crate cannot do.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;
use std::time::Duration;

use super::{App, Code, Error, Result};
use crate::model::{Moment, PlayerId};
use crate::store::participants;

pub(super) const NEW_PLAYERS: Rate =
    Rate { of: "new players from this address", burst: 300, every: Duration::from_secs(1) };
pub(super) const NEW_SANDBOXES: Rate =
    Rate { of: "new boards from this address", burst: 300, every: Duration::from_secs(1) };
pub(super) const WRONG_CODES: Rate =
    Rate { of: "wrong room codes", burst: 200, every: Duration::from_secs(3) };
const NEW_MATCHES: Rate = Rate { of: "new matches", burst: 500, every: Duration::from_secs(1) };
pub(super) const RENAMES: Rate =
    Rate { of: "new names", burst: 10, every: Duration::from_secs(10) };
pub(super) const TABLE_TALK: Rate =
    Rate { of: "offers and departures in this match", burst: 60, every: Duration::from_secs(2) };
const MOST_LIVE_MATCHES: i64 = 250;
const MOST_SOCKETS: usize = 500;

/// Where a request came from: an IPv4 address, or an IPv6 network, since one machine has a whole /64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Peer(IpAddr);

impl From<IpAddr> for Peer {
    fn from(address: IpAddr) -> Peer {
        Peer(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// A socket or long poll, which counts against its address until this is dropped.
pub struct SocketPermit(App, Peer);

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
    sockets: Mutex<HashMap<Peer, usize>>,
}

/// One counted attempt.
pub(super) struct Charge<'a> {
    limits: &'a Limits,
    key: u64,
    cost: Duration,
}

impl App {
    pub fn socket_permit(&self, from: Peer) -> Result<SocketPermit> {
        let mut sockets = self.limits.sockets.lock().expect("no panic holds this lock");
        let held = sockets.entry(from).or_default();
        if *held >= MOST_SOCKETS && !self.settings.no_rate_limits {
            let detail =
                format!("An address may have {MOST_SOCKETS} sockets and long polls at once.");
            return Err(Error { retry_after: Some(10), ..Code::RateLimited.because(detail) });
        }
        *held += 1;
        Ok(SocketPermit(self.clone(), from))
    }

    pub(super) async fn allow_match(&self, creator: PlayerId) -> Result<()> {
        self.charge(NEW_MATCHES, creator)?;
        if !self.settings.no_rate_limits
            && self.store.read(move |tx| participants::count_live(tx, creator)).await?
                >= MOST_LIVE_MATCHES
        {
            let detail = format!(
                "A player may have {MOST_LIVE_MATCHES} matches open or in progress. End one first."
            );
            return Err(Error {
                retry_after: Some(60),
                ..Code::RateLimited.because(detail).with_reason("too_many_matches")
            });
        }
        Ok(())
    }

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

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut sockets = self.0.limits.sockets.lock().expect("no panic holds this lock");
        if let Some(held) = sockets.remove(&self.1).filter(|&held| held > 1) {
            sockets.insert(self.1, held - 1);
        }
    }
}

impl Limits {
    pub fn sockets(&self) -> usize {
        self.sockets.lock().expect("no panic holds this lock").values().sum()
    }

    pub fn forget(&self, now: Moment) {
        self.recoveries.lock().expect("no panic holds this lock").retain(|_, at| *at > now);
    }
}
