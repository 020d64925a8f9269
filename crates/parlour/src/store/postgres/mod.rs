//! The PostgreSQL adapter: a connection for each store thread, made again when it is lost.

mod certificate;
mod conninfo;
mod merged;
mod password_file;
mod request;
mod session;
mod signals;
mod tls;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio_postgres::Statement;
use tokio_postgres::types::Type;

pub use conninfo::Conninfo;
use merged::Merged;
use request::Request;
use session::{Dialler, Fault, Session};
pub use signals::{Heard, Signals};

use super::group::{Writer, serve_writes};
use super::migrate::{self, Dialect, Failure};
use super::tx::{Param, Row, Value, guarded};
use super::{Error, Purpose, Queue, Result, Tx, spawn};

const READERS: usize = 3;
const WRITERS: usize = 4;
const DIALECT: Dialect = Dialect { key: "TEXT COLLATE \"C\"", clustered: "" };
/// Any number will do, as long as every node takes the same lock.
const LOCK_FOR_MIGRATION: &str = "BEGIN; SELECT pg_advisory_xact_lock(7275687)";
/// Two groups may lock the same rows in opposite orders. A job that gives up is run again at the head
/// of a group, where it holds nobody else's locks and can wait.
const IMPATIENT: &str = "SET LOCAL lock_timeout = '10ms'";
/// A prepared statement keeps its plan, and one that was made while a table was small goes on reading
/// all of it. Every query is written for SQLite too, and so for indexes and nested loops. A scan that
/// cannot be avoided is now priced so high that PostgreSQL would compile it.
const PLAN_BY_INDEX: &str = "SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off";
/// A server gives a connection up after this long without an answer. Its requests give up sooner.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(20);

pub(super) fn start(
    conninfo: &Conninfo,
    purpose: &Purpose,
    reads: Arc<Queue>,
    writes: Arc<Queue>,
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

    let limit = if purpose.is_serving() { STATEMENT_TIMEOUT } else { Duration::MAX };
    let thread = |name, jobs: &Arc<Queue>, serve: fn(&mut Postgres, &Arc<Queue>)| {
        let (mut postgres, jobs) = (Postgres::new(&shared, limit), jobs.clone());
        spawn(name, move || serve(&mut postgres, &jobs))
    };
    let readers =
        (0..READERS).map(|_| thread("store-reader", &reads, |tx, jobs| jobs.serve_reads(tx)));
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
    /// The rows that wait to be merged. `None` while each is written at once.
    held: Option<Vec<Merged>>,
}

struct Link {
    /// `None` behind a pooler.
    prepared: Option<HashMap<String, Statement>>,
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
            held: None,
        }
    }

    fn migrate(&mut self) -> std::result::Result<(), Failure> {
        self.script(LOCK_FOR_MIGRATION)?;
        self.in_transaction = true;
        migrate::run(self, &DIALECT)?;
        Ok(self.commit()?)
    }

    fn dial(&self) -> Answer<Session> {
        let session = self.shared.dialler.dial()?;
        // Through a pooler no plan is kept, and the settings would pass to other people's sessions.
        if !self.shared.is_pooled {
            session.wait(self.limit, session.client.batch_execute(PLAN_BY_INDEX))?;
        }
        Ok(session)
    }

    /// Runs a statement after the rows that were put before it.
    fn in_order<T>(&mut self, run: impl Fn(&mut Link) -> Answer<T>) -> Result<T> {
        self.settle()?;
        self.with_link(run)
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
            let session = self.dial().map_err(|cause| Error::Unavailable(cause.to_string()))?;
            let prepared = (!self.shared.is_pooled).then(HashMap::new);
            let link = Link { session, prepared, era, limit: self.limit };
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
    /// Prepares the statement, where it may have a name.
    fn prepare<'a>(&mut self, request: Request<'a>) -> Answer<Request<'a>> {
        let Some(prepared) = &mut self.prepared else { return Ok(request) };
        if let Some(known) = prepared.get(&*request.sql) {
            return Ok(Request { named: Some(known.clone()), ..request });
        }
        let (session, types) = (&self.session, request.types());
        let named = session.wait(self.limit, session.client.prepare_typed(&request.sql, &types))?;
        prepared.insert(request.sql.to_string(), named.clone());
        Ok(Request { named: Some(named), ..request })
    }
}

impl Writer for Postgres {
    const LARGEST_GROUP: usize = 64;
    const MERGES: bool = true;

    fn begin(&mut self, merges: bool) -> Result<()> {
        self.script(&format!("BEGIN; {}", if merges { IMPATIENT } else { "" }))?;
        (self.in_transaction, self.is_spoilt) = (true, false);
        self.held = merges.then(Vec::new);
        Ok(())
    }

    fn share(&mut self) -> Result<()> {
        self.script(IMPATIENT)
    }

    /// Sends all the statements before it waits for the first answer.
    fn settle(&mut self) -> Result<()> {
        let held = self.held.as_mut().map(std::mem::take).unwrap_or_default();
        if held.is_empty() {
            return Ok(());
        }
        let changed = self.with_link(|link| {
            let requests = held.iter().map(|merged| link.prepare(merged.request()));
            let requests = requests.collect::<Answer<Vec<_>>>()?;
            let writes = requests.iter().map(|request| request.execute(&link.session.client));
            link.session.wait(link.limit, try_join_all(writes))
        })?;
        self.is_spoilt |= held.iter().zip(changed).any(|(merged, rows)| rows != merged.rows);
        if self.is_spoilt { Err(Error::Conflict) } else { Ok(()) }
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
        self.held = None;
        if self.in_transaction && self.script("ROLLBACK").is_err() {
            self.link = None;
        }
        self.in_transaction = false;
    }
}

impl Tx for Postgres {
    fn execute(&mut self, sql: &'static str, params: &[Param]) -> Result<u64> {
        self.in_order(|link| {
            let request = link.prepare(Request::new(sql, params))?;
            link.session.wait(link.limit, request.execute(&link.session.client))
        })
    }

    fn query(&mut self, sql: &'static str, params: &[Param]) -> Result<Vec<Row>> {
        self.in_order(|link| {
            let request = link.prepare(Request::new(sql, params))?;
            let rows = link.session.wait(link.limit, request.query(&link.session.client))?;
            rows.iter().map(convert).collect()
        })
    }

    fn put(&mut self, sql: &'static str, params: &[Param]) -> Result<()> {
        let Some(held) = &mut self.held else { return guarded(self.execute(sql, params)?) };
        merged::add(held, sql, params);
        Ok(())
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.in_order(|link| link.session.wait(link.limit, link.session.client.batch_execute(sql)))
    }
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
