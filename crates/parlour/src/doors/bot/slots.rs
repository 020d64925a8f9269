//! A limit on the programs that run at once, so that a flood of invitations starts no flood of them.

use std::sync::{Condvar, Mutex, MutexGuard};

pub struct Slots {
    counts: Mutex<Counts>,
    freed: Condvar,
}

struct Counts {
    free: usize,
    waiting: usize,
}

/// Dropping it frees it.
pub struct Slot<'a>(&'a Slots);

impl Slots {
    pub fn new(free: usize) -> Slots {
        Slots { counts: Mutex::new(Counts { free, waiting: 0 }), freed: Condvar::new() }
    }

    pub fn take(&self) -> Slot<'_> {
        let mut counts = self.counts();
        counts.waiting += 1;
        counts = self.freed.wait_while(counts, |it| it.free == 0).expect("no holder panics");
        (counts.free, counts.waiting) = (counts.free - 1, counts.waiting - 1);
        Slot(self)
    }

    pub fn are_wanted(&self) -> bool {
        self.counts().waiting > 0
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().expect("no holder panics")
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.0.counts().free += 1;
        self.0.freed.notify_one();
    }
}
