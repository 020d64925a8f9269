//! When a search stops, and what it found.

use std::time::{Duration, Instant};

use parlour_rules::grid::Cell;

/// The score of a line on the board. A win in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores beyond this are forced wins.
pub const FORCED: i32 = WIN - 1_000;

/// A search stops at the first of these that it meets.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub nodes: u64,
    pub depth: i32,
}

impl Limits {
    pub const NONE: Limits = Limits { time: Duration::MAX, nodes: u64::MAX, depth: 60 };
}

#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub cell: Cell,
    /// For the mover.
    pub score: i32,
    /// The last iteration that was finished. 0 if the move needed no search.
    pub depth: i32,
    pub nodes: u64,
}

impl Report {
    /// The plies until the line is made, if the search found that a side can force it. They are
    /// negative if the mover loses.
    pub fn forced_in(&self) -> Option<i32> {
        (self.score.abs() > FORCED).then(|| self.score.signum() * WIN - self.score)
    }

    pub(super) fn unsearched(cell: Cell, score: i32) -> Report {
        Report { cell, score, depth: 0, nodes: 0 }
    }
}

/// Counts nodes against the limits.
pub struct Meter {
    pub limits: Limits,
    pub nodes: u64,
    pub spent: bool,
    start: Instant,
    next_look: u64,
    stride: u64,
}

impl Meter {
    /// Looks at the clock every `stride` nodes.
    pub fn start(limits: Limits, stride: u64) -> Meter {
        Meter { limits, nodes: 0, spent: false, start: Instant::now(), next_look: 0, stride }
    }

    pub fn count(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.next_look = self.nodes + self.stride;
            self.spent = self.has_used(1.0);
        }
    }

    /// Whether this share of the time or of the nodes is gone.
    pub fn has_used(&self, share: f64) -> bool {
        self.nodes as f64 >= share * self.limits.nodes as f64
            || self.start.elapsed().as_secs_f64() >= share * self.limits.time.as_secs_f64()
    }
}
