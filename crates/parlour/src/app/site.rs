//! The addresses under which people reach this server. Links come from here, never from a request.

use std::collections::HashSet;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Mutex, MutexGuard};

use serde::Serialize;
use tokio::sync::watch;
use url::Url;
use utoipa::ToSchema;

use crate::model::{MatchId, QuizId, TournamentId};

/// Enough to tell any room that it has got through.
const MOST_DEVICES: usize = 1000;

pub struct Site {
    /// They change when a laptop joins another network.
    addresses: watch::Sender<Addresses>,
    /// The other devices that have connected since the first address last changed.
    devices: Mutex<HashSet<IpAddr>>,
    /// Empty, or a path such as `/games`, under which every route lies.
    path: String,
    is_secure: bool,
    /// Changes with the pages, so that an open one can tell that it is out of date.
    pub build: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Addresses {
    /// The first is used in links. A machine on several networks has one for each.
    pub urls: Vec<String>,
    pub reach: Reach,
    pub lan: Lan,
}

/// Who can open this server's links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Machine,
    Network,
    /// Whoever can reach the address that the operator gave.
    Public,
}

/// Whether links use the machine's own network addresses: never, always, or as the operator's
/// `phones` switch now says. Unless it is `never`, `urls` and `reach` can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lan {
    Never,
    Always,
    Off,
    On,
}

impl Addresses {
    pub fn public(url: &Url, reach: Reach) -> Addresses {
        let urls = vec![url.as_str().trim_end_matches('/').to_owned()];
        Addresses { urls, reach, lan: Lan::Never }
    }

    /// With none, links lead to this machine's own `port`.
    pub fn direct(sockets: &[SocketAddr], port: u16, lan: Lan) -> Addresses {
        let own = [SocketAddr::from((Ipv4Addr::LOCALHOST, port))];
        let sockets = if sockets.is_empty() { &own } else { sockets };
        let url = |socket| format!("http://{socket}");
        let urls = sockets.iter().map(url).map(|url| url.trim_end_matches(":80").to_owned());
        let reach = if sockets[0].ip().is_loopback() { Reach::Machine } else { Reach::Network };
        Addresses { urls: urls.collect(), reach, lan }
    }
}

impl Site {
    pub fn new(addresses: Addresses, build: &'static str) -> Site {
        let first = Url::parse(&addresses.urls[0]).expect("an address");
        Site {
            addresses: watch::Sender::new(addresses),
            devices: Mutex::default(),
            path: first.path().trim_end_matches('/').to_owned(),
            is_secure: first.scheme() == "https",
            build,
        }
    }

    pub fn addresses(&self) -> Addresses {
        self.addresses.borrow().clone()
    }

    pub fn follow_addresses(&self) -> watch::Receiver<Addresses> {
        self.addresses.subscribe()
    }

    /// Their scheme and path must stay as they are.
    pub fn move_to(&self, addresses: Addresses) {
        self.addresses.send_if_modified(|known| {
            if known.urls[0] != addresses.urls[0] {
                self.lock_devices().clear();
            }
            std::mem::replace(known, addresses) != *known
        });
    }

    /// Another device has reached this machine.
    pub fn note_device(&self, address: IpAddr) {
        let is_direct = self.addresses.borrow().lan != Lan::Never;
        let mut devices = self.lock_devices();
        if is_direct && devices.len() < MOST_DEVICES {
            devices.insert(address);
        }
    }

    pub fn devices(&self) -> usize {
        self.lock_devices().len()
    }

    fn lock_devices(&self) -> MutexGuard<'_, HashSet<IpAddr>> {
        self.devices.lock().expect("no panic holds this lock")
    }

    /// With no slash at its end.
    pub fn url(&self) -> String {
        self.addresses.borrow().urls[0].clone()
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// Whether this is the scheme, host and port of [`Site::url`].
    pub fn has_origin(&self, origin: &str) -> bool {
        self.addresses.borrow().urls[0].strip_prefix(origin) == Some(&self.path)
    }

    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    pub fn quiz_url(&self, id: QuizId) -> String {
        format!("{}/q/{id}", self.addresses.borrow().urls[0])
    }

    pub fn tournament_url(&self, id: TournamentId) -> String {
        format!("{}/t/{id}", self.addresses.borrow().urls[0])
    }

    pub fn match_url(&self, id: MatchId) -> String {
        format!("{}/m/{id}", self.addresses.borrow().urls[0])
    }
}
