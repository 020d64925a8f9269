//! What has been worked out about one version of a match, for the next viewer who needs the same.

use std::sync::{Mutex, PoisonError};

/// A clone is empty, since a match is cloned to be changed.
pub struct Memo<T>(Mutex<Vec<(u16, T)>>);

impl<T: Clone> Memo<T> {
    pub fn get_or(&self, key: u16, make: impl FnOnce() -> T) -> T {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let at = known.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
            known.push((key, make()));
            known.len() - 1
        });
        known[at].1.clone()
    }
}

impl<T> Default for Memo<T> {
    fn default() -> Memo<T> {
        Memo(Mutex::default())
    }
}

impl<T> Clone for Memo<T> {
    fn clone(&self) -> Memo<T> {
        Memo::default()
    }
}
