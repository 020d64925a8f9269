//! Moves the write-ahead log into the file, on a thread beside the writer. Left to SQLite, a commit
//! would do it, and every move behind that one would wait.
//!
//! The log starts again only once all of it has been moved, which a thread beside a busy writer never
//! achieves. So that thread moves and syncs the bulk, and the writer the few pages that came meanwhile.

use std::fs::File;
use std::path::Path;
use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use rusqlite::hooks::Wal;

use crate::store::{Error, Result, spawn};

/// In pages. The shorter the log, the less its sync keeps the disk from the writer's own.
const LONG_LOG: i32 = 1000;
/// Under load, more frequent checkpoints would copy the same pages again and again.
const PAUSE: Duration = Duration::from_millis(400);
/// From here on there is no pause, and the writer waits for the thread.
const LONGEST_LOG: i32 = 8000;

pub(super) struct Checkpoints(JoinHandle<File>);

pub(super) fn start(path: &Path, writer: &mut Connection) -> Result<Checkpoints> {
    // SQLite itself syncs the file only after a checkpoint that got to the log's end.
    let file = File::options().write(true).open(path);
    let file = file.map_err(|cause| Error::Failed(cause.to_string()))?;
    let ((ask, requests), (report, reports)) = (mpsc::channel(), mpsc::channel());
    let (mut has_asked, mut last_ended) = (false, Instant::now());
    writer.wal_hook(Some(move |log: &mut Wal, pages| {
        let is_urgent = pages >= LONGEST_LOG;
        if !has_asked {
            let is_due = is_urgent || pages >= LONG_LOG && last_ended.elapsed() >= PAUSE;
            has_asked = is_due && ask.send(()).is_ok();
        } else if reports.try_recv().is_ok() || is_urgent && reports.recv().is_ok() {
            // The commit stands whatever happens here, and a later one tries again.
            let _ = log.checkpoint();
            (has_asked, last_ended) = (false, Instant::now());
        }
        Ok(())
    }))?;
    let path = path.to_owned();
    Ok(Checkpoints(spawn("store-checkpoints", move || {
        let mut connection = None;
        for () in requests {
            // Opened late, since a quiet server never needs it.
            connection = connection.or_else(|| super::open(&path).ok());
            // What fails here is left to the writer's own checkpoint.
            let _ = connection.as_ref().map(|connection| move_bulk(connection, &file));
            let _ = report.send(());
        }
        file
    })))
}

fn move_bulk(connection: &Connection, file: &File) -> Result<()> {
    // The second pass takes what was written during the first, which is the long one.
    for _ in 0..2 {
        connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
        file.sync_data().map_err(|_| Error::Full)?;
    }
    Ok(())
}

impl Checkpoints {
    /// Closing the file would drop the locks that SQLite holds on it, so keep it until the last
    /// connection is closed.
    pub fn stop(self, writer: &mut Connection) -> Option<File> {
        // The thread ends with the hook's channel.
        writer.wal_hook(None::<fn(&mut Wal, i32) -> rusqlite::Result<()>>).ok()?;
        self.0.join().ok()
    }
}

#[test]
fn beside_a_writer_that_never_rests_the_log_stays_short_and_nothing_is_lost() {
    const PAGES_A_ROW: i32 = 250;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.db");
    let mut writer = super::open(&path).unwrap();
    let checkpoints = start(&path, &mut writer).unwrap();
    writer.execute_batch("CREATE TABLE rows (bytes BLOB)").unwrap();
    let rows = 2 * LONGEST_LOG / PAGES_A_ROW;
    for _ in 0..rows {
        writer.execute("INSERT INTO rows VALUES (zeroblob(?1))", [PAGES_A_ROW * 4096]).unwrap();
    }
    let pages = folder.path().join("test.db-wal").metadata().unwrap().len() as i32 / 4096;
    assert!(pages < LONGEST_LOG + 4 * PAGES_A_ROW, "the log grew to {pages} pages");
    let file = checkpoints.stop(&mut writer).unwrap();
    drop((writer, file));
    let sql = "SELECT COUNT(*), (SELECT * FROM pragma_integrity_check) FROM rows";
    let found = super::open(&path).unwrap().query_row(sql, [], |row| row.try_into());
    assert_eq!(found, Ok((rows, "ok".to_owned())));
}
