//! Storage: a file of SQL for each subject, over two thin adapters.

pub mod audit_log;
pub mod backup_folder;
mod copy;
pub mod daily;
mod database;
pub mod deal_counts;
pub mod expiry;
mod group;
mod health;
pub mod heartbeat;
mod job;
pub mod links;
pub mod live_rooms;
pub mod mailboxes;
pub mod matches;
mod migrate;
pub mod outbox;
pub mod packs;
pub mod participants;
pub mod players;
mod postgres;
mod queue;
pub mod quiz_marks;
pub mod quiz_participants;
pub mod quizzes;
pub mod receipts;
pub mod reviews;
pub mod rotations;
pub mod sandboxes;
pub mod scores;
pub mod snapshots;
mod sqlite;
pub mod standings;
pub mod steps;
pub mod switches;
#[cfg(test)]
pub mod tests;
pub mod tokens;
pub mod tournament_entrants;
pub mod tournament_lists;
pub mod tournament_matches;
pub mod tournaments;
mod tx;
pub mod watchers;

use std::sync::Mutex;
use std::thread::JoinHandle;
use std::time::Instant;

use async_channel::Sender;
use tokio::runtime::Handle;

use crate::model::Signal;
pub use copy::{backup, copy};
pub use database::Database;
use health::Health;
use job::Job;
pub use postgres::Heard;
use queue::Queue;
pub use tx::Tx;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A guard, such as the version check, did not hold. Nothing was written.
    #[error("another write came first")]
    Conflict,
    /// Likely to pass: a full queue, a lock, a lost connection.
    #[error("{0}")]
    Unavailable(String),
    #[error("the database's disk is full or failing")]
    Full,
    #[error("the file is damaged, or is not a database")]
    Damaged,
    #[error("{0}")]
    Failed(String),
}

impl Error {
    fn unreadable(what: &str) -> Error {
        Error::Failed(format!("a stored {what} is unreadable"))
    }
}

impl From<parlour_rules::Unreadable> for Error {
    fn from(cause: parlour_rules::Unreadable) -> Error {
        Error::Failed(cause.to_string())
    }
}

/// Why a database cannot be used, and what to do about it, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(String);

impl OpenError {
    /// Whether another server has the file.
    pub fn is_served_already(&self) -> bool {
        self.0.ends_with(sqlite::SERVED_ALREADY)
    }
}

pub struct Store {
    database: Database,
    reads: Sender<Box<Job>>,
    writes: Sender<Box<Job>>,
    threads: Mutex<Vec<JoinHandle<()>>>,
    /// Only PostgreSQL has other nodes.
    signals: Option<postgres::Signals>,
    purpose: Purpose,
    health: Health,
}

pub enum Purpose {
    /// People wait for the answers, in this runtime, so a database that hangs is given up on.
    Serving(Handle),
    /// An operator's command, which may run beside a server.
    Command,
}

impl Purpose {
    fn runtime(&self) -> Option<Handle> {
        if let Purpose::Serving(runtime) = self { Some(runtime.clone()) } else { None }
    }

    fn is_serving(&self) -> bool {
        matches!(self, Purpose::Serving(_))
    }
}

impl Store {
    /// Opens the database, creating or migrating its tables. Blocks: call it outside the runtime.
    pub fn open(database: &Database, purpose: Purpose) -> std::result::Result<Store, OpenError> {
        let [(reads, read_jobs), (writes, write_jobs)] =
            [(); 2].map(|()| Queue::open(purpose.runtime()));
        let threads = match database {
            Database::Sqlite(path) => {
                sqlite::start(path, &purpose, read_jobs, write_jobs).map(|threads| (threads, None))
            }
            Database::Postgres(conninfo) => {
                postgres::start(conninfo, &purpose, read_jobs, write_jobs)
                    .map(|(threads, signals)| (threads, Some(signals)))
            }
        };
        let (threads, signals) =
            threads.map_err(|advice| OpenError(format!("cannot use {database}: {advice}")))?;
        let health = Health::default();
        if let (Database::Sqlite(path), Purpose::Serving(_)) = (database, &purpose)
            && health.note(sqlite::check(path)) == Err(Error::Damaged)
        {
            log_damage();
        }
        Ok(Store {
            database: database.clone(),
            reads,
            writes,
            threads: Mutex::new(threads),
            signals,
            purpose,
            health,
        })
    }

