//! What this process keeps in memory about matches, quizzes and tournaments. The database alone is the truth.

mod agenda;
mod hub;
mod reading_hub;
mod topics;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use agenda::Agenda;
pub use hub::{Hub, Inbox, Watch};
pub use reading_hub::{ReadingHub, ReadingWatch};

/// The maps behind these locks are whole between any two statements, so a panic spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
