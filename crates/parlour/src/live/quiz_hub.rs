//! Who follows which quiz. As with a match, a follower holds only the latest reading.

use std::sync::Arc;

use tokio::sync::watch;

use super::topics::{Subscription, Topics};
use crate::model::{Quiz, QuizId};

type Channel = watch::Sender<News>;

enum News {
    Unread,
    /// With its version and its activity, which order two readings.
    Latest((i64, i64), Arc<Quiz>),
    Gone,
}

#[derive(Default)]
pub struct QuizHub(Topics<QuizId, Channel>);

/// Follows one quiz.
pub struct QuizWatch {
    news: watch::Receiver<News>,
    _subscription: Subscription<QuizId, Channel>,
}

impl QuizHub {
    /// Call this before loading the quiz, or a change in between would be missed.
    pub fn watch(&self, id: QuizId) -> QuizWatch {
        let (channel, _subscription) = self.0.subscribe(id, || Channel::new(News::Unread));
        QuizWatch { news: channel.subscribe(), _subscription }
    }

    /// Tells the followers of a reading that is on disk, unless they know a later one.
    pub fn publish(&self, quiz: &Arc<Quiz>) {
        let Some(channel) = self.0.channel(quiz.id) else { return };
        let age = (quiz.version, quiz.activity());
        channel.send_if_modified(|news| {
            let is_news = match *news {
                News::Unread => true,
                News::Latest(known, _) => known < age,
                News::Gone => false,
            };
            if is_news {
                *news = News::Latest(age, quiz.clone());
            }
            is_news
        });
    }

    pub fn publish_end(&self, id: QuizId) {
        self.0.channel(id).map(|channel| channel.send_replace(News::Gone));
    }

    pub fn is_watched(&self, id: QuizId) -> bool {
        self.0.channel(id).is_some()
    }

    pub fn watched(&self) -> Vec<QuizId> {
        self.0.all().into_iter().map(|(id, _)| id).collect()
    }
}

impl QuizWatch {
    /// Waits for a reading later than this version and activity. `None` means that the quiz has
    /// been deleted. Safe to cancel.
    pub async fn after(&mut self, age: (i64, i64)) -> Option<Arc<Quiz>> {
        let is_later = |news: &News| match *news {
            News::Unread => false,
            News::Latest(latest, _) => latest > age,
            News::Gone => true,
        };
        match &*self.news.wait_for(is_later).await.ok()? {
            News::Latest(_, quiz) => Some(quiz.clone()),
            _ => None,
        }
    }
}
