//! One connection, used from one thread. Not the blocking `postgres` crate, whose calls cannot
//! time out.

use std::error::Error as _;
use std::time::Duration;

use rand::seq::SliceRandom;
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_postgres::config::{SslMode, TargetSessionAttrs};
use tokio_postgres::error::SqlState;
use tokio_postgres::{AsyncMessage, Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{Conninfo, tls};
use crate::store::Error;

/// For each host, with the handshake.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("{}", line(.0))]
    Driver(#[from] tokio_postgres::Error),
    #[error("PostgreSQL did not answer within {} s", .0.as_secs())]
    Silence(Duration),
    #[error(transparent)]
    Runtime(#[from] std::io::Error),
}

pub(super) struct Dialler {
    hosts: Vec<Config>,
    is_shuffled: bool,
    tls: MakeRustlsConnect,
}

pub(super) struct Session {
    pub client: Client,
    /// After the client, which must be dropped first.
    driver: Driver,
}

/// Moves the connection's bytes, whenever its thread waits for an answer.
struct Driver {
    runtime: Runtime,
    task: JoinHandle<()>,
    notifications: mpsc::UnboundedReceiver<String>,
}

impl Dialler {
    pub fn new(conninfo: &Conninfo) -> Result<Dialler, String> {
        let ((mode, tls), mut hosts) = (tls::connector(conninfo)?, conninfo.configs()?);
        let is_left_out = |keyword| conninfo.get(keyword).is_none();
        let is_choice = hosts.len() > 1 && !is_left_out("host");
        for config in &mut hosts {
            config.ssl_mode(mode);
            if is_left_out("application_name") {
                config.application_name("parlour");
            }
            if is_choice && is_left_out("target_session_attrs") {
                config.target_session_attrs(TargetSessionAttrs::ReadWrite);
            }
            // Otherwise a server that vanished would be waited for for hours.
            config.tcp_user_timeout(Duration::from_secs(10));
            config.keepalives_idle(Duration::from_secs(10));
            config.keepalives_interval(Duration::from_secs(3));
        }
        let is_shuffled = conninfo.get("load_balance_hosts") == Some("random");
        Ok(Dialler { hosts, is_shuffled, tls })
    }

    /// The first host that takes the connection.
    pub fn dial(&self) -> Result<Session, Fault> {
        let mut hosts = Vec::from_iter(self.hosts.iter());
        if self.is_shuffled {
            hosts.shuffle(&mut rand::rng());
        }
        let mut session = self.dial_host(hosts[0]);
        for host in &hosts[1..] {
            // Whoever answered has said more than a socket that is not there.
            session = session.or_else(|earlier| {
                self.dial_host(host)
                    .map_err(|later| if earlier.code().is_some() { earlier } else { later })
            });
        }
        session
    }

    /// As libpq's `prefer` does, it tries again without TLS if the server will not have it with.
    fn dial_host(&self, config: &Config) -> Result<Session, Fault> {
        match self.connect(config) {
            Err(first @ Fault::Driver(_)) if config.get_ssl_mode() == SslMode::Prefer => {
                let plain = self.connect(config.clone().ssl_mode(SslMode::Disable));
                plain.map_err(|second| if first.code().is_some() { first } else { second })
            }
            session => session,
        }
    }

    fn connect(&self, config: &Config) -> Result<Session, Fault> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let limit = config.get_connect_timeout().copied().unwrap_or(CONNECT_TIMEOUT);
        let (client, mut connection) = wait(&runtime, limit, config.connect(self.tls.clone()))?;
        let (heard, notifications) = mpsc::unbounded_channel();
        let task = runtime.spawn(async move {
            let mut next = async || std::future::poll_fn(|cx| connection.poll_message(cx)).await;
            while let Some(Ok(message)) = next().await {
                if let AsyncMessage::Notification(notification) = message {
                    let _ = heard.send(notification.payload().to_owned());
                }
            }
        });
        Ok(Session { client, driver: Driver { runtime, task, notifications } })
    }
}

impl Session {
    /// After [`Fault::Silence`] the session is of no more use.
    pub fn wait<T>(
        &self,
        limit: Duration,
        answer: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T, Fault> {
        wait(&self.driver.runtime, limit, answer)
    }

    /// The payload of the next notification. `None` if there is none in time, or the connection is lost.
    pub fn notification(&mut self, limit: Duration) -> Option<String> {
        let Driver { runtime, notifications, .. } = &mut self.driver;
        runtime.block_on(async { tokio::time::timeout(limit, notifications.recv()).await.ok()? })
    }
}

fn wait<T>(
    runtime: &Runtime,
    limit: Duration,
    answer: impl Future<Output = Result<T, tokio_postgres::Error>>,
) -> Result<T, Fault> {
    let answer = runtime.block_on(async { tokio::time::timeout(limit, answer).await });
    Ok(answer.map_err(|_| Fault::Silence(limit))??)
}

impl Drop for Driver {
    /// Says goodbye, or PostgreSQL would log a broken connection.
    fn drop(&mut self) {
        let Driver { runtime, task, .. } = self;
        let _ =
            runtime.block_on(async { tokio::time::timeout(Duration::from_millis(50), task).await });
    }
}

impl Fault {
    pub fn code(&self) -> Option<&SqlState> {
        if let Fault::Driver(cause) = self { cause.code() } else { None }
    }

    /// The connection broke, perhaps long ago.
    pub fn is_lost(&self) -> bool {
        let Fault::Driver(cause) = self else { return false };
        // Class 08 is a broken connection, 57P a server that is stopping or starting.
        let code = cause.code().map_or("", SqlState::code);
        cause.is_closed()
            || cause.source().is_some_and(|source| source.is::<std::io::Error>())
            || code.starts_with("08")
            || code.starts_with("57P")
    }

    pub fn is_read_only(&self) -> bool {
        self.code() == Some(&SqlState::READ_ONLY_SQL_TRANSACTION)
    }

    /// Whether only a new connection can do better.
    pub fn ends_session(&self) -> bool {
        self.is_lost() || self.is_read_only() || !matches!(self, Fault::Driver(_))
    }
}

/// The cause alone. PostgreSQL's further detail can quote a row.
pub(super) fn line(cause: &tokio_postgres::Error) -> String {
    match (cause.as_db_error(), cause.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(source)) => format!("{cause}: {source}").replace("unexpected error: ", ""),
        (None, None) => cause.to_string(),
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        let line = fault.to_string();
        match fault.code() {
            Some(&SqlState::DISK_FULL) => Error::Full,
            Some(&SqlState::T_R_DEADLOCK_DETECTED) => Error::Conflict,
            // A guard cannot see a twin that has yet to commit, but the unique index can.
            Some(&SqlState::UNIQUE_VIOLATION) if line.contains("players_by_name") => {
                Error::Conflict
            }
            // An operator's `statement_timeout` or `lock_timeout`.
            Some(&SqlState::QUERY_CANCELED | &SqlState::LOCK_NOT_AVAILABLE) => {
                Error::Unavailable(line)
            }
            _ if fault.ends_session() => Error::Unavailable(line),
            _ => Error::Failed(line),
        }
    }
}
