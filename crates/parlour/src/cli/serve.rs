//! `parlour serve`.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use ipnet::IpNet;

use tokio::net::{TcpListener, TcpSocket};
use url::Url;

use super::database::DatabaseOption;
use super::greeting::greet;
use super::mail::MailOptions;
use super::observing::ObservingOptions;
use super::{Failure, addresses};
use crate::app::{App, Luck, Settings};
use crate::model::Clock;
use crate::store::{Purpose, Store};
use crate::{doors, work};

/// How long requests in flight get to finish.
const GRACE: Duration = Duration::from_millis(3500);
const CLOSING: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Options {
    /// The address and port to listen on
    #[arg(long, env = "PARLOUR_LISTEN", value_name = "ADDR", default_value = doors::client::USUAL_ADDRESS,
        value_parser = parse_address)]
    listen: SocketAddr,

    /// Listen on every interface, and use this machine's network address in links and QR codes
    #[arg(long, env = "PARLOUR_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,

    #[command(flatten)]
    database: DatabaseOption,

    /// The address that people use, if a proxy is in front. With a path, every route lies under it
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL",
        value_parser = addresses::parse_public_url)]
    public_url: Option<Url>,

    /// Also take the Groovlet's commands on a plain socket at this address
    #[arg(long, env = "PARLOUR_LINE_LISTEN", value_name = "ADDR", value_parser = parse_address)]
    line_listen: Option<SocketAddr>,

    /// Close the Endpoints and Groovlet dialects, which have no passwords
    #[arg(long, env = "PARLOUR_NO_COMPAT", value_parser = BoolishValueParser::new())]
    no_compat: bool,

    /// Believe X-Forwarded-For from this proxy's address or network. Separate several with commas
    #[arg(long, env = "PARLOUR_TRUSTED_PROXY", value_name = "ADDRESS", value_delimiter = ',', value_parser = parse_network)]
    trusted_proxy: Vec<IpNet>,

    /// Take no new accounts. Guests can still play, and `parlour players add` makes accounts
    #[arg(long, env = "PARLOUR_NO_SIGN_UP", value_parser = BoolishValueParser::new())]
    no_sign_up: bool,

    /// Lift every rate limit and the caps on sockets and matches, for benchmarks and trusted networks
    #[arg(long, env = "PARLOUR_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,

    #[command(flatten)]
    mail: MailOptions,

    #[command(flatten)]
    observing: ObservingOptions,
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from));
    network.ok_or("give an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
}

pub(super) fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give an address and a port, such as 127.0.0.1:8080")
}

pub fn run(options: Options) -> Result<(), Failure> {
    options.observing.start_log();
    let most_connections = allow_many_connections();
    // A core is left for the store. More workers than cores would only wake one another.
    let workers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    #[cfg(unix)]
    runtime.block_on(async { survive_file_size_limit() })?;
    let (mail, smtp) = options.mail.resolve(options.public_url.as_ref())?.unzip();
    let mut address = options.listen;
    if options.lan {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    let listen = |address, option| runtime.block_on(async { listen(address, option) });
    let listener = listen(address, "--listen")?;
    let lines = options.line_listen.map(|address| listen(address, "--line-listen")).transpose()?;
    let metrics = options
        .observing
        .metrics_listen
        .map(|address| listen(address, "--metrics-listen"))
        .transpose()?;
    let database = options.database.resolve()?;
    let store = Arc::new(Store::open(&database, Purpose::Serving)?);
    let bound = listener.local_addr()?;
    let mut site = addresses::site(options.public_url.as_ref(), bound);
    (site.mail, site.sign_up, site.build) = (mail.is_some(), !options.no_sign_up, doors::build());
    let settings = Settings {
        mail,
        no_rate_limits: options.no_rate_limits,
        no_sign_up: options.no_sign_up,
        most_connections,
        time_zone: Some(options.mail.time_zone.clone()),
    };
    let app = App::new(store.clone(), site, settings, Clock::System, Luck::System);

    runtime.block_on(async {
        let stop = doors::interrupt::stop_signal()?;
        app.beat().await?;
        work::start(&app, smtp);
        app.tasks.spawn(doors::serve(
            app.clone(),
            doors::router(&app, !options.no_compat),
            listener,
            options.trusted_proxy.as_slice().into(),
        ));
        let mut also =
            Vec::from_iter(options.public_url.as_ref().map(|_| format!("It listens on {bound}")));
        if let Some(metrics) = metrics {
            also.push(format!("Its metrics are at http://{}/metrics", metrics.local_addr()?));
            app.tasks.spawn(doors::serve(
                app.clone(),
                doors::metrics::router(&app)?,
                metrics,
                Arc::default(),
            ));
        }
        if let Some(lines) = lines {
            also.push(format!("Its command socket is at {}", lines.local_addr()?));
            app.tasks.spawn(doors::serve_lines(app.clone(), lines));
        }
        let _ = greet(&app.site, &database, &also, options.lan);
        stop.await;
        app.stopping.cancel();
        app.tasks.close();
        let last_beat = tokio::time::timeout(GRACE, app.beat());
        let _ = tokio::join!(last_beat, tokio::time::timeout(GRACE, app.tasks.wait()));
        Ok::<_, Failure>(())
    })?;
    runtime.shutdown_background();
    // Whatever was answered is on disk, so a database that hangs need not be waited for.
    let (closed, is_closed) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        store.close();
        closed.send(())
    });
    let _ = is_closed.recv_timeout(CLOSING);
    Ok(())
}

/// Raises the limit on open files, and says how many connections fit within it.
fn allow_many_connections() -> Option<usize> {
    /// For the database, the listeners, mail, and connections that are being refused.
    const RESERVED: usize = 64 + doors::MOST_LINGERING;
    super::open_files::raise_limit().map(|files| files.saturating_sub(RESERVED).max(files / 4))
}

fn listen(address: SocketAddr, option: &str) -> Result<TcpListener, String> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two servers share a port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(4096)
    };
    bind().map_err(|cause| match cause.kind() {
        ErrorKind::AddrInUse => format!(
            "port {} is in use. Stop the program that has it, or choose another with {option} {}.",
            address.port(),
            SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(8080)),
        ),
        _ => format!("cannot listen on {address}: {cause}. Choose another address with {option}."),
    })
}

/// Unheard, this signal would end the process when its database reaches a limit on file size.
#[cfg(unix)]
fn survive_file_size_limit() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw())).map(drop)
}
