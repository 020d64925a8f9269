//! A player's own stream: each of their live matches, and then each change or invitation.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;

use super::Matches;
use crate::app::{App, Code, Result, Slot};
use crate::live::{Inbox, Watch};
use crate::model::{Match, MatchId, PlayerId};
use crate::store::participants;

/// The end of a match comes on its own topic and on the player's. So many are remembered, to be told once.
const RECENTLY_ENDED: usize = 64;

pub struct PlayerStream {
    app: App,
    player: PlayerId,
    inbox: Inbox,
    must_read_list: bool,
    /// Matches that may be the player's, and have yet to be loaded.
    unread: VecDeque<MatchId>,
    followed: HashSet<MatchId>,
    /// One for each followed match.
    changes: FuturesUnordered<BoxFuture<'static, (Arc<Match>, Watch)>>,
    ended: VecDeque<MatchId>,
    _slot: Slot,
}

impl Matches<'_> {
    pub fn stream(&self, player: PlayerId) -> Result<PlayerStream> {
        Ok(PlayerStream {
            _slot: self.app.admit_stream(player)?,
            app: self.app.clone(),
            player,
            inbox: self.app.hub.inbox(player),
            must_read_list: true,
            unread: VecDeque::new(),
            followed: HashSet::new(),
            changes: FuturesUnordered::new(),
            ended: VecDeque::new(),
        })
    }
}

impl PlayerStream {
    /// The next version to tell the player of. Safe to cancel.
    pub async fn next(&mut self) -> Result<Arc<Match>> {
        loop {
            if self.must_read_list {
                let player = self.player;
                let live = self.app.store.read(move |tx| participants::live_matches(tx, player));
                self.unread.extend(live.await?);
                self.must_read_list = false;
            }
            if let Some(&id) = self.unread.front() {
                let found = self.load_if_new(id).await?;
                self.unread.pop_front();
                match found {
                    Some((current, watch)) => return Ok(self.follow(current, watch)),
                    None => continue,
                }
            }
            tokio::select! {
                Some((later, watch)) = self.changes.next() => {
                    // An attempt that has moved to another device is no longer theirs to see.
                    if self.follow(later.clone(), watch).is_open_to(Some(self.player)) {
                        return Ok(later);
                    }
                }
                news = self.inbox.next() => match news {
                    Some(id) => self.unread.push_back(id),
                    None => self.must_read_list = true,
                },
            }
        }
    }

    async fn load_if_new(&mut self, id: MatchId) -> Result<Option<(Arc<Match>, Watch)>> {
        if self.followed.contains(&id) || self.ended.contains(&id) {
            return Ok(None);
        }
        match self.app.matches().watch(id).await {
            Ok(found) => Ok(found.0.table.participants().contains(&self.player).then_some(found)),
            Err(error) if error.code == Code::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Waits for the next version, unless the match has ended or is no longer the player's.
    fn follow(&mut self, current: Arc<Match>, mut watch: Watch) -> Arc<Match> {
        let (id, version) = (current.id, current.version);
        if current.stage.is_live() && current.table.participants().contains(&self.player) {
            self.followed.insert(id);
            self.changes.push(Box::pin(async move { (watch.after(version).await, watch) }));
        } else {
            self.followed.remove(&id);
            self.ended.extend((!current.stage.is_live()).then_some(id));
            self.ended.drain(..self.ended.len().saturating_sub(RECENTLY_ENDED));
        }
        current
    }
}
