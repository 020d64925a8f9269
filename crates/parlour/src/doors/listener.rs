//! Accepts HTTP connections. `axum::serve` sets neither `TCP_NODELAY` nor any time-out or limit.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use ipnet::IpNet;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::problem::Problem;
use super::wire::Wire;
use crate::app::{App, Error, Peer};

const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
const SEND_BUFFER: usize = 128 * 1024;
const LARGEST_HEAD: usize = 32 * 1024;
/// So many refused connections at a time get a moment in which to read why.
pub const MOST_LINGERING: usize = 16;

/// What connections are served with.
#[derive(Clone)]
pub struct Entrance {
    pub app: App,
    pub router: Router,
    pub proxies: Arc<[IpNet]>,
    /// Cuts every connection that came in here.
    pub closing: Option<CancellationToken>,
}

pub fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// On this port or the next free one.
pub fn listen_from(first: SocketAddr) -> std::io::Result<TcpListener> {
    // Windows denies access to the ports that Hyper-V keeps, a hundred at a time.
    let is_taken = |cause: &std::io::Error| {
        matches!(cause.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied)
    };
    let addresses = (first.port()..=u16::MAX).take(1000).map(|at| SocketAddr::new(first.ip(), at));
    let mut attempts = addresses.filter(|&address| !is_shadowed(address)).map(listen);
    attempts
        .find(|it| !it.as_ref().is_err_and(is_taken))
        .unwrap_or(Err(ErrorKind::AddrInUse.into()))
}

/// Windows and macOS let a program take one address of a port from another that has them all.
fn is_shadowed(address: SocketAddr) -> bool {
    let connect = || std::net::TcpStream::connect_timeout(&address, Duration::from_millis(100));
    cfg!(not(target_os = "linux")) && connect().is_ok()
}

impl Entrance {
    /// Serves until the app stops.
    pub async fn serve(self, listener: TcpListener) {
        let Entrance { app, router, proxies, closing } = self;
        let as_http = |refusal| Problem::from(refusal).as_http();
        while let Some((mut wire, peer)) = accept(&app, &listener, &proxies, as_http).await {
            if !peer.is_loopback() && wire.own_address() != Some(peer) {
                app.site.note_device(peer);
            }
            closing.iter().for_each(|closing| wire.cut_at(closing.clone()));
            app.tasks.spawn(converse(app.clone(), router.clone(), wire, peer, proxies.clone()));
            // A burst of new connections must not get ahead of the people who are already playing.
            tokio::task::yield_now().await;
        }
    }
}

/// The next connection for which there is room, or `None` once the app stops. The others are sent
/// what `word` makes of their refusal.
pub(super) async fn accept(
    app: &App,
    listener: &TcpListener,
    proxies: &[IpNet],
    word: fn(Error) -> String,
) -> Option<(Wire, IpAddr)> {
    loop {
        let (stream, peer) = match app.stopping.run_until_cancelled(listener.accept()).await? {
            Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
            Err(cause) => {
                // The whole system may be out of file descriptors, which only time can mend.
                tracing::warn!(%cause, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        match app.admit_connection((!is_trusted(peer, proxies)).then(|| peer.into())) {
            Ok(slot) => {
                let _ = stream.set_nodelay(true);
                // The kernel would otherwise keep megabytes for a client that never reads.
                let _ = socket2::SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER);
                return Some((Wire::new(stream, slot), peer));
            }
            Err(refusal) => turn_away(stream, &word(refusal)),
        }
    }
}

fn turn_away(mut stream: TcpStream, refusal: &str) {
    static LINGERING: Semaphore = Semaphore::const_new(MOST_LINGERING);
    // A new connection's buffer is empty, so this cannot wait.
    let _ = socket2::SockRef::from(&stream).send(refusal.as_bytes());
    let Ok(place) = LINGERING.try_acquire() else { return };
    // Closing with the request unread would reset the connection, and the refusal could be lost.
    tokio::spawn(tokio::time::timeout(Duration::from_secs(1), async move {
        let _place = place;
        stream.shutdown().await?;
        tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
    }));
}

async fn converse(app: App, router: Router, wire: Wire, peer: IpAddr, proxies: Arc<[IpNet]>) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        let sender = Peer::from(sender(peer, request.headers(), &proxies));
        request.extensions_mut().insert(sender);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_header_size(LARGEST_HEAD)
        .max_buf_size(2 * LARGEST_HEAD)
        .serve_connection(TokioIo::new(wire), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    // An error here is a client that went away or spoke no HTTP.
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

fn is_trusted(address: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|proxy| proxy.contains(&address))
}

/// Each trusted proxy is believed about who came before it. What lies further left is the client's own claim.
fn sender(peer: IpAddr, headers: &hyper::HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    // As bytes, or a claim that is not ASCII would hide what the proxy added to its line.
    let mut earlier = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut sender = peer;
    while is_trusted(sender, proxies)
        && let Some(before) = earlier.next().and_then(forwarded_address)
    {
        sender = before.to_canonical();
    }
    sender
}

/// Some proxies add the port, and then put an IPv6 address in brackets.
fn forwarded_address(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    let with_port = text.parse::<SocketAddr>().map(|address| address.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

#[test]
fn a_forwarded_address_is_read_in_each_form_that_proxies_write() {
    let proxies = ["10.0.0.0/8".parse().unwrap()];
    for (line, expected) in [
        (&b"192.0.2.1"[..], "192.0.2.1"),
        (b"192.0.2.1:51234, 10.0.0.2:80", "192.0.2.1"),
        (b"[2001:db8::1]:51234", "2001:db8::1"),
        (b"[2001:db8::1]", "2001:db8::1"),
        (b"2001:db8::1", "2001:db8::1"),
        (b"\xFF, 192.0.2.1", "192.0.2.1"),
        (b"192.0.2.1, unknown", "10.0.0.1"),
    ] {
        let mut headers = hyper::HeaderMap::new();
        headers.insert("x-forwarded-for", line.try_into().unwrap());
        assert_eq!(sender([10, 0, 0, 1].into(), &headers, &proxies).to_string(), expected);
    }
}
