//! The PostgreSQL adapter: a connection for each store thread, made again when it is lost.

use std::collections::HashMap;
use std::error::Error as _;
use std::thread::JoinHandle;
use std::time::Duration;

use postgres::error::SqlState;
use postgres::types::{ToSql, Type};
use postgres::{Client, Config, Statement};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::group::{Writer, serve_writes};
use super::job::serve_reads;
use super::migrate::{self, Dialect, Failure};
use super::signals::{self, Signals};
use super::tx::{Param, Row, Value};
use super::{Error, Jobs, Result, Tx, spawn};

const READERS: usize = 3;
const WRITERS: usize = 4;
const DIALECT: Dialect = Dialect { key: "TEXT COLLATE \"C\"", clustered: "" };
/// Any number will do, as long as every node takes the same lock.
const LOCK_FOR_MIGRATION: &str = "BEGIN; SELECT pg_advisory_xact_lock(7275687)";

pub(super) fn start(
    url: &str,
    reads: Jobs,
    writes: Jobs,
) -> std::result::Result<(Vec<JoinHandle<()>>, Signals), String> {
    let advise = |cause: Error| {
        format!("{cause}. Check --database, that PostgreSQL runs, and that the user may write.")
    };
    let config = configure(url).map_err(advise)?;
    Postgres::new(&config).migrate().map_err(|failure| match failure {
        Failure::Store(cause) => advise(cause),
        newer => newer.to_string(),
    })?;

    let thread = |name, jobs: &Jobs, serve: fn(&mut Postgres, &Jobs)| {
        let (mut postgres, jobs) = (Postgres::new(&config), jobs.clone());
        spawn(name, move || serve(&mut postgres, &jobs))
    };
    let readers =
        (0..READERS).map(|_| thread("store-reader", &reads, |tx, jobs| serve_reads(tx, jobs)));
    let writers = (0..WRITERS).map(|_| thread("store-writer", &writes, serve_writes));
    Ok((readers.chain(writers).collect(), signals::start(&config)))
}

#[derive(Clone)]
pub(super) struct Dialler(Config, MakeRustlsConnect);

impl Dialler {
    pub fn dial(&self) -> std::result::Result<Client, postgres::Error> {
        self.0.connect(self.1.clone())
    }
}

fn configure(url: &str) -> Result<Dialler> {
    let (mut config, tls) = super::postgres_tls::read(url)?;
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(Duration::from_secs(3));
    }
    if config.get_application_name().is_none() {
        config.application_name("parlour");
    }
    config.tcp_user_timeout(Duration::from_secs(10)).notice_callback(|_| {});
    // Otherwise a server that vanished would be waited for for hours.
    config.keepalives_idle(Duration::from_secs(10)).keepalives_interval(Duration::from_secs(3));
    Ok(Dialler(config, tls))
}

struct Postgres {
    config: Dialler,
    session: Option<Session>,
    in_transaction: bool,
    /// After an error PostgreSQL answers `COMMIT` by rolling back, and calls that a success.
    is_spoilt: bool,
}

struct Session {
    client: Client,
    prepared: HashMap<&'static str, Statement>,
}

impl Postgres {
    fn new(config: &Dialler) -> Postgres {
        Postgres { config: config.clone(), session: None, in_transaction: false, is_spoilt: false }
    }

    fn migrate(&mut self) -> std::result::Result<(), Failure> {
        self.script(LOCK_FOR_MIGRATION)?;
        self.in_transaction = true;
        migrate::run(self, &DIALECT)?;
        Ok(self.commit()?)
    }

    /// A connection that died while idle is noticed only on use. Outside a transaction nothing
    /// has been written, so the statement is tried once more on a new one.
    fn with_session<T>(
        &mut self,
        run: impl Fn(&mut Session) -> std::result::Result<T, postgres::Error>,
    ) -> Result<T> {
        if let Some(session) = &mut self.session {
            let answer = run(session);
            self.is_spoilt |= answer.is_err();
            match answer {
                Err(cause) if is_lost(&cause) => self.session = None,
                answer => return Ok(answer?),
            }
        }
        if self.in_transaction {
            return Err(Error::Unavailable("the connection to PostgreSQL was lost".to_owned()));
        }
        let client = self.config.dial().map_err(|cause| Error::Unavailable(line(&cause)))?;
        Ok(run(self.session.insert(Session { client, prepared: HashMap::new() }))?)
    }
}

