//! The one way in which a match changes: decide, store under the version check, then publish.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use tokio::sync::{Mutex, MutexGuard};

use super::Matches;
use super::create::Opening;
use crate::app::{App, Result};
use crate::model::{Match, MatchId, PlayerId};
use crate::store::receipts::{self, Receipt};
use crate::store::{self, Tx};

/// Each lost attempt means that someone else's change was stored, so this is ample.
pub(super) const ATTEMPTS: usize = 100;

/// All that one transaction writes.
pub(super) struct Draft {
    pub next: Match,
    /// A match that begins with this change.
    pub sequel: Option<Opening>,
    /// The player whose action this is.
    pub mover: Option<PlayerId>,
}

/// A change, or nothing if things already are as the caller wants them.
pub(super) type Decision = Result<Option<Draft>>;

impl Draft {
    pub fn of(next: Match) -> Decision {
        Ok(Some(Draft { next, sequel: None, mover: None }))
    }
}

impl Matches<'_> {
    /// Changes a match as `decide` says. It is tried on `seen` first. Since that may be out of
    /// date, a refusal counts only once it has been given on the stored version. Whatever time
    /// has done to the match is stored first, so no late move is ever played.
    pub(super) async fn advance(
        &self,
        seen: Arc<Match>,
        receipt: Option<Receipt>,
        decide: impl Fn(&Match) -> Decision,
    ) -> Result<Arc<Match>> {
        let id = seen.id;
        if seen.overdue(self.app.both_clocks().play).is_none()
            && let Ok(Some(draft)) = decide(&seen)
            && let Some(stored) = self.commit(seen, draft, receipt.clone()).await?
        {
            return Ok(stored);
        }

        // Boxed, so that the usual move does not pay for the size of the rare one.
        Box::pin(self.advance_stored(id, receipt, decide)).await
    }

    async fn advance_stored(
        &self,
        id: MatchId,
        receipt: Option<Receipt>,
        decide: impl Fn(&Match) -> Decision,
    ) -> Result<Arc<Match>> {
        let _my_turn = self.app.queues.join(id).await;
        for _ in 0..ATTEMPTS {
            // In this order: a twin request that is in `current` has left its receipt.
            let current = self.load(id).await?;
            if self.app.repeated::<MatchId>(receipt.as_ref()).await?.is_some() {
                return self.load(id).await;
            }
            if let Some(lapse) = self.lapse(&current)? {
                self.commit(current, lapse, None).await?;
                continue;
            }
            let Some(draft) = decide(&current)? else { return Ok(current) };
            if let Some(stored) = self.commit(current, draft, receipt.clone()).await? {
                return Ok(stored);
            }
        }
        Err(store::Error::Conflict.into())
    }

    /// Gives nothing if another change came first.
    async fn commit(
        &self,
        earlier: Arc<Match>,
        Draft { mut next, mut sequel, mover }: Draft,
        receipt: Option<Receipt>,
    ) -> Result<Option<Arc<Match>>> {
        self.deal_if_starting(&mut next).await?;
        if let Some(sequel) = &mut sequel {
            self.deal_if_starting(Arc::make_mut(&mut sequel.first)).await?;
        }
        let next = Arc::new(next);
        let mut changed = vec![next.clone()];
        changed.extend(sequel.as_ref().map(|sequel| sequel.first.clone()));
        let written = next.clone();
        let moves = (next.moves - earlier.moves) as u64;
        let letters = self.app.mail().map(|mail| mail.turn_letters(&earlier, &next, mover));
        let has_letters = letters.as_ref().is_some_and(|letters| letters.are_due());
        let write = move |tx: &mut dyn Tx| {
            store::matches::advance(tx, &earlier, &written)?;
            sequel.as_ref().map_or(Ok(()), |sequel| sequel.insert(tx))?;
            letters.as_ref().map_or(Ok(()), |letters| letters.write(tx))?;
            claim(tx, receipt.as_ref(), &written)
        };
        let is_stored = self.write_and_publish(write, changed).await?;
        if is_stored {
            metrics::counter!("parlour_moves_total", "game" => next.rules.id).increment(moves);
        }
        if is_stored && has_letters {
            self.app.mail_posted.notify_one();
        }
        Ok(is_stored.then_some(next))
    }

    /// Whether `write` was stored. The store's thread publishes, so that a client who hangs up
    /// cannot leave a change stored and unpublished.
    pub(super) async fn write_and_publish(
        &self,
        write: impl Fn(&mut dyn Tx) -> store::Result<()> + Send + 'static,
        changed: Vec<Arc<Match>>,
    ) -> Result<bool> {
        let app = self.app.clone();
        let publish_all = move || changed.iter().for_each(|current| publish(&app, current));
        match self.app.store.write_then(write, publish_all).await {
            Ok(()) => Ok(true),
            Err(store::Error::Conflict) => Ok(false),
            Err(cause) => Err(cause.into()),
        }
    }
}

fn publish(app: &App, current: &Arc<Match>) {
    app.hub.publish(current);
    app.store.hint(current.id, current.version);
    app.matches().schedule(current.id, current.due_at());
}

pub(super) fn claim(
    tx: &mut dyn Tx,
    receipt: Option<&Receipt>,
    subject: &Match,
) -> store::Result<()> {
    let Some(receipt) = receipt else { return Ok(()) };
    receipts::claim(tx, receipt, subject.id.to_string(), subject.step.at)
}

/// Requests that lost the version check try again one at a time. Otherwise sixty joins at once
/// would cost 1,800 attempts. Nothing depends on it for being right.
pub(in crate::app) struct Queues {
    hasher: RandomState,
    queues: [Mutex<()>; 256],
}

impl Default for Queues {
    fn default() -> Queues {
        Queues { hasher: RandomState::new(), queues: std::array::from_fn(|_| Mutex::new(())) }
    }
}

impl Queues {
    async fn join(&self, id: MatchId) -> MutexGuard<'_, ()> {
        self.queues[self.hasher.hash_one(id) as usize % self.queues.len()].lock().await
    }
}
