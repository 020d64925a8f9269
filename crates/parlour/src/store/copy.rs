//! Backups, and moving everything from one database to another.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, mpsc};

use rusqlite::{Connection, OpenFlags};

use super::tx::{Param, Row, params};
use super::{Database, Error, Purpose, Result, Store, Tx, sqlite};

const BATCH: usize = 200;
/// What a server writes merely by starting.
const NEVER_EMPTY: [&str; 2] = ["schema_version", "heartbeat"];

#[derive(Clone)]
struct Shape {
    table: String,
    /// Each with whether it holds integers.
    columns: Vec<(String, bool)>,
    /// The places in `columns` of the primary key.
    key: Vec<usize>,
}

type Batch = (usize, Vec<Vec<Param<'static>>>);

/// A consistent SQLite copy of a database that may be in use. The file appears whole or not at all.
/// Blocks: call it outside the runtime.
pub fn backup(source: &Database, file: &Path) -> Result<()> {
    let failed =
        |cause: std::io::Error| Error::Failed(format!("cannot write {}: {cause}", file.display()));
    let partial = file.with_added_extension(format!("partial-{}", std::process::id()));
    let written = match source {
        // Not through a store, which would migrate the database that is about to be upgraded.
        Database::Sqlite(path) => sqlite::create_private(&partial).map_err(failed).and_then(|()| {
            let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            connection.execute_batch("SELECT version FROM schema_version")?;
            Ok(connection.execute("VACUUM INTO ?1", [partial.to_string_lossy()]).map(drop)?)
        }),
        Database::Postgres(_) => copy(source, &Database::Sqlite(partial.clone()))
            .and_then(|_| sqlite::make_self_contained(&partial)),
    };
    let sync = || std::fs::File::options().write(true).open(&partial)?.sync_all();
    let kept = written
        .and_then(|()| sync().and_then(|()| std::fs::rename(&partial, file)).map_err(failed));
    let _ = std::fs::remove_file(&partial);
    kept
}

/// Copies one snapshot into an empty database, in one transaction. Gives the number of rows.
/// Blocks: call it outside the runtime.
pub fn copy(from: &Database, to: &Database) -> Result<usize> {
    let open = |database| {
        Store::open(database, Purpose::Command).map_err(|cause| Error::Failed(cause.to_string()))
    };
    let (source, target, shapes) = (open(from)?, open(to)?, sqlite::with_blank(shapes)?);
    let ((batches, received), read_shapes) = (mpsc::sync_channel(4), shapes.clone());
    let is_postgres = source.is_shared();
    let read = move |tx: &mut dyn Tx| {
        tx.script(if is_postgres {
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        } else {
            "BEGIN"
        })?;
        read_all(tx, &read_shapes, &batches)
    };
    // Only a write is a transaction on PostgreSQL, and only a read holds nobody up on SQLite.
    let reading =
        async { if is_postgres { source.write(read).await } else { source.read(read).await } };
    let writing = target.write(move |tx| write_all(tx, &shapes, &received));
    let runtime = tokio::runtime::Builder::new_current_thread().build();
    let runtime = runtime.map_err(|cause| Error::Failed(cause.to_string()))?;
    let (read, written) = runtime.block_on(async { tokio::join!(reading, writing) });
    source.close();
    target.close();
    read.and(written)
}

/// In the order of their making, so that a row comes after those that it refers to.
fn shapes(blank: &mut dyn Tx) -> Result<Vec<Shape>> {
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'schema_version' ORDER BY rowid";
    let tables = blank.all(sql, &[], Row::text)?;
    let shape = |table: String| {
        let sql = "SELECT name, type = 'BIGINT' FROM pragma_table_info($1) ORDER BY cid";
        let columns =
            blank.all(sql, params![table.as_str()], |row| Ok((row.text()?, row.flag()?)))?;
        let sql = "SELECT cid FROM pragma_table_info($1) WHERE pk > 0 ORDER BY pk";
        let key = blank.all(sql, params![table.as_str()], |row| Ok(row.int()? as usize))?;
        Ok(Shape { table, columns, key })
    };
    tables.into_iter().map(shape).collect()
}

/// Ends with nothing, to tell a whole copy from one that broke off.
fn read_all(
    tx: &mut dyn Tx,
    shapes: &[Shape],
    batches: &mpsc::SyncSender<Option<Batch>>,
) -> Result<()> {
    for (at, shape) in shapes.iter().enumerate() {
        let key =
            Vec::from_iter(shape.key.iter().map(|&at| shape.columns[at].0.as_str())).join(", ");
        let select = |rest: String| {
            lasting(format!(
                "SELECT {} FROM {} {rest} ORDER BY {key} LIMIT {BATCH}",
                shape.names(),
                shape.table
            ))
        };
        let (first, next) = (
            select(String::new()),
            select(format!("WHERE ({key}) > {}", slots(0, shape.key.len()))),
        );
        let mut rows = tx.all(first, &[], |row| shape.read(row))?;
        while let Some(last) = rows.last() {
            let after: Vec<_> = shape.key.iter().map(|&at| last[at].clone()).collect();
            // If the writer has stopped, its own error says why.
            if batches.send(Some((at, rows))).is_err() {
                return Ok(());
            }
            rows = tx.all(next, &after, |row| shape.read(row))?;
        }
    }
    let _ = batches.send(None);
    Ok(())
}

fn write_all(
    tx: &mut dyn Tx,
    shapes: &[Shape],
    batches: &mpsc::Receiver<Option<Batch>>,
) -> Result<usize> {
    for Shape { table, .. } in
        shapes.iter().filter(|shape| !NEVER_EMPTY.contains(&shape.table.as_str()))
    {
        if !tx.query(lasting(format!("SELECT 1 FROM {table} LIMIT 1")), &[])?.is_empty() {
            return Err(Error::Failed(format!(
                "the database to copy to is not empty: it has {table}"
            )));
        }
    }
    tx.execute("DELETE FROM heartbeat", &[])?;
    let (mut count, mut statements) = (0, std::collections::HashMap::new());
    while let Some((at, rows)) =
        batches.recv().map_err(|_| Error::Failed("the copy broke off".to_owned()))?
    {
        let (shape, width) = (&shapes[at], shapes[at].columns.len());
        let insert = *statements.entry((at, rows.len())).or_insert_with(|| {
            let values =
                Vec::from_iter((0..rows.len()).map(|row| slots(row * width, width))).join(", ");
            lasting(format!("INSERT INTO {} ({}) VALUES {values}", shape.table, shape.names()))
        });
        count += tx.execute(insert, &rows.concat())? as usize;
    }
    Ok(count)
}

/// A statement must last for good. Each is kept once, however many backups a server makes.
fn lasting(sql: String) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().expect("no panic holds this lock");
    let sql = kept.get(sql.as_str()).copied().unwrap_or_else(|| sql.leak());
    kept.insert(sql);
    sql
}

fn slots(after: usize, count: usize) -> String {
    format!("({})", Vec::from_iter((1..=count).map(|slot| format!("${}", after + slot))).join(", "))
}

impl Shape {
    fn names(&self) -> String {
        Vec::from_iter(self.columns.iter().map(|(name, _)| name.as_str())).join(", ")
    }

    fn read(&self, row: &mut Row) -> Result<Vec<Param<'static>>> {
        let value = |&(_, is_int): &(String, bool)| {
            if is_int {
                row.optional(Row::int).map(Param::from)
            } else {
                row.optional(Row::text).map(Param::from)
            }
        };
        self.columns.iter().map(value).collect()
    }
}
