//! Work handed to a store thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use tokio::sync::oneshot;

use super::{Error, Result, Tx, health};

pub(super) type Jobs = async_channel::Receiver<Box<dyn Job>>;

pub(super) trait Job: Send {
    /// Whether it succeeded. The outcome of the last run is the one that counts.
    fn run(&mut self, tx: &mut dyn Tx) -> bool;

    /// Answers the caller, given how the transaction ended. No answer leaves before that.
    fn finish(self: Box<Self>, ending: Result<()>);
}

struct Closure<Work, Then, T> {
    work: Work,
    then: Then,
    deadline: Option<Instant>,
    outcome: Option<Result<T>>,
    reply: oneshot::Sender<Result<T>>,
}

/// `then` runs after a success, even if the caller has hung up. After the `deadline` the caller has
/// been told of a failure, so the job fails rather than take effect late.
pub(super) fn new<T: Send + 'static>(
    work: impl FnMut(&mut dyn Tx) -> Result<T> + Send + 'static,
    then: impl FnOnce() + Send + 'static,
    deadline: Option<Instant>,
) -> (Box<dyn Job>, oneshot::Receiver<Result<T>>) {
    let (reply, answer) = oneshot::channel();
    (Box::new(Closure { work, then, deadline, outcome: None, reply }), answer)
}

impl<T, Work, Then> Job for Closure<Work, Then, T>
where
    T: Send,
    Work: FnMut(&mut dyn Tx) -> Result<T> + Send,
    Then: FnOnce() + Send,
{
    fn run(&mut self, tx: &mut dyn Tx) -> bool {
        let (work, deadline) = (&mut self.work, self.deadline);
        let in_time = || match deadline {
            Some(deadline) if Instant::now() >= deadline => Err(health::silence()),
            _ => Ok(()),
        };
        let run = || in_time().and_then(|()| work(tx)).and_then(|done| in_time().map(|()| done));
        // One job's panic must not take the only writer with it.
        let outcome = catch_unwind(AssertUnwindSafe(run))
            .unwrap_or_else(|_| Err(Error::Failed("a transaction panicked".to_owned())));
        self.outcome.insert(outcome).is_ok()
    }

    fn finish(self: Box<Self>, ending: Result<()>) {
        let Closure { then, outcome, reply, .. } = *self;
        let outcome = ending.and_then(|()| outcome.expect("a job runs before it ends well"));
        if outcome.is_ok() {
            let _ = catch_unwind(AssertUnwindSafe(then));
        }
        let _ = reply.send(outcome);
    }
}

pub(super) fn serve_reads(tx: &mut dyn Tx, jobs: &Jobs) {
    while let Ok(mut job) = jobs.recv_blocking() {
        job.run(tx);
        job.finish(Ok(()));
    }
}
