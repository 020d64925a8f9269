//! The one way in which a state machine changes: load, decide, store under the version check, and
//! only then publish.

use std::hash::Hash;
use std::sync::Arc;

use super::{App, Result};
use crate::model::Decision;
use crate::store::{self, Tx, receipts::Receipt};

/// Each lost attempt means that someone else's change was stored, so this is ample.
pub(super) const ATTEMPTS: usize = 100;

/// One version of a state machine, and how the next is kept.
pub(super) trait Versioned {
    type Id: Copy + Hash;
    /// All that one transaction writes.
    type Write;

    fn id(&self) -> Self::Id;

    /// The latest version, from the database.
    async fn load(app: &App, id: Self::Id) -> Result<Arc<Self>>;

    /// Stores the version after `earlier`, claims the receipt, and publishes. Returns `None` if the
    /// version check failed, so that the caller reloads and decides again.
    async fn commit(
        app: &App,
        earlier: Arc<Self>,
        write: Self::Write,
        receipt: Option<Receipt>,
    ) -> Result<Option<Arc<Self>>>;
}

/// Changes the state as `decide` says. It is tried on `seen` first. Since that may be out of date,
/// a refusal counts only once it has been given on the stored version.
pub(super) async fn advance<V: Versioned, Decided>(
    app: &App,
    seen: Arc<V>,
    receipt: Option<Receipt>,
    decide: impl Fn(Arc<V>) -> Decided,
) -> Result<Arc<V>>
where
    Decided: Future<Output = Result<Decision<V::Write>>>,
{
    let id = seen.id();
    if let Ok(Decision::Step(write)) = decide(seen.clone()).await
        && let Some(stored) = V::commit(app, seen, write, receipt.clone()).await?
    {
        return Ok(stored);
    }

    // Boxed, so that the usual move does not pay for the size of the rare one.
    Box::pin(async move {
        let _my_turn = app.retries.lock(id).await;
        for _ in 0..ATTEMPTS {
            // In this order: a twin request that is in `current` has left its receipt.
            let current = V::load(app, id).await?;
            if app.repeated::<String>(receipt.as_ref()).await?.is_some() {
                return V::load(app, id).await;
            }
            match decide(current.clone()).await? {
                Decision::Unchanged => return Ok(current),
                Decision::Overdue(write) => _ = V::commit(app, current, write, None).await?,
                Decision::Step(write) => {
                    if let Some(stored) = V::commit(app, current, write, receipt.clone()).await? {
                        return Ok(stored);
                    }
                }
            }
        }
        Err(store::Error::Conflict.into())
    })
    .await
}

impl App {
    /// Whether `write` was stored, which it is not if a guard fails. The store runs
    /// `publish`, so that a client who hangs up cannot leave a change stored and unpublished.
    pub(super) async fn write_checked(
        &self,
        write: impl Fn(&mut dyn Tx) -> store::Result<()> + Send + 'static,
        publish: impl FnOnce() + Send + 'static,
    ) -> Result<bool> {
        match self.store.write_then(write, publish).await {
            Ok(()) => Ok(true),
            Err(store::Error::Conflict) => Ok(false),
            Err(cause) => Err(cause.into()),
        }
    }
}
