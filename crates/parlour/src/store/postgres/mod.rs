//! The PostgreSQL adapter: a connection for each store thread, made again when it is lost.

mod certificate;
mod conninfo;
mod password_file;
mod session;
mod signals;
mod tls;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::JoinHandle;
use std::time::Duration;

use tokio_postgres::Statement;
use tokio_postgres::types::{ToSql, Type};

pub use conninfo::Conninfo;
use session::{Dialler, Fault, Session};
pub use signals::{Heard, Signals};

use super::group::{Writer, serve_writes};
use super::job::serve_reads;
use super::migrate::{self, Dialect, Failure};
use super::tx::{Param, Row, Value};
use super::{Error, Jobs, Purpose, Result, Tx, spawn};

const READERS: usize = 3;
const WRITERS: usize = 4;
const DIALECT: Dialect = Dialect { key: "TEXT COLLATE \"C\"", clustered: "" };
/// Any number will do, as long as every node takes the same lock.
const LOCK_FOR_MIGRATION: &str = "BEGIN; SELECT pg_advisory_xact_lock(7275687)";
/// A server gives a connection up after this long without an answer. Its requests give up sooner.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(20);

pub(super) fn start(
    conninfo: &Conninfo,
    purpose: Purpose,
    reads: Jobs,
    writes: Jobs,
) -> std::result::Result<(Vec<JoinHandle<()>>, Signals), String> {
    let advise = |cause: &dyn std::fmt::Display| {
        format!("{cause}. Check --database, and that PostgreSQL runs.")
    };
    let dialler = Dialler::new(conninfo).map_err(|cause| advise(&cause))?;
    let is_pooled = signals::listener(&dialler).map_err(|cause| advise(&cause))?.is_none();
    let shared = Arc::new(Shared { dialler, is_pooled, era: AtomicU64::new(0) });
    Postgres::new(&shared, Duration::MAX).migrate().map_err(|failure| match failure {
        Failure::Store(cause) => format!("{cause}. Check that the user of --database may write."),
        newer => newer.to_string(),
    })?;

    let limit = if purpose == Purpose::Serving { STATEMENT_TIMEOUT } else { Duration::MAX };
    let thread = |name, jobs: &Jobs, serve: fn(&mut Postgres, &Jobs)| {
        let (mut postgres, jobs) = (Postgres::new(&shared, limit), jobs.clone());
        spawn(name, move || serve(&mut postgres, &jobs))
    };
    let readers =
        (0..READERS).map(|_| thread("store-reader", &reads, |tx, jobs| serve_reads(tx, jobs)));
    let writers = (0..WRITERS).map(|_| thread("store-writer", &writes, serve_writes));
    Ok((readers.chain(writers).collect(), signals::start(&shared)))
}

/// What all of a node's connections have in common.
struct Shared {
    dialler: Dialler,
    /// Behind a pooler in transaction mode a statement's name may mean another's statement, so none is named.
    is_pooled: bool,
    /// Odd while the database refuses writes. Every connection is made anew when it changes, so
    /// that none goes on reading from a demoted primary.
    era: AtomicU64,
}

impl Shared {
    fn era(&self) -> u64 {
        self.era.load(Ordering::SeqCst)
    }

    fn note_read_only(&self, is_read_only: bool) {
        let next = |era: u64| ((era % 2 == 1) != is_read_only).then_some(era + 1);
        let _ = self.era.fetch_update(Ordering::SeqCst, Ordering::SeqCst, next);
    }
}

struct Postgres {
    shared: Arc<Shared>,
    limit: Duration,
    link: Option<Link>,
    in_transaction: bool,
    /// After an error PostgreSQL answers `COMMIT` by rolling back, and calls that a success.
    is_spoilt: bool,
}

struct Link {
    prepared: HashMap<&'static str, Statement>,
    session: Session,
    era: u64,
    limit: Duration,
}

type Answer<T> = std::result::Result<T, Fault>;

impl Postgres {
    fn new(shared: &Arc<Shared>, limit: Duration) -> Postgres {
        Postgres {
            shared: shared.clone(),
            limit,
            link: None,
            in_transaction: false,
            is_spoilt: false,
        }
    }

