//! Putting a server together from its options, and taking it down again.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use super::serve::Options;
use super::{Failure, addresses};
use crate::app::operator::BackupFolder;
use crate::app::{App, Lan, Luck, Settings, Site, Token};
use crate::doors::{self, Entrance, lan};
use crate::model::Clock;
use crate::store::{Database, Purpose, Store};
use crate::work;

/// How long requests in flight get to finish.
const GRACE: Duration = Duration::from_millis(3500);
const CLOSING: Duration = Duration::from_secs(1);

pub enum Manner {
    /// It does exactly as its options say.
    Service,
    /// It takes the next free port, and has a switch for phones. The key makes operator's links.
    Desktop { key: Token },
}

pub struct Server {
    pub app: App,
    pub database: Database,
    pub bound: SocketAddr,
    /// Its other addresses, a sentence for each.
    pub also: Vec<String>,
    /// Whether it was told to listen on every interface.
    pub has_lan_option: bool,
    runtime: Runtime,
    store: Arc<Store>,
    stop: Pin<Box<dyn Future<Output = ()>>>,
}

impl Server {
    /// It answers requests from now on.
    pub fn start(options: &Options, manner: Manner) -> Result<Server, Failure> {
        let runtime = Runtime::new()?;
        let (operator_key, if_private) = match manner {
            Manner::Service => (None, Lan::Never),
            Manner::Desktop { key } => (Some(key), Lan::Off),
        };
        let (mail, smtp) = options.mail.resolve(options.public_url.as_ref())?.unzip();
        let listeners = Listeners::open(&runtime, options, operator_key.is_some())?;
        let (database, bound) = (options.database.resolve()?, listeners.main.local_addr()?);
        let settings = Settings {
            mail,
            no_rate_limits: options.no_rate_limits,
            no_sign_up: options.no_sign_up,
            most_connections: allow_many_connections(),
            time_zone: Some(options.mail.time_zone.clone()),
            backups: options.backup_folder.clone().map(|path| BackupFolder::new(path, &database)),
            operator_key,
        };
        let store = Arc::new(Store::open(&database, Purpose::Serving(runtime.handle().clone()))?);
        let addresses = addresses::of(options.public_url.as_ref(), bound, if_private);
        let site = Site::new(addresses, doors::build());
        let app = App::new(store.clone(), site, settings, Clock::System, Luck::System);
        let (stop, also) = runtime.block_on(async {
            let stop = Box::pin(doors::interrupt::stop_signal()?);
            app.beat().await?;
            app.read_switches().await?;
            work::start(&app, smtp);
            Ok::<_, Failure>((stop, listeners.serve(&app, options).await?))
        })?;
        Ok(Server { app, database, bound, also, has_lan_option: options.lan, runtime, store, stop })
    }

    pub fn run_until_stopped(self) {
        let Server { app, runtime, store, stop, .. } = self;
        runtime.block_on(async {
            stop.await;
            app.stopping.cancel();
            app.tasks.close();
            let last_beat = tokio::time::timeout(GRACE, app.beat());
            let _ = tokio::join!(last_beat, tokio::time::timeout(GRACE, app.tasks.wait()));
        });
        runtime.shutdown_background();
        // Whatever was answered is on disk, so a database that hangs need not be waited for.
        let (closed, is_closed) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            store.close();
            closed.send(())
        });
        let _ = is_closed.recv_timeout(CLOSING);
    }
}

struct Listeners {
    main: TcpListener,
    lines: Option<TcpListener>,
    metrics: Option<TcpListener>,
}

impl Listeners {
    fn open(runtime: &Runtime, options: &Options, may_move: bool) -> Result<Listeners, Failure> {
        let _inside = runtime.enter();
        #[cfg(unix)]
        survive_file_size_limit()?;
        let mut address = options.listen;
        if options.lan {
            address.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        let main = if may_move { doors::listen_from(address) } else { doors::listen(address) };
        let other = |address: Option<SocketAddr>, option| {
            address
                .map(|at| doors::listen(at).map_err(|cause| advise(cause, at, option)))
                .transpose()
        };
        Ok(Listeners {
            main: main.map_err(|cause| advise(cause, address, "--listen"))?,
            lines: other(options.line_listen, "--line-listen")?,
            metrics: other(options.observing.metrics_listen, "--metrics-listen")?,
        })
    }

    /// Gives a sentence for each address that links do not show.
    async fn serve(self, app: &App, options: &Options) -> Result<Vec<String>, Failure> {
        let bound = self.main.local_addr()?;
        let entrance = Entrance {
            app: app.clone(),
            router: doors::router(app, !options.no_compat),
            proxies: options.trusted_proxy.as_slice().into(),
            closing: None,
        };
        match app.site.addresses().lan {
            Lan::Always if bound.ip().is_unspecified() => {
                tokio::spawn(lan::follow_network(app.clone(), bound.port()));
            }
            Lan::Off | Lan::On => {
                let mut gate = lan::Gate::new(entrance.clone(), bound);
                gate.adjust().await;
                tokio::spawn(gate.keep());
            }
            Lan::Always | Lan::Never => {}
        }
        app.tasks.spawn(entrance.clone().serve(self.main));
        let mut also =
            Vec::from_iter(options.public_url.as_ref().map(|_| format!("It listens on {bound}")));
        if let Some(metrics) = self.metrics {
            also.push(format!("Its metrics are at http://{}/metrics", metrics.local_addr()?));
            let (router, proxies) = (doors::metrics::router(app), Arc::default());
            app.tasks.spawn(Entrance { router, proxies, ..entrance }.serve(metrics));
        }
        if let Some(lines) = self.lines {
            also.push(format!("Its command socket is at {}", lines.local_addr()?));
            app.tasks.spawn(doors::serve_lines(app.clone(), lines));
        }
        Ok(also)
    }
}

/// Raises the limit on open files, and says how many connections fit within it.
fn allow_many_connections() -> Option<usize> {
    /// For the database, the listeners, mail, and connections that are being refused.
    const RESERVED: usize = 64 + doors::MOST_LINGERING;
    super::open_files::raise_limit().map(|files| files.saturating_sub(RESERVED).max(files / 4))
}

fn advise(cause: std::io::Error, address: SocketAddr, option: &str) -> String {
    match cause.kind() {
        ErrorKind::AddrInUse => format!(
            "port {} is in use. Stop the program that has it, or choose another with {option} {}.",
            address.port(),
            SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(8080)),
        ),
        _ => format!("cannot listen on {address}: {cause}. Choose another address with {option}."),
    }
}

/// Unheard, this signal would end the process when its database reaches a limit on file size.
#[cfg(unix)]
fn survive_file_size_limit() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw())).map(drop)
}
