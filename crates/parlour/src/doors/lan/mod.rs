//! The local network: which address phones are given, and listening there while the operator wants it.

mod adapters;
mod system;

use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::listener::{Entrance, listen_from};
use crate::app::{Addresses, App, Lan};

/// How soon a change of network is noticed.
const PERIOD: Duration = Duration::from_secs(2);

/// For a server that listens on every interface.
pub fn addresses_at(port: u16) -> Addresses {
    let sockets = adapters::addresses().into_iter().map(|ip| SocketAddr::from((ip, port)));
    Addresses::direct(&Vec::from_iter(sockets), port, Lan::Always)
}

/// Keeps such a server's links right. It never ends.
pub async fn follow_network(app: App, port: u16) {
    loop {
        tokio::time::sleep(PERIOD).await;
        if let Ok(addresses) = tokio::task::spawn_blocking(move || addresses_at(port)).await {
            app.site.move_to(addresses);
        }
    }
}

/// A listener on each of the machine's addresses, beside the one at `home`. That one is never
/// closed, so the operator's own pages notice nothing.
pub struct Gate {
    entrance: Entrance,
    home: SocketAddr,
    listeners: HashMap<Ipv4Addr, (SocketAddr, AbortOnDropHandle<()>)>,
    /// Cuts off the phones that are connected.
    closing: CancellationToken,
}

impl Gate {
    pub fn new(entrance: Entrance, home: SocketAddr) -> Gate {
        Gate { entrance, home, listeners: HashMap::new(), closing: CancellationToken::new() }
    }

    /// Follows the operator's switch and the network. It never ends.
    pub async fn keep(mut self) {
        let mut switches = self.entrance.app.follow_switches();
        loop {
            self.adjust().await;
            let _ = tokio::time::timeout(PERIOD, switches.changed()).await;
        }
    }

    pub async fn adjust(&mut self) {
        let (app, port) = (self.entrance.app.clone(), self.home.port());
        if !app.switches().phones {
            self.listeners.clear();
            std::mem::take(&mut self.closing).cancel();
            return app.site.move_to(Addresses::direct(&[self.home], port, Lan::Off));
        }
        let found = tokio::task::spawn_blocking(adapters::addresses).await.unwrap_or_default();
        self.listeners.retain(|ip, _| found.contains(ip));
        let sockets = Vec::from_iter(found.into_iter().filter_map(|ip| self.listen_on(ip)));
        app.site.move_to(Addresses::direct(&sockets, port, Lan::On));
    }

    /// `None` if the address cannot be used yet, as while it is being taken up.
    fn listen_on(&mut self, ip: Ipv4Addr) -> Option<SocketAddr> {
        if let Some((socket, _)) = self.listeners.get(&ip) {
            return Some(*socket);
        }
        let listener = listen_from((ip, self.home.port()).into()).ok()?;
        let socket = listener.local_addr().ok()?;
        let entrance = Entrance { closing: Some(self.closing.clone()), ..self.entrance.clone() };
        let task = AbortOnDropHandle::new(tokio::spawn(entrance.serve(listener)));
        self.listeners.insert(ip, (socket, task));
        Some(socket)
    }
}
