//! What two players' matches say about them. Players with no luck in them only repeat themselves
//! once the openings have run out, and that says nothing more.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::referee::Played;
use super::statistics::Sample;

/// After so many trials in a row that are all repeats, no new one is expected.
const MOST_REPEATS: usize = 30;

#[derive(Default)]
pub struct Evidence {
    /// The first player's results in every trial.
    pub all: Sample,
    /// The same up to the last new trial. Leaving out the repeats before it would favour rare matches.
    pub counted: Sample,
    seen: HashSet<u64>,
    repeats: usize,
}

impl Evidence {
    /// The matches of one opening.
    pub fn add(&mut self, trial: &[&Played]) {
        self.all.add(&Vec::from_iter(trial.iter().filter_map(|played| played.points_of(0))));
        let mut hasher = DefaultHasher::new();
        trial.iter().for_each(|played| played.moves.hash(&mut hasher));
        self.repeats += 1;
        if self.seen.insert(hasher.finish()) {
            (self.counted, self.repeats) = (self.all, 0);
        }
    }

    pub fn has_run_dry(&self) -> bool {
        self.repeats >= MOST_REPEATS
    }

    /// Of the share, at 95%.
    pub fn interval(&self) -> [f64; 2] {
        let ([low, high], share) = (self.counted.interval(), self.all.share());
        [low.min(share), high.max(share)]
    }
}
