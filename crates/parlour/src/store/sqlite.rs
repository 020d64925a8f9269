//! The SQLite adapter: one writer that commits in groups, and a few readers.

use std::collections::hash_map::Entry;
use std::path::Path;
use std::thread::JoinHandle;
use std::time::Duration;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, Params, Statement, params_from_iter};
use rustc_hash::FxHashMap;

use super::migrate::{self, Dialect, Failure};
use super::tx::{Param, Row, Value};
use super::{Error, Job, Jobs, Result, Tx, spawn};

const READERS: usize = 2;
/// Bounds how long the first job of a group waits for the last.
const LARGEST_GROUP: usize = 512;
const DIALECT: Dialect = Dialect { key: "TEXT", clustered: "WITHOUT ROWID" };

pub(super) fn start(
    path: &Path,
    reads: Jobs,
    writes: Jobs,
) -> std::result::Result<Vec<JoinHandle<()>>, String> {
    let advise = |cause: &dyn std::fmt::Display| {
        format!("{cause}. Choose a file that Parlour may write with --database.")
    };
    create_private(path).map_err(|cause| advise(&cause))?;
    let writer = open(path).map_err(|cause| advise(&cause))?;
    // Room for the pages of the matches in play, and fewer checkpoints that copy the same ones.
    writer.execute_batch("PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432;")
        .map_err(|cause| advise(&Error::from(cause)))?;
    Sqlite::on(&writer).migrate().map_err(|failure| match failure {
        Failure::Store(cause) => advise(&cause),
        newer => newer.to_string(),
    })?;

    let mut threads = Vec::new();
    for _ in 0..READERS {
        let (reader, reads) = (open(path).map_err(|cause| advise(&cause))?, reads.clone());
        threads.push(spawn("store-reader", move || Sqlite::on(&reader).serve_reads(&reads)));
    }
    threads.push(spawn("store-writer", move || Sqlite::on(&writer).serve_writes(&writes)));
    Ok(threads)
}

/// The file holds answers and hashes, so only its owner may read it.
pub(super) fn create_private(path: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing an existing file would drop the locks that SQLite holds on it in this process.
    match options.write(true).create_new(true).open(path) {
        Err(cause) if cause.kind() != std::io::ErrorKind::AlreadyExists => Err(cause),
        _ => Ok(()),
    }
}

/// Looks at an empty database of this version, in memory.
pub(super) fn with_blank<T>(look: impl FnOnce(&mut dyn Tx) -> Result<T>) -> Result<T> {
    let connection = open(Path::new(":memory:"))?;
    let mut blank = Sqlite::on(&connection);
    blank.migrate().map_err(|failure| Error::Failed(failure.to_string()))?;
    look(&mut blank)
}

fn open(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(5))?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;",
    )?;
    Ok(connection)
}

struct Sqlite<'a> {
    connection: &'a Connection,
    /// By where their text lies and how long it is, which spares reading it.
    prepared: FxHashMap<(usize, usize), Statement<'a>>,
}

impl<'a> Sqlite<'a> {
    fn on(connection: &'a Connection) -> Sqlite<'a> {
        Sqlite { connection, prepared: FxHashMap::default() }
    }

    fn migrate(&mut self) -> std::result::Result<(), Failure> {
        self.script("BEGIN IMMEDIATE")?;
        migrate::run(self, &DIALECT)?;
        Ok(self.script("COMMIT")?)
    }

    fn serve_reads(mut self, jobs: &Jobs) {
        while let Ok(mut job) = jobs.recv_blocking() {
            job.run(&mut self);
            job.finish(Ok(()));
        }
    }

    /// Whatever is queued shares one sync to disk. No job waits for others to arrive.
    fn serve_writes(mut self, jobs: &Jobs) {
        while let Ok(first) = jobs.recv_blocking() {
            let mut group = vec![first];
            group.extend(std::iter::from_fn(|| jobs.try_recv().ok()).take(LARGEST_GROUP - 1));
            let ending = self.commit(&mut group);
            if !self.connection.is_autocommit() {
                let _ = self.script("ROLLBACK");
            }
            for job in group {
                job.finish(ending.clone());
            }
        }
    }

    fn commit(&mut self, group: &mut [Box<dyn Job>]) -> Result<()> {
        // A read that turns into a write would fail at once, whatever the busy time-out.
        self.execute("BEGIN IMMEDIATE", &[])?;
        for job in group {
            self.execute("SAVEPOINT job", &[])?;
            if !job.run(self) {
                if self.connection.is_autocommit() {
                    return Err(Error::Full);
                }
                self.execute("ROLLBACK TO job", &[])?;
            }
            self.execute("RELEASE job", &[])?;
        }
        self.execute("COMMIT", &[]).map(drop)
    }

    fn prepare(&mut self, sql: &'static str) -> Result<&mut Statement<'a>> {
        Ok(match self.prepared.entry((sql.as_ptr().addr(), sql.len())) {
            Entry::Occupied(known) => known.into_mut(),
            // SQLite numbers `$2, $1` by first appearance, and `?2, ?1` as they are written.
            Entry::Vacant(place) => place.insert(self.connection.prepare(&sql.replace('$', "?"))?),
        })
    }
}

impl Tx for Sqlite<'_> {
    fn execute(&mut self, sql: &'static str, params: &[Param]) -> Result<u64> {
        Ok(self.prepare(sql)?.execute(bind(params))? as u64)
    }

    fn query(&mut self, sql: &'static str, params: &[Param]) -> Result<Vec<Row>> {
        let statement = self.prepare(sql)?;
        let columns = statement.column_count();
        let rows = statement.query_map(bind(params), |row| {
            let values = (0..columns).map(|column| match row.get_ref(column)? {
                ValueRef::Null => Ok(Value::Null),
                ValueRef::Integer(number) => Ok(Value::Int(number)),
                _ => row.get(column).map(Value::Text),
            });
            values.collect::<rusqlite::Result<_>>().map(Row::new)
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        Ok(self.connection.execute_batch(sql)?)
    }
}

fn bind<'a>(params: &'a [Param]) -> impl Params + 'a {
    params_from_iter(params.iter().map(|param| match param {
        Param::Int(Some(number)) => ValueRef::Integer(*number),
        Param::Text(Some(text)) => ValueRef::Text(text.as_bytes()),
        Param::Int(None) | Param::Text(None) => ValueRef::Null,
    }))
}

impl From<rusqlite::Error> for Error {
    fn from(cause: rusqlite::Error) -> Error {
        // Some messages go on to quote a whole script.
        let line = cause.to_string().split(" in ").next().unwrap_or_default().to_owned();
        match cause.sqlite_error_code() {
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Error::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Error::Unavailable(line),
            _ => Error::Failed(line),
        }
    }
}