impl Session {
    fn prepare(&mut self, sql: &'static str) -> std::result::Result<Statement, postgres::Error> {
        if let Some(statement) = self.prepared.get(sql) {
            return Ok(statement.clone());
        }
        let statement = self.client.prepare(sql)?;
        self.prepared.insert(sql, statement.clone());
        Ok(statement)
    }
}

impl Writer for Postgres {
    const LARGEST_GROUP: usize = 32;

    fn begin(&mut self) -> Result<()> {
        self.script("BEGIN")?;
        (self.in_transaction, self.is_spoilt) = (true, false);
        Ok(())
    }

    /// Two groups may lock the same rows in opposite orders. A job that gives up here is run again
    /// at the head of a group, where it holds nobody else's locks and can wait.
    fn share(&mut self) -> Result<()> {
        self.script("SET LOCAL lock_timeout = '10ms'")
    }

    fn is_intact(&self) -> bool {
        !self.is_spoilt
    }

    fn commit(&mut self) -> Result<()> {
        self.script("COMMIT")?;
        self.in_transaction = false;
        Ok(())
    }

    fn roll_back(&mut self) {
        if self.in_transaction && self.script("ROLLBACK").is_err() {
            self.session = None;
        }
        self.in_transaction = false;
    }
}

impl Tx for Postgres {
    fn execute(&mut self, sql: &'static str, params: &[Param]) -> Result<u64> {
        self.with_session(|session| {
            let statement = session.prepare(sql)?;
            session.client.execute(&statement, &bind(params))
        })
    }

    fn query(&mut self, sql: &'static str, params: &[Param]) -> Result<Vec<Row>> {
        self.with_session(|session| {
            let statement = session.prepare(sql)?;
            session.client.query(&statement, &bind(params))?.iter().map(convert).collect()
        })
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.with_session(|session| session.client.batch_execute(sql))
    }
}

fn bind<'a>(params: &'a [Param]) -> Vec<&'a (dyn ToSql + Sync)> {
    let bound = params.iter().map(|param| match param {
        Param::Int(number) => number as &(dyn ToSql + Sync),
        Param::Text(text) => text,
    });
    bound.collect()
}

fn convert(row: &postgres::Row) -> std::result::Result<Row, postgres::Error> {
    let values = row.columns().iter().enumerate().map(|(index, column)| {
        let value = match *column.type_() {
            Type::INT8 => row.try_get::<_, Option<i64>>(index)?.map(Value::Int),
            Type::INT4 => row.try_get::<_, Option<i32>>(index)?.map(i64::from).map(Value::Int),
            _ => row.try_get::<_, Option<String>>(index)?.map(Value::Text),
        };
        Ok(value.unwrap_or(Value::Null))
    });
    values.collect::<std::result::Result<_, _>>().map(Row::new)
}

fn is_lost(cause: &postgres::Error) -> bool {
    // Class 08 is a broken connection, 57P a server that is stopping or starting.
    let code = cause.code().map_or("", SqlState::code);
    cause.is_closed()
        || cause.source().is_some_and(|source| source.is::<std::io::Error>())
        || code.starts_with("08")
        || code.starts_with("57P")
}

/// The cause alone. PostgreSQL's further detail can quote a row.
fn line(cause: &postgres::Error) -> String {
    match (cause.as_db_error(), cause.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(source)) => format!("{cause}: {source}"),
        (None, None) => cause.to_string(),
    }
}

impl From<postgres::Error> for Error {
    fn from(cause: postgres::Error) -> Error {
        match cause.code() {
            Some(&SqlState::DISK_FULL) => Error::Full,
            Some(&SqlState::T_R_DEADLOCK_DETECTED) => Error::Conflict,
            // A guard cannot see a twin that has yet to commit, but the unique index can.
            Some(&SqlState::UNIQUE_VIOLATION) if line(&cause).contains("players_by_name") => {
                Error::Conflict
            }
            _ if is_lost(&cause) => Error::Unavailable(line(&cause)),
            _ => Error::Failed(line(&cause)),
        }
    }
}
