//! Work handed to a store thread.
//!
//! A job's answer is boxed, so that this code is compiled once and not for each of a few hundred queries.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use tokio::sync::oneshot;

use super::{Error, Result, Tx, health};

pub(super) type Answer = Box<dyn Any + Send>;
pub(super) type Work = Box<dyn FnMut(&mut dyn Tx) -> Result<Answer> + Send>;
pub(super) type Then = Box<dyn FnOnce() + Send>;

pub(super) struct Job {
    work: Work,
    then: Option<Then>,
    deadline: Option<Instant>,
    outcome: Option<Result<Answer>>,
    reply: oneshot::Sender<Result<Answer>>,
}

pub(super) fn boxed<T: Send + 'static>(
    mut work: impl FnMut(&mut dyn Tx) -> Result<T> + Send + 'static,
) -> Work {
    Box::new(move |tx| Ok(Box::new(work(tx)?)))
}

pub(super) fn unboxed<T: 'static>(answer: Result<Answer>) -> Result<T> {
    Ok(*answer?.downcast().expect("the type that the work gave"))
}

impl Job {
    /// `then` runs after a success, even if the caller has hung up. After the `deadline` the caller
    /// has been told of a failure, so the job fails rather than take effect late.
    pub fn new(
        work: Work,
        then: Option<Then>,
        deadline: Option<Instant>,
    ) -> (Job, oneshot::Receiver<Result<Answer>>) {
        let (reply, answer) = oneshot::channel();
        (Job { work, then, deadline, outcome: None, reply }, answer)
    }

    /// Whether it succeeded. The outcome of the last run is the one that counts.
    pub fn run(&mut self, tx: &mut dyn Tx) -> bool {
        let (work, deadline) = (&mut self.work, self.deadline);
        let in_time = || if has_passed(deadline) { Err(health::silence()) } else { Ok(()) };
        let run = || in_time().and_then(|()| work(tx)).and_then(|done| in_time().map(|()| done));
        // One job's panic must not take the only writer with it.
        let outcome = catch_unwind(AssertUnwindSafe(run))
            .unwrap_or_else(|_| Err(Error::Failed("a transaction panicked".to_owned())));
        self.outcome.insert(outcome).is_ok()
    }

    pub fn is_late(&self) -> bool {
        has_passed(self.deadline)
    }

    /// Answers the caller, given how the transaction ended. No answer leaves before that.
    pub fn finish(self, ending: Result<()>) {
        let outcome = ending.and_then(|()| self.outcome.expect("a job runs before it ends well"));
        if let (Ok(_), Some(then)) = (&outcome, self.then) {
            let _ = catch_unwind(AssertUnwindSafe(then));
        }
        let _ = self.reply.send(outcome);
    }
}

fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}
