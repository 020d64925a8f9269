//! Runs slow work, such as engines and password hashes, off the request threads, a few at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::time::Duration;

use tokio::sync::oneshot;

use super::{App, Error, Result};

/// What all the engines that are waiting share.
const LONGEST_THOUGHT: Duration = Duration::from_millis(650);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(5);

type Job = Box<dyn FnOnce(usize) + Send>;

/// Its threads start with its first job. They are few, so the memory of their work is bounded too.
#[derive(Default)]
pub struct Pool(OnceLock<async_channel::Sender<Job>>);

impl Pool {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.run_among(|_| work()).await
    }

    pub fn backlog(&self) -> usize {
        self.0.get().map_or(0, async_channel::Sender::len)
    }

    /// `work` is told how many jobs wait for each thread behind it.
    async fn run_among<T: Send + 'static>(
        &self,
        work: impl FnOnce(usize) -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = move |waiting| {
            if !reply.is_closed() {
                let _ = reply.send(work(waiting));
            }
        };
        self.0.get_or_init(start).try_send(Box::new(job)).map_err(Error::internal)?;
        answer.await.map_err(|_| Error::internal("slow work panicked"))
    }
}

/// Leaves a core for people's moves.
fn start() -> async_channel::Sender<Job> {
    let (sender, jobs) = async_channel::unbounded::<Job>();
    let threads =
        std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, 8));
    for jobs in vec![jobs; threads] {
        let serve = move || {
            // On Linux this is the thread's own priority. Elsewhere it would be the process's.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            while let Ok(job) = jobs.recv_blocking() {
                let _ = catch_unwind(AssertUnwindSafe(|| job(jobs.len() / threads)));
            }
        };
        std::thread::Builder::new()
            .name("slow-work".to_owned())
            .stack_size(8 << 20)
            .spawn(serve)
            .expect("room for a thread");
    }
    sender
}

impl App {
    /// Gives an engine its share of time, up to `most`: the more are waiting, the less deeply each thinks.
    pub(super) async fn think<T: Send + 'static>(
        &self,
        most: Duration,
        think: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T> {
        let share = move |waiting: usize| {
            (LONGEST_THOUGHT / (1 + waiting as u32)).min(most).max(SHORTEST_THOUGHT)
        };
        self.thinking.run_among(move |waiting| think(share(waiting))).await
    }
}
