//! Accepts HTTP connections. `axum::serve` sets neither `TCP_NODELAY` nor a header time-out.

use std::net::IpAddr;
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
use tokio::net::{TcpListener, TcpStream};

use crate::app::{App, Peer};

const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
const SEND_BUFFER: usize = 128 * 1024;
const LARGEST_HEAD: usize = 32 * 1024;

/// Serves until the app stops.
pub async fn serve(app: App, router: Router, listener: TcpListener, proxies: Arc<[IpNet]>) {
    while let Some((stream, peer)) = accept(&app, &listener).await {
        app.tasks.spawn(converse(app.clone(), router.clone(), stream, peer, proxies.clone()));
    }
}

/// The next connection, or nothing once the app stops.
pub(super) async fn accept(app: &App, listener: &TcpListener) -> Option<(TcpStream, IpAddr)> {
    loop {
        match app.stopping.run_until_cancelled(listener.accept()).await? {
            Ok((stream, peer)) => {
                let _ = stream.set_nodelay(true);
                // The kernel would otherwise keep megabytes for a client that never reads.
                let _ = socket2::SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER);
                return Some((stream, peer.ip().to_canonical()));
            }
            Err(cause) => {
                // Most likely out of file descriptors, which only time can mend.
                tracing::warn!(%cause, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(
    app: App,
    router: Router,
    stream: TcpStream,
    peer: IpAddr,
    proxies: Arc<[IpNet]>,
) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        let sender = Peer::from(sender(peer, request.headers(), &proxies));
        request.extensions_mut().insert(sender);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    // An error here is a client that went away or spoke no HTTP.
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

/// Each trusted proxy is believed about who came before it. What lies further left is the client's own claim.
fn sender(peer: IpAddr, headers: &hyper::HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut earlier = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
    let mut sender = peer;
    while proxies.iter().any(|proxy| proxy.contains(&sender))
        && let Some(Ok(before)) = earlier.next().map(|text| text.trim().parse::<IpAddr>())
    {
        sender = before.to_canonical();
    }
    sender
}
