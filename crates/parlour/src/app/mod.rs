//! Every use case. Doors and due work call these, and only these call the store.

mod activity;
mod advance;
mod caller;
mod connections;
mod due;
mod error;
mod games;
mod keyed_lock;
mod limits;
pub mod mail;
pub mod matches;
mod metrics;
pub mod operator;
pub mod packs;
mod page;
mod play_clock;
pub mod players;
pub mod quizzes;
mod rates;
mod rooms;
pub mod sandboxes;
mod scheduler;
pub mod scores;
mod site;
mod switches;
#[cfg(test)]
pub mod testing;
mod token;
pub mod tournaments;
mod upkeep;
pub mod views;

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use jiff::tz::TimeZone;
use parlour_rules::Chance;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use caller::Caller;
pub use connections::{Peer, Slot};
pub use error::Result;
pub use page::{Page, Paging};
pub use play_clock::HEARTBEAT;
pub use rooms::Room;
pub use scheduler::{Permit, Requester, Work};
pub use site::{Addresses, Lan, Reach, Site};
pub use token::Token;

use keyed_lock::KeyedLock;

use crate::live::{Agenda, Hub, ReadingHub};
use crate::model::tournament::Tournament;
use crate::model::{Clock, Moment, Quiz};
pub use crate::model::{Code, Error};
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
    settings: Settings,
    store: Arc<Store>,
    clock: Clock,
    play_clock: play_clock::PlayClock,
    luck: Luck,
    rates: rates::Rates,
    connections: connections::Connections,
    /// Rises when a token is revoked here, so that open sockets check theirs again.
    revocations: AtomicU64,
    /// Wakes the sender of mail.
    mail_posted: tokio::sync::Notify,
    hub: Hub,
    quiz_hub: ReadingHub<Quiz>,
    tournament_hub: ReadingHub<Tournament>,
    agenda: Agenda,
    /// Requests that lost a version check retry one at a time. Otherwise sixty joins at once would
    /// cost 1,800 attempts.
    retries: KeyedLock,
    /// Steps that show a puzzle go one at a time for each pack, or for each creator of a match from
    /// a built-in one. It may be taken while `retries` is held, never the other way round.
    dealing: KeyedLock,
    /// A quiz's matches are told of one step at a time, and a tournament takes one at a time.
    /// `retries` may be taken while it is held.
    cueing: KeyedLock,
    /// Passwords and room codes are tried one at a time, so that only failures fill their limits.
    guesses: KeyedLock,
    /// Long reads go one at a time for each requester or match, since the store has few readers.
    long_reads: KeyedLock,
    scheduler: scheduler::Scheduler,
    analyses: matches::AnalysesUnderWay,
    metrics: metrics::Metrics,
    switchboard: switches::Switchboard,
    operator_links: operator::Links,
    backups: operator::Backups,
}

/// What the operator has chosen.
#[derive(Clone, Default)]
pub struct Settings {
    /// Nothing if there is no mail server.
    pub mail: Option<mail::MailSettings>,
    pub no_rate_limits: bool,
    pub no_sign_up: bool,
    /// As many as the process has file descriptors for. `None` if it has no such limit.
    pub most_connections: Option<usize>,
    /// `None` is UTC.
    pub time_zone: Option<TimeZone>,
    /// Where a backup is made each day.
    pub backups: Option<operator::BackupFolder>,
    /// The secret that makes links to the operator's page.
    pub operator_key: Option<Token>,
}

impl Settings {
    fn time_zone(&self) -> TimeZone {
        self.time_zone.clone().unwrap_or(TimeZone::UTC)
    }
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
    pub fn new(store: Arc<Store>, site: Site, settings: Settings, clock: Clock, luck: Luck) -> App {
        App(Arc::new(Parts {
            site,
            settings,
            play_clock: Default::default(),
            rates: Default::default(),
            connections: Default::default(),
            revocations: Default::default(),
            mail_posted: Default::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            store,
            clock,
            luck,
            hub: Hub::default(),
            quiz_hub: Default::default(),
            tournament_hub: Default::default(),
            cueing: Default::default(),
            agenda: Agenda::default(),
            retries: Default::default(),
            dealing: Default::default(),
            guesses: Default::default(),
            long_reads: Default::default(),
            scheduler: Default::default(),
            analyses: Default::default(),
            metrics: Default::default(),
            switchboard: Default::default(),
            operator_links: Default::default(),
            backups: Default::default(),
        }))
    }

    pub fn matches(&self) -> matches::Matches<'_> {
        matches::Matches { app: self }
    }

    pub fn players(&self) -> players::Players<'_> {
        players::Players { app: self }
    }

    pub fn packs(&self) -> packs::Packs<'_> {
        packs::Packs { app: self }
    }

    pub fn quizzes(&self) -> quizzes::Quizzes<'_> {
        quizzes::Quizzes { app: self }
    }

    pub fn tournaments(&self) -> tournaments::Tournaments<'_> {
        tournaments::Tournaments { app: self }
    }

    pub fn scores(&self) -> scores::Scores<'_> {
        scores::Scores { app: self }
    }

    /// Nothing if there is no mail server.
    pub fn mail(&self) -> Option<mail::Mail<'_>> {
        self.settings.mail.as_ref().map(|settings| mail::Mail { app: self, settings })
    }

    pub fn now(&self) -> Moment {
        self.clock.now()
    }

    /// The day in the operator's time zone.
    pub fn date_of(&self, moment: Moment) -> jiff::civil::Date {
        self.settings.time_zone().to_datetime(moment.timestamp()).date()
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
