//! Lets those who work on one thing go one at a time, within this process.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

/// Now and then two keys share a lock, which costs only a wait. So hold one at a time.
pub(super) struct KeyedLock {
    hasher: RandomState,
    locks: [Arc<Mutex<()>>; 256],
}

impl Default for KeyedLock {
    fn default() -> KeyedLock {
        KeyedLock { hasher: RandomState::new(), locks: std::array::from_fn(|_| Arc::default()) }
    }
}

impl KeyedLock {
    pub async fn lock(&self, key: impl Hash) -> OwnedMutexGuard<()> {
        self.locks[self.hasher.hash_one(key) as usize % self.locks.len()].clone().lock_owned().await
    }
}
