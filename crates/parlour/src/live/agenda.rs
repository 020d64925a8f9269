//! What needs the server soon. A copy of the near part of the `due_at` columns.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use tokio::sync::Notify;

use super::lock;
use crate::model::{Moment, Subject};

#[derive(Default)]
pub struct Agenda {
    entries: Mutex<Entries>,
    changed: Notify,
}

#[derive(Default)]
struct Entries {
    by_time: BTreeSet<(Moment, Subject)>,
    by_subject: HashMap<Subject, Moment>,
}

impl Agenda {
    /// Makes sure that the subject is looked at by `due_at`. Looking too early does no harm, so of
    /// two times the earlier is kept, in whatever order they arrive.
    pub fn note(&self, id: Subject, due_at: Moment) {
        let mut entries = lock(&self.entries);
        if entries.by_subject.get(&id).is_some_and(|&noted| noted <= due_at) {
            return;
        }
        if let Some(later) = entries.by_subject.insert(id, due_at) {
            entries.by_time.remove(&(later, id));
        }
        entries.by_time.insert((due_at, id));
        self.changed.notify_one();
    }

    /// Waits for something to fall due, and takes it off the agenda. Safe to cancel.
    pub async fn next(&self, now: impl Fn() -> Moment) -> Subject {
        loop {
            let wait = {
                let mut entries = lock(&self.entries);
                match entries.by_time.first().copied() {
                    Some((due_at, id)) if due_at <= now() => {
                        entries.by_time.pop_first();
                        entries.by_subject.remove(&id);
                        return id;
                    }
                    first => first.map(|(due_at, _)| due_at.since(now())),
                }
            };
            match wait {
                Some(wait) => drop(tokio::time::timeout(wait, self.changed.notified()).await),
                None => self.changed.notified().await,
            }
        }
    }

    /// Has [`Agenda::next`] read the clock again, which may have jumped while a laptop slept.
    pub fn nudge(&self) {
        self.changed.notify_one();
    }
}
