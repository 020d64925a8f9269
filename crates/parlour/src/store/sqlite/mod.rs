//! The SQLite adapter: one writer that commits in groups, and a few readers.

mod checkpoints;
mod file;

use std::collections::hash_map::Entry;
use std::path::Path;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, Params, Statement, params_from_iter};
use rustc_hash::FxHashMap;

use file::advise;
pub(super) use file::create_private;

use super::group::{Writer, serve_writes};
use super::migrate::{self, Dialect, Failure};
use super::tx::{Param, Row, Value};
use super::{Error, Purpose, Queue, Result, Tx, spawn};

pub(super) use file::SERVED_ALREADY;

const READERS: usize = 2;
const LARGEST_CHECKED: u64 = 256 << 20;

const DIALECT: Dialect = Dialect { key: "TEXT", clustered: "WITHOUT ROWID" };

pub(super) fn start(
    path: &Path,
    purpose: &Purpose,
    reads: Arc<Queue>,
    writes: Arc<Queue>,
) -> std::result::Result<Vec<JoinHandle<()>>, String> {
    create_private(path).map_err(file::advise_on_io)?;
    let claim = if purpose.is_serving() { file::claim(path)? } else { None };
    let mut writer = open(path).map_err(advise)?;
    // Room for the pages of the matches in play.
    writer
        .execute_batch("PRAGMA cache_size = -4000; PRAGMA journal_size_limit = 33554432;")
        .map_err(|cause| advise(cause.into()))?;
    Sqlite::on(&writer).migrate().map_err(|failure| match failure {
        Failure::Store(cause) => advise(cause),
        newer => newer.to_string(),
    })?;

    let checkpoints = purpose.is_serving().then(|| checkpoints::start(path, &mut writer));
    let checkpoints = checkpoints.transpose().map_err(advise)?;
    let mut readers = Vec::new();
    for _ in 0..READERS {
        let (reader, reads) = (open(path).map_err(advise)?, reads.clone());
        readers.push(spawn("store-reader", move || reads.serve_reads(&mut Sqlite::on(&reader))));
    }
    Ok(vec![spawn("store-writer", move || {
        serve_writes(&mut Sqlite::on(&writer), &writes);
        // The last connection to close moves the log into the file. Of two at once, neither does.
        readers.into_iter().for_each(|reader| drop(reader.join()));
        let file = checkpoints.map(|checkpoints| checkpoints.stop(&mut writer));
        drop((writer, file, claim));
    })])
}

/// Makes sure that a database which nobody has open is all in its one file, with no log beside it.
pub(super) fn make_self_contained(path: &Path) -> Result<()> {
    Ok(Connection::open(path)?.execute_batch("PRAGMA journal_mode = DELETE")?)
}

/// Reads every page, unless the file is so large that this would hold up the start.
pub(super) fn check(path: &Path) -> Result<()> {
    if !path.metadata().is_ok_and(|file| file.len() <= LARGEST_CHECKED) {
        return Ok(());
    }
    let verdict: String = open(path)?.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged) }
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
        self.begin(false)?;
        migrate::run(self, &DIALECT)?;
        Ok(self.commit()?)
    }

    fn prepare(&mut self, sql: &'static str) -> Result<&mut Statement<'a>> {
        Ok(match self.prepared.entry((sql.as_ptr().addr(), sql.len())) {
            Entry::Occupied(known) => known.into_mut(),
            // SQLite numbers `$2, $1` by first appearance, and `?2, ?1` as they are written.
            Entry::Vacant(place) => place.insert(self.connection.prepare(&sql.replace('$', "?"))?),
        })
    }
}

impl Writer for Sqlite<'_> {
    const LARGEST_GROUP: usize = 512;
    const MERGES: bool = false;

    fn begin(&mut self, _merges: bool) -> Result<()> {
        // A read that turns into a write would fail at once, whatever the busy time-out.
        self.execute("BEGIN IMMEDIATE", &[]).map(drop)
    }

    fn is_intact(&self) -> bool {
        !self.connection.is_autocommit()
    }

    fn commit(&mut self) -> Result<()> {
        self.execute("COMMIT", &[]).map(drop)
    }

    fn roll_back(&mut self) {
        if self.is_intact() {
            let _ = self.execute("ROLLBACK", &[]);
        }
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
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Error::Damaged,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Error::Unavailable(line),
            _ => Error::Failed(line),
        }
    }
}
