//! The way of jobs to the store's threads, and of their answers back.

use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use async_channel::{Receiver, Sender};
use tokio::runtime::Handle;

use super::{Job, Result, Tx};

/// Jobs that may wait for a store thread. More are answered with `busy`.
const CAPACITY: usize = 16_384;
/// One large group is cheaper than several small ones, so the next waits for the last to be answered.
/// But only this long, so that a slow write or a busy runtime holds up no other.
const LONGEST_TURN: Duration = Duration::from_millis(10);
/// So many writes at once mean that the runtime has a backlog.
const CROWD: usize = 8;

pub(super) struct Queue {
    /// Boxed, since a channel sets aside room for all that it can hold.
    jobs: Receiver<Box<Job>>,
    /// Where the callers run, if they are a server's.
    runtime: Option<Handle>,
    /// Held by the one writer that is putting a group together.
    gathering: Mutex<()>,
    /// When the latest turn began, until it ends.
    latest: Mutex<Option<Instant>>,
    ended: Condvar,
}

/// The next group waits until this is dropped.
pub(super) struct Turn {
    queue: Arc<Queue>,
    began: Instant,
}

impl Queue {
    pub fn open(runtime: Option<Handle>) -> (Sender<Box<Job>>, Arc<Queue>) {
        let (sender, jobs) = async_channel::bounded(CAPACITY);
        let (gathering, latest, ended) = Default::default();
        (sender, Arc::new(Queue { jobs, runtime, gathering, latest, ended }))
    }

    pub fn serve_reads(&self, tx: &mut dyn Tx) {
        while let Ok(mut job) = self.jobs.recv_blocking() {
            job.run(tx);
            job.finish(Ok(()));
        }
    }

    /// Waits for a job, and takes those that wait with it. `None` once the store has closed.
    pub fn next_group(self: &Arc<Self>, largest: usize, is_busy: bool) -> Option<(Vec<Job>, Turn)> {
        let _gathering = lock(&self.gathering);
        let mut group = vec![*self.jobs.recv_blocking().ok()?];
        let latest = lock(&self.latest);
        let left =
            LONGEST_TURN.saturating_sub(latest.map_or(LONGEST_TURN, |began| began.elapsed()));
        drop(self.ended.wait_timeout_while(latest, left, |latest| latest.is_some()));
        self.gather(&mut group, largest, is_busy);
        let began = *lock(&self.latest).insert(Instant::now());
        Some((group, Turn { queue: self.clone(), began }))
    }

    /// A writer that wakes often takes the core from a thread with more jobs to send. So under load it
    /// hands the core back for as long as that brings more.
    fn gather(&self, group: &mut Vec<Job>, largest: usize, is_busy: bool) {
        loop {
            if is_busy {
                std::thread::yield_now();
            }
            let before = group.len();
            let waiting = std::iter::from_fn(|| self.jobs.try_recv().ok().map(|job| *job));
            group.extend(waiting.take(largest - before));
            if !is_busy || group.len() == before || group.len() == largest {
                return;
            }
        }
    }

    /// Answers a group from within its callers' runtime. That is one wake-up across threads, where
    /// answering from here would be one for each caller and each socket.
    pub fn answer(&self, group: Vec<Job>, ending: Result<()>, turn: Option<Turn>) {
        let turn = turn.filter(|_| group.len() >= CROWD);
        let finish = move || group.into_iter().for_each(|job| job.finish(ending.clone()));
        let Some(runtime) = &self.runtime else { return finish() };
        runtime.spawn(async {
            if let Some(turn) = turn {
                // The moves in the backlog are decided first, and so get into the next group.
                tokio::task::yield_now().await;
                drop(turn);
            }
            finish();
        });
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        lock(&self.queue.latest).take_if(|began| *began == self.began);
        self.queue.ended.notify_one();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no panic holds this lock")
}

#[test]
fn a_turn_that_never_ends_does_not_keep_the_next_group_from_beginning() {
    let (sender, queue) = Queue::open(None);
    for _ in 0..5 {
        let (job, _answer) = Job::new(super::job::boxed(|_| Ok(())), None, None);
        assert!(sender.try_send(Box::new(job)).is_ok());
    }
    let (first, _slow) = queue.next_group(3, true).unwrap();
    let (second, _) = queue.next_group(3, true).unwrap();
    assert_eq!((first.len(), second.len()), (3, 2));
    drop(sender);
    assert!(queue.next_group(3, true).is_none());
}
