//! `parlour serve`.

use std::io::{ErrorKind, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::{TcpListener, TcpSocket};
use url::Url;

use super::database::DatabaseOption;
use super::mail::MailOptions;
use super::{Failure, addresses};
use crate::app::{App, Luck, Reach, Settings, Site};
use crate::model::Clock;
use crate::store::{Database, Store};
use crate::{doors, work};

/// How long requests in flight get to finish.
const GRACE: Duration = Duration::from_secs(4);

#[derive(clap::Args)]
pub struct Options {
    /// The address and port to listen on
    #[arg(long, env = "PARLOUR_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080",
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

    /// Lift every rate limit, for benchmarks and trusted networks
    #[arg(long, env = "PARLOUR_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,

    #[command(flatten)]
    mail: MailOptions,
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give an address and a port, such as 127.0.0.1:8080")
}

pub fn run(options: Options) -> Result<(), Failure> {
    // A closed pipe is no reason to stop serving, or to complain of it.
    tracing_subscriber::fmt().with_writer(std::io::stderr).log_internal_errors(false).init();
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let (mail, smtp) = options.mail.resolve()?.unzip();
    let mut address = options.listen;
    if options.lan {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    let listen = |address, option| runtime.block_on(async { listen(address, option) });
    let listener = listen(address, "--listen")?;
    let lines = options.line_listen.map(|address| listen(address, "--line-listen")).transpose()?;
    let database = options.database.resolve()?;
    let store = Arc::new(Store::open(&database)?);
    let bound = listener.local_addr()?;
    let mut site = addresses::site(options.public_url.as_ref(), bound);
    site.mail = mail.is_some();
    let settings = Settings { mail, no_rate_limits: options.no_rate_limits };
    let app = App::new(store.clone(), site, settings, Clock::System, Luck::System);

    runtime.block_on(async {
        let stop = stop_signal()?;
        app.beat().await?;
        work::start(&app, smtp);
        app.tasks.spawn(doors::serve(
            app.clone(),
            doors::router(&app, !options.no_compat),
            listener,
        ));
        let mut also = Vec::new();
        if let Some(lines) = lines {
            also.push(format!("Its command socket is at {}", lines.local_addr()?));
            app.tasks.spawn(doors::serve_lines(app.clone(), lines));
        }
        let _ = greet(&app.site, &database, bound, &also, &options);
        stop.await;
        app.stopping.cancel();
        app.tasks.close();
        let last_beat = tokio::time::timeout(GRACE, app.beat());
        let _ = tokio::join!(last_beat, tokio::time::timeout(GRACE, app.tasks.wait()));
        Ok::<_, Failure>(())
    })?;
    runtime.shutdown_background();
    store.close();
    Ok(())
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

fn greet(
    site: &Site,
    database: &Database,
    bound: SocketAddr,
    also: &[String],
    options: &Options,
) -> std::io::Result<()> {
    let mut out = std::io::stdout().lock();
    writeln!(out, "Parlour is ready at {}/", site.url())?;
    for other in &site.urls()[1..] {
        writeln!(out, "On another of this machine's networks: {other}/")?;
    }
    if options.public_url.is_some() {
        writeln!(out, "It listens on {bound}")?;
    }
    also.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "Its data is in {database}")?;
    match site.reach {
        Reach::Machine if options.lan => {
            writeln!(out, "No network was found. Join one and start again.")?
        }
        Reach::Machine => {
            writeln!(out, "Only this machine can open it. Add --lan to let phones join.")?
        }
        Reach::Network | Reach::Public if options.lan => {
            writeln!(out, "\n{}", qr_code(site.url()))?
        }
        Reach::Network | Reach::Public => {}
    }
    out.flush()
}

fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::new(url) else { return String::new() };
    let mut blocks = code.render::<Dense1x2>();
    if std::io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty())
    {
        // Black on white, whatever the terminal's own colours.
        blocks.build().lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m\n")).collect()
    } else {
        blocks.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
    }
}

/// Listens from now on, so that a signal just after the greeting is not missed.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
