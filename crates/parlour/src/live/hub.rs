//! Who is watching which match.
//!
//! A watcher holds only the latest version, so a slow client cannot pile up memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use super::lock;
use crate::model::{Match, MatchId};

type Latest = Option<Arc<Match>>;

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<HashMap<MatchId, Channel>>>);

struct Channel {
    latest: watch::Sender<Latest>,
    watchers: usize,
}

/// One watcher's place at a match. The match leaves the hub with its last watcher.
pub struct Watch {
    hub: Hub,
    id: MatchId,
    latest: watch::Receiver<Latest>,
}

impl Hub {
    /// Call this before loading the match, or a change in between would be missed.
    pub fn watch(&self, id: MatchId) -> Watch {
        let mut channels = lock(&self.0);
        let channel = channels
            .entry(id)
            .or_insert_with(|| Channel { latest: watch::Sender::new(None), watchers: 0 });
        channel.watchers += 1;
        Watch { hub: self.clone(), id, latest: channel.latest.subscribe() }
    }

    /// Tells the watchers of a version that is on disk, unless they know a later one.
    pub fn publish(&self, current: &Arc<Match>) {
        let Some(latest) = lock(&self.0).get(&current.id).map(|channel| channel.latest.clone())
        else {
            return;
        };
        latest.send_if_modified(|latest| {
            let is_news = latest.as_ref().is_none_or(|known| known.version < current.version);
            if is_news {
                *latest = Some(current.clone());
            }
            is_news
        });
    }

    /// Each watched match, with the latest version seen.
    pub fn watched(&self) -> Vec<(MatchId, i64)> {
        lock(&self.0).iter().map(|(&id, channel)| (id, channel.version())).collect()
    }

    pub fn is_behind(&self, id: MatchId, version: i64) -> bool {
        lock(&self.0).get(&id).is_some_and(|channel| channel.version() < version)
    }

    /// The latest version that this process has seen of a watched match. It may be out of date.
    pub fn latest(&self, id: MatchId) -> Latest {
        lock(&self.0).get(&id)?.latest.borrow().clone()
    }
}

impl Channel {
    fn version(&self) -> i64 {
        self.latest.borrow().as_ref().map_or(0, |latest| latest.version)
    }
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

impl Drop for Watch {
    fn drop(&mut self) {
        let mut channels = lock(&self.hub.0);
        if let Some(channel) = channels.get_mut(&self.id) {
            channel.watchers -= 1;
            if channel.watchers == 0 {
                channels.remove(&self.id);
            }
        }
    }
}
