//! Work handed to a store thread.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tokio::sync::oneshot;

use super::{Error, Result, Tx};

pub(super) type Jobs = async_channel::Receiver<Box<dyn Job>>;

pub(super) trait Job: Send {
    /// Whether it succeeded. If not, the adapter undoes what it wrote.
    fn run(&mut self, tx: &mut dyn Tx) -> bool;

    /// Answers the caller, given how the transaction ended. No answer leaves before that.
    fn finish(self: Box<Self>, ending: Result<()>);
}

struct Closure<Work, T> {
    work: Option<Work>,
    outcome: Result<T>,
    reply: oneshot::Sender<Result<T>>,
}

pub(super) fn new<T: Send + 'static>(
    work: impl FnOnce(&mut dyn Tx) -> Result<T> + Send + 'static,
) -> (Box<dyn Job>, oneshot::Receiver<Result<T>>) {
    let (reply, answer) = oneshot::channel();
    (Box::new(Closure { work: Some(work), outcome: Err(Error::Conflict), reply }), answer)
}

impl<T: Send, Work: FnOnce(&mut dyn Tx) -> Result<T> + Send> Job for Closure<Work, T> {
    fn run(&mut self, tx: &mut dyn Tx) -> bool {
        if let Some(work) = self.work.take() {
            // One job's panic must not take the only writer with it.
            self.outcome = catch_unwind(AssertUnwindSafe(|| work(tx)))
                .unwrap_or_else(|_| Err(Error::Failed("a transaction panicked".to_owned())));
        }
        self.outcome.is_ok()
    }

    fn finish(self: Box<Self>, ending: Result<()>) {
        // The caller may have hung up.
        let _ = self.reply.send(ending.and(self.outcome));
    }
}
