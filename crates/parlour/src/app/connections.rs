//! How many connections, and how many sockets and long polls among them, may be open at once.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard};

use super::{App, Code, Error, Result};
use crate::model::PlayerId;
use crate::model::causes::ServerCause;

const CONNECTIONS_OF_AN_ADDRESS: usize = 4000;
const SOCKETS_OF_AN_ADDRESS: usize = 500;
/// When sockets are scarce a player may still have so many, so that one cannot shut out a class.
const SOCKETS_ASSURED: usize = 4;
/// Each follows all of its player's matches.
const STREAMS_OF_A_PLAYER: usize = 16;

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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Count {
    Connections,
    ConnectionsFrom(Peer),
    Sockets,
    SocketsFrom(Peer),
    SocketsOf(PlayerId),
    StreamsOf(PlayerId),
}

#[derive(Default)]
pub(super) struct Connections(Mutex<Counts>);

#[derive(Default)]
struct Counts(HashMap<Count, usize>);

/// An open connection or socket, which is counted until this is dropped.
pub struct Slot(App, [Option<Count>; 3]);

impl App {
    /// `from` is `None` for a trusted proxy, which speaks for many.
    pub fn admit_connection(&self, from: Option<Peer>) -> Result<Slot> {
        let (counts, own) = (self.connections.lock(), from.map(Count::ConnectionsFrom));
        if counts.of(Count::Connections) >= self.most_connections() {
            return Err(server_full());
        }
        if own.is_some_and(|own| counts.of(own) >= CONNECTIONS_OF_AN_ADDRESS)
            && !self.settings.no_rate_limits
        {
            return Err(too_many(ServerCause::ConnectionsOfAnAddress {
                max: CONNECTIONS_OF_AN_ADDRESS,
            }));
        }
        Ok(self.count_in(counts, [Some(Count::Connections), own, None]))
    }

    /// For a socket or a long poll. A quarter of the connections is kept for ordinary requests.
    pub fn admit_socket(&self, from: Peer, player: Option<PlayerId>) -> Result<Slot> {
        let (counts, own) = (self.connections.lock(), player.map(Count::SocketsOf));
        let is_assured = own.is_some_and(|own| counts.of(own) < SOCKETS_ASSURED);
        let (quarters, of_address) = match is_assured {
            true => (3, 2 * SOCKETS_OF_AN_ADDRESS),
            false => (2, SOCKETS_OF_AN_ADDRESS),
        };
        let is_capped = !self.settings.no_rate_limits;
        if is_capped && counts.of(Count::SocketsFrom(from)) >= of_address {
            return Err(too_many(ServerCause::SocketsOfAnAddress { max: SOCKETS_OF_AN_ADDRESS }));
        }
        let quarters = if is_capped { quarters } else { 3 };
        if counts.of(Count::Sockets) >= self.most_connections() / 4 * quarters {
            return Err(server_full());
        }
        Ok(self.count_in(counts, [Some(Count::Sockets), Some(Count::SocketsFrom(from)), own]))
    }

    pub(super) fn admit_stream(&self, player: PlayerId) -> Result<Slot> {
        let (counts, own) = (self.connections.lock(), Count::StreamsOf(player));
        if counts.of(own) >= STREAMS_OF_A_PLAYER && !self.settings.no_rate_limits {
            return Err(too_many(ServerCause::StreamsOfAPlayer { max: STREAMS_OF_A_PLAYER }));
        }
        Ok(self.count_in(counts, [Some(own), None, None]))
    }

    fn most_connections(&self) -> usize {
        self.settings.most_connections.unwrap_or(usize::MAX)
    }

    fn count_in(&self, mut counts: MutexGuard<Counts>, among: [Option<Count>; 3]) -> Slot {
        among.into_iter().flatten().for_each(|count| *counts.0.entry(count).or_default() += 1);
        Slot(self.clone(), among)
    }
}

fn too_many(cause: ServerCause) -> Error {
    Code::RateLimited.because(cause).with_retry_after(10)
}

fn server_full() -> Error {
    Code::Busy.because(ServerCause::ServerFull).with_retry_after(5)
}

impl Connections {
    pub fn sockets(&self) -> usize {
        self.lock().of(Count::Sockets)
    }

    /// Those who have a socket or a long poll, newest first.
    pub fn players(&self) -> Vec<PlayerId> {
        let player =
            |count: &Count| if let Count::SocketsOf(id) = *count { Some(id) } else { None };
        let mut players = Vec::from_iter(self.lock().0.keys().filter_map(player));
        players.sort_unstable();
        players.reverse();
        players
    }

    pub fn is_here(&self, player: PlayerId) -> bool {
        self.lock().of(Count::SocketsOf(player)) > 0
    }

    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().expect("no panic holds this lock")
    }
}

impl Counts {
    fn of(&self, count: Count) -> usize {
        self.0.get(&count).copied().unwrap_or(0)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut counts = self.0.connections.lock();
        for count in self.1.into_iter().flatten() {
            if let Some(held) = counts.0.remove(&count).filter(|&held| held > 1) {
                counts.0.insert(count, held - 1);
            }
        }
    }
}