    fn migrate(&mut self) -> std::result::Result<(), Failure> {
        self.script(LOCK_FOR_MIGRATION)?;
        self.in_transaction = true;
        migrate::run(self, &DIALECT)?;
        Ok(self.commit()?)
    }

    /// A connection that died while idle is noticed only on use. Outside a transaction nothing
    /// has been written, so the statement is tried once more on a new one.
    fn with_link<T>(&mut self, run: impl Fn(&mut Link) -> Answer<T>) -> Result<T> {
        let era = self.shared.era();
        let may_redial = !self.in_transaction;
        self.link.take_if(|link| may_redial && link.era != era);
        let mut answer = self.link.as_mut().map(&run);
        if may_redial
            && answer.as_ref().is_none_or(|answer| answer.as_ref().is_err_and(Fault::is_lost))
        {
            self.link = None;
            let dialled = self.shared.dialler.dial();
            let session = dialled.map_err(|cause| Error::Unavailable(cause.to_string()))?;
            let link = Link { session, prepared: HashMap::new(), era, limit: self.limit };
            answer = Some(run(self.link.insert(link)));
        }
        let lost = || Error::Unavailable("the connection to PostgreSQL was lost".to_owned());
        answer.ok_or_else(lost)?.map_err(|fault| {
            self.is_spoilt = true;
            self.link.take_if(|_| fault.ends_session());
            if fault.is_read_only() {
                self.shared.note_read_only(true);
            }
            fault.into()
        })
    }
}

impl Link {
    fn prepare(&mut self, sql: &'static str) -> Answer<Statement> {
        if let Some(statement) = self.prepared.get(sql) {
            return Ok(statement.clone());
        }
        let statement = self.session.wait(self.limit, self.session.client.prepare(sql))?;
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
        self.shared.note_read_only(false);
        Ok(())
    }

    fn roll_back(&mut self) {
        if self.in_transaction && self.script("ROLLBACK").is_err() {
            self.link = None;
        }
        self.in_transaction = false;
    }
}

impl Tx for Postgres {
    fn execute(&mut self, sql: &'static str, params: &[Param]) -> Result<u64> {
        let is_pooled = self.shared.is_pooled;
        self.with_link(|link| {
            let named = (!is_pooled).then(|| link.prepare(sql)).transpose()?;
            let Link { session, limit, .. } = link;
            match named {
                Some(named) => session.wait(*limit, session.client.execute(&named, &bind(params))),
                None => session.wait(*limit, session.client.execute_typed(sql, &typed(params))),
            }
        })
    }

    fn query(&mut self, sql: &'static str, params: &[Param]) -> Result<Vec<Row>> {
        let is_pooled = self.shared.is_pooled;
        self.with_link(|link| {
            let named = (!is_pooled).then(|| link.prepare(sql)).transpose()?;
            let Link { session, limit, .. } = link;
            let rows = match named {
                Some(named) => session.wait(*limit, session.client.query(&named, &bind(params))),
                None => session.wait(*limit, session.client.query_typed(sql, &typed(params))),
            };
            rows?.iter().map(convert).collect()
        })
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.with_link(|link| link.session.wait(link.limit, link.session.client.batch_execute(sql)))
    }
}

fn with_type<'a>(param: &'a Param) -> (&'a (dyn ToSql + Sync), Type) {
    match param {
        Param::Int(number) => (number, Type::INT8),
        Param::Text(text) => (text, Type::TEXT),
    }
}

fn typed<'a>(params: &'a [Param]) -> Vec<(&'a (dyn ToSql + Sync), Type)> {
    params.iter().map(with_type).collect()
}

fn bind<'a>(params: &'a [Param]) -> Vec<&'a (dyn ToSql + Sync)> {
    params.iter().map(|param| with_type(param).0).collect()
}

fn convert(row: &tokio_postgres::Row) -> Answer<Row> {
    let values = row.columns().iter().enumerate().map(|(index, column)| {
        let value = match *column.type_() {
            Type::INT8 => row.try_get::<_, Option<i64>>(index)?.map(Value::Int),
            Type::INT4 => row.try_get::<_, Option<i32>>(index)?.map(i64::from).map(Value::Int),
            _ => row.try_get::<_, Option<String>>(index)?.map(Value::Text),
        };
        Ok(value.unwrap_or(Value::Null))
    });
    values.collect::<Answer<_>>().map(Row::new)
}
