//! Who follows which quiz or tournament. As with a match, a follower holds only the latest reading.

use std::hash::Hash;
use std::sync::Arc;

use tokio::sync::watch;

use super::topics::{Subscription, Topics};
use crate::model::tournament::Tournament;
use crate::model::{Quiz, QuizId, TournamentId};

/// Something as it was read from the database.
pub trait Reading {
    type Id: Copy + Hash + Eq;
    /// Orders two readings.
    type Age: Copy + Ord;

    fn id(&self) -> Self::Id;

    fn age(&self) -> Self::Age;
}

impl Reading for Quiz {
    type Id = QuizId;
    type Age = (i64, i64);

    fn id(&self) -> QuizId {
        self.id
    }

    fn age(&self) -> (i64, i64) {
        (self.version, self.activity())
    }
}

impl Reading for Tournament {
    type Id = TournamentId;
    type Age = i64;

    fn id(&self) -> TournamentId {
        self.id
    }

    fn age(&self) -> i64 {
        self.version
    }
}

type Channel<R> = watch::Sender<News<R>>;

enum News<R: Reading> {
    Unread,
    Latest(R::Age, Arc<R>),
    Gone,
}

pub struct ReadingHub<R: Reading>(Topics<R::Id, Channel<R>>);

/// Follows one quiz or tournament.
pub struct ReadingWatch<R: Reading> {
    news: watch::Receiver<News<R>>,
    _subscription: Subscription<R::Id, Channel<R>>,
}

impl<R: Reading> Default for ReadingHub<R> {
    fn default() -> Self {
        ReadingHub(Topics::default())
    }
}

impl<R: Reading> ReadingHub<R> {
    /// Call this before loading, or a change in between would be missed.
    pub fn watch(&self, id: R::Id) -> ReadingWatch<R> {
        let (channel, _subscription) = self.0.subscribe(id, || Channel::new(News::Unread));
        ReadingWatch { news: channel.subscribe(), _subscription }
    }

    /// Tells the followers of a reading that is on disk, unless they know a later one.
    pub fn publish(&self, reading: &Arc<R>) {
        let Some(channel) = self.0.channel(reading.id()) else { return };
        let age = reading.age();
        channel.send_if_modified(|news| {
            let is_news = match *news {
                News::Unread => true,
                News::Latest(known, _) => known < age,
                News::Gone => false,
            };
            if is_news {
                *news = News::Latest(age, reading.clone());
            }
            is_news
        });
    }

    pub fn publish_end(&self, id: R::Id) {
        self.0.channel(id).map(|channel| channel.send_replace(News::Gone));
    }

    /// The latest reading that this process has seen, if anyone follows it. It may be out of date.
    pub fn latest(&self, id: R::Id) -> Option<Arc<R>> {
        self.0.channel(id)?.borrow().reading()
    }

    /// Whether anyone follows it and has yet to hear of this reading.
    pub fn is_behind(&self, id: R::Id, age: R::Age) -> bool {
        self.is_watched(id) && self.latest(id).is_none_or(|known| known.age() < age)
    }

    pub fn is_watched(&self, id: R::Id) -> bool {
        self.0.channel(id).is_some()
    }

    pub fn watched(&self) -> Vec<R::Id> {
        self.0.all().into_iter().map(|(id, _)| id).collect()
    }
}

impl<R: Reading> ReadingWatch<R> {
    /// Waits for a later reading. `None` means that it has been deleted. Safe to cancel.
    pub async fn after(&mut self, age: R::Age) -> Option<Arc<R>> {
        let is_later = |news: &News<R>| match *news {
            News::Unread => false,
            News::Latest(latest, _) => latest > age,
            News::Gone => true,
        };
        self.news.wait_for(is_later).await.ok()?.reading()
    }
}

impl<R: Reading> News<R> {
    fn reading(&self) -> Option<Arc<R>> {
        if let News::Latest(_, reading) = self { Some(reading.clone()) } else { None }
    }
}
