//! A channel for each topic of one kind, for as long as anyone follows it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use super::lock;

/// Each channel is kept with the number of its followers.
pub(super) struct Topics<Id, Channel>(Arc<Mutex<HashMap<Id, (Channel, usize)>>>);

/// One follower's hold on a topic. The channel goes with the last.
pub(super) struct Subscription<Id: Hash + Eq, Channel> {
    topics: Topics<Id, Channel>,
    id: Id,
}

impl<Id, Channel> Default for Topics<Id, Channel> {
    fn default() -> Self {
        Topics(Arc::default())
    }
}

impl<Id: Copy + Hash + Eq, Channel: Clone> Topics<Id, Channel> {
    pub fn subscribe(
        &self,
        id: Id,
        open: impl FnOnce() -> Channel,
    ) -> (Channel, Subscription<Id, Channel>) {
        let mut channels = lock(&self.0);
        let (channel, followers) = channels.entry(id).or_insert_with(|| (open(), 0));
        *followers += 1;
        (channel.clone(), Subscription { topics: Topics(self.0.clone()), id })
    }

    /// `None` if nobody here follows it.
    pub fn channel(&self, id: Id) -> Option<Channel> {
        lock(&self.0).get(&id).map(|(channel, _)| channel.clone())
    }

    pub fn all(&self) -> Vec<(Id, Channel)> {
        lock(&self.0).iter().map(|(&id, (channel, _))| (id, channel.clone())).collect()
    }
}

impl<Id: Hash + Eq, Channel> Drop for Subscription<Id, Channel> {
    fn drop(&mut self) {
        let mut channels = lock(&self.topics.0);
        if let Some((_, followers)) = channels.get_mut(&self.id) {
            *followers -= 1;
            if *followers == 0 {
                channels.remove(&self.id);
            }
        }
    }
}