    /// Runs queries on a store thread. Each statement sees all that was committed before it.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut work = Some(work);
        let once = move |tx: &mut dyn Tx| work.take().expect("a read runs once")(tx);
        job::unboxed(self.submit(&self.reads, job::boxed(once), None, self.has_deadlines()).await)
    }

    /// Runs a transaction on a store thread. `Ok` means that it is on disk; an error from `work`
    /// undoes it. So may another job's, and then `work` is run again.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&mut dyn Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        job::unboxed(self.submit(&self.writes, job::boxed(work), None, self.has_deadlines()).await)
    }

    /// Once the write is on disk, `then` is run, even if the caller has hung up.
    pub async fn write_then<T: Send + 'static>(
        &self,
        work: impl Fn(&mut dyn Tx) -> Result<T> + Send + 'static,
        then: impl FnOnce() + Send + 'static,
    ) -> Result<T> {
        let (work, has_deadline) = (job::boxed(work), self.has_deadlines());
        job::unboxed(self.submit(&self.writes, work, Some(Box::new(then)), has_deadline).await)
    }

    /// [`Store::write`], for a transaction that may rightly take longer than a request waits.
    pub async fn write_at_length<T: Send + 'static>(
        &self,
        work: impl Fn(&mut dyn Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        job::unboxed(self.submit(&self.writes, job::boxed(work), None, false).await)
    }

    /// Finishes the queued jobs and closes the connections. Blocks.
    pub fn close(&self) {
        self.reads.close();
        self.writes.close();
        for thread in self.threads.lock().expect("no panic holds this lock").drain(..) {
            let _ = thread.join();
        }
    }

    pub fn database(&self) -> &Database {
        &self.database
    }

    /// Whether other nodes may be using the database.
    pub fn is_shared(&self) -> bool {
        self.signals.is_some()
    }

    /// Tells the other nodes of something that has been committed.
    pub fn signal(&self, signal: Signal) {
        if let Some(signals) = &self.signals {
            let _ = signals.outgoing.try_send(signal);
        }
    }

    /// Waits for signals, and gives all that have come. Returns `None` if no more can.
    pub async fn next_signals(&self) -> Option<Vec<Heard>> {
        let incoming = &self.signals.as_ref()?.incoming;
        let mut heard = incoming.recv().await.ok()?;
        heard.extend(std::iter::from_fn(|| incoming.try_recv().ok()).flatten());
        Some(heard)
    }

    /// How many reads and how many writes are waiting.
    pub fn backlog(&self) -> (usize, usize) {
        (self.reads.len(), self.writes.len())
    }

    /// Whether the database is whole, and takes reads and writes. It writes nothing.
    pub async fn ping(&self) -> Result<()> {
        self.health.require_undamaged()?;
        let read = self.read(|tx| tx.query("SELECT version FROM schema_version", &[]));
        let write = self.write(|tx| tx.execute("DELETE FROM schema_version WHERE 1 = 0", &[]));
        tokio::try_join!(read, write).map(drop)
    }

    /// SQLite's only wait is for a lock, and has a time-out of its own.
    fn has_deadlines(&self) -> bool {
        self.is_shared() && self.purpose.is_serving()
    }

    async fn submit(
        &self,
        queue: &Sender<Box<Job>>,
        work: job::Work,
        then: Option<job::Then>,
        has_deadline: bool,
    ) -> Result<job::Answer> {
        let deadline = has_deadline.then(|| Instant::now() + health::PATIENCE);
        let (job, answer) = Job::new(work, then, deadline);
        let answer = async {
            let unavailable = |cause: &str| Error::Unavailable(cause.to_owned());
            queue.try_send(Box::new(job)).map_err(|_| unavailable("the store's queue is full"))?;
            answer.await.map_err(|_| unavailable("the store is closed"))?
        };
        self.health.note(if has_deadline {
            self.health.in_time(answer).await
        } else {
            answer.await
        })
    }
}

pub fn log_damage() {
    tracing::error!(
        "the database file is damaged. Stop the server and restore a backup: see docs/operating.md"
    );
}

fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    std::thread::Builder::new().name(name.to_owned()).spawn(work).expect("room for a thread")
}
