//! The live topics: who follows which match, and which player's list.
//!
//! A follower holds only the latest news, so a slow client cannot pile up memory.

use std::sync::Arc;

use tokio::sync::{broadcast, watch};

use super::topics::{Subscription, Topics};
use crate::model::{Match, MatchId, PlayerId};

/// A player's follower who falls further behind than this reads their whole list again.
const INBOX: usize = 32;

type Latest = Option<Arc<Match>>;
type MatchChannel = watch::Sender<Latest>;
type PlayerChannel = broadcast::Sender<Option<MatchId>>;

#[derive(Default)]
pub struct Hub {
    matches: Topics<MatchId, MatchChannel>,
    players: Topics<PlayerId, PlayerChannel>,
}

/// Follows one match.
pub struct Watch {
    latest: watch::Receiver<Latest>,
    _subscription: Subscription<MatchId, MatchChannel>,
}

/// Follows one player's list of matches.
pub struct Inbox {
    news: broadcast::Receiver<Option<MatchId>>,
    _subscription: Subscription<PlayerId, PlayerChannel>,
}

impl Hub {
    /// Call this before loading the match, or a change in between would be missed.
    pub fn watch(&self, id: MatchId) -> Watch {
        let (channel, _subscription) = self.matches.subscribe(id, || MatchChannel::new(None));
        Watch { latest: channel.subscribe(), _subscription }
    }

    /// Call this before reading the list, for the same reason.
    pub fn inbox(&self, player: PlayerId) -> Inbox {
        let (channel, _subscription) = self.players.subscribe(player, || PlayerChannel::new(INBOX));
        Inbox { news: channel.subscribe(), _subscription }
    }

    /// Tells the watchers of a version that is on disk, unless they know a later one.
    pub fn publish(&self, current: &Arc<Match>) {
        let Some(channel) = self.matches.channel(current.id) else { return };
        channel.send_if_modified(|latest| {
            let is_news = latest.as_ref().is_none_or(|known| known.version < current.version);
            if is_news {
                *latest = Some(current.clone());
            }
            is_news
        });
    }

    pub fn tell_player(&self, player: PlayerId, id: MatchId) {
        if let Some(channel) = self.players.channel(player) {
            let _ = channel.send(Some(id));
        }
    }

    /// Has every inbox read its list again, since news may have been lost.
    pub fn wake_players(&self) {
        self.players.all().iter().for_each(|(_, channel)| _ = channel.send(None));
    }

    /// Each watched match, with the latest version seen.
    pub fn watched(&self) -> Vec<(MatchId, i64)> {
        self.matches.all().iter().map(|(id, channel)| (*id, version_in(channel))).collect()
    }

    pub fn is_behind(&self, id: MatchId, version: i64) -> bool {
        self.matches.channel(id).is_some_and(|channel| version_in(&channel) < version)
    }

    /// The latest version that this process has seen of a watched match. It may be out of date.
    pub fn latest(&self, id: MatchId) -> Latest {
        self.matches.channel(id)?.borrow().clone()
    }
}

fn version_in(channel: &MatchChannel) -> i64 {
    channel.borrow().as_ref().map_or(0, |latest| latest.version)
}

impl Watch {
    /// Waits for a version later than `version`. Safe to cancel.
    pub async fn after(&mut self, version: i64) -> Arc<Match> {
        let is_later =
            |latest: &Latest| latest.as_ref().is_some_and(|current| current.version > version);
        let latest =
            self.latest.wait_for(is_later).await.expect("the channel outlives its watchers");
        latest.clone().expect("a later version is there")
    }
}

impl Inbox {
    /// Waits for news of a match. `None` means that any of them may have changed. Safe to cancel.
    pub async fn next(&mut self) -> Option<MatchId> {
        self.news.recv().await.ok().flatten()
    }
}
