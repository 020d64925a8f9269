//! What has been worked out about one version of a match, for the next viewer who needs the same.

use std::sync::{Arc, Mutex, PoisonError};

/// A clone is empty, since a match is cloned to be changed.
pub struct Memo<Key, T>(Mutex<Vec<(Key, T)>>);

impl<Key: PartialEq, T: Clone> Memo<Key, T> {
    pub fn get_or(&self, key: Key, make: impl FnOnce() -> T) -> T {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let at = known.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
            known.push((key, make()));
            known.len() - 1
        });
        known[at].1.clone()
    }
}

impl<Key, T> Default for Memo<Key, T> {
    fn default() -> Self {
        Memo(Mutex::default())
    }
}

impl<Key, T> Clone for Memo<Key, T> {
    fn clone(&self) -> Self {
        Memo::default()
    }
}

/// What has been worked out for the latest key. Clones share it, so it lasts from one version to the next.
pub struct LastingMemo<Key, T>(Arc<Mutex<Option<(Key, T)>>>);

impl<Key: PartialEq, T: Clone> LastingMemo<Key, T> {
    pub fn get_or(&self, key: Key, make: impl FnOnce() -> T) -> T {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.take_if(|(other, _)| *other != key);
        known.get_or_insert_with(|| (key, make())).1.clone()
    }
}

impl<Key, T> Default for LastingMemo<Key, T> {
    fn default() -> Self {
        LastingMemo(Arc::default())
    }
}

impl<Key, T> Clone for LastingMemo<Key, T> {
    fn clone(&self) -> Self {
        LastingMemo(self.0.clone())
    }
}
