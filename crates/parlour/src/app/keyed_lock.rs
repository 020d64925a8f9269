//! Lets those who work on one thing go one at a time, within this process.

use std::hash::{BuildHasher, Hash, RandomState};

use tokio::sync::{Mutex, MutexGuard};

/// Now and then two keys share a lock, which costs only a wait. So hold one at a time.
pub(super) struct KeyedLock {
    hasher: RandomState,
    locks: [Mutex<()>; 256],
}

impl Default for KeyedLock {
    fn default() -> KeyedLock {
        KeyedLock { hasher: RandomState::new(), locks: std::array::from_fn(|_| Mutex::new(())) }
    }
}

impl KeyedLock {
    pub async fn lock(&self, key: impl Hash) -> MutexGuard<'_, ()> {
        self.locks[self.hasher.hash_one(key) as usize % self.locks.len()].lock().await
    }
}
