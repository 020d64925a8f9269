//! Every use case. Doors and due work call these, and only these call the store.

mod caller;
mod error;
pub mod matches;
mod page;
pub mod players;
mod site;
#[cfg(test)]
pub mod testing;
mod thinking;

use std::ops::Deref;
use std::sync::Arc;

use parlour_rules::Chance;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use caller::Caller;
pub use error::{Code, Error, Result};
pub use page::{Page, Paging};
pub use site::{Reach, Site};

use crate::live::{Agenda, Hub};
use crate::model::{Clock, Moment};
use crate::store::Store;

/// Cheap to clone.
#[derive(Clone)]
pub struct App(Arc<Parts>);

pub struct Parts {
    pub site: Site,
    /// Cancelled when the server is asked to stop.
    pub stopping: CancellationToken,
    /// What must finish before the process ends.
    pub tasks: TaskTracker,
    store: Arc<Store>,
    clock: Clock,
    luck: Luck,
    hub: Hub,
    agenda: Agenda,
    queues: matches::Queues,
    thinking: thinking::Pool,
}

/// Where chance comes from.
pub enum Luck {
    System,
    #[cfg(test)]
    Seeded(std::sync::Mutex<rand::rngs::SmallRng>),
}

impl Deref for App {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl App {
    pub fn new(store: Arc<Store>, site: Site, clock: Clock, luck: Luck) -> App {
        App(Arc::new(Parts {
            site,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            store,
            clock,
            luck,
            hub: Hub::default(),
            agenda: Agenda::default(),
            queues: matches::Queues::default(),
            thinking: thinking::Pool::default(),
        }))
    }

    pub fn matches(&self) -> matches::Matches<'_> {
        matches::Matches { app: self }
    }

    pub fn players(&self) -> players::Players<'_> {
        players::Players { app: self }
    }

    pub fn now(&self) -> Moment {
        self.clock.now()
    }

    /// Whether the database answers.
    pub async fn ready(&self) -> Result<()> {
        Ok(self.store.ping().await?)
    }

    fn draw<T>(&self, draw: impl FnOnce(&mut dyn Chance) -> T) -> T {
        match &self.luck {
            Luck::System => draw(&mut rand::rng()),
            #[cfg(test)]
            Luck::Seeded(chance) => draw(&mut *chance.lock().unwrap()),
        }
    }
}
