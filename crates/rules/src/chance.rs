//! The only source of luck in a game.

use rand::{Rng, RngExt};

/// Draws numbers for a game. Events record what was drawn, so a replay needs no chance.
pub trait Chance {
    /// One of `0..bound`, each as likely as the others. `bound` is at least 1.
    fn below(&mut self, bound: usize) -> usize;
}

impl<R: Rng> Chance for R {
    fn below(&mut self, bound: usize) -> usize {
        self.random_range(0..bound)
    }
}

/// For asking whether something would be accepted, where what is drawn does not matter.
pub(crate) struct AnyChance;

impl Chance for AnyChance {
    fn below(&mut self, _: usize) -> usize {
        0
    }
}

impl dyn Chance + '_ {
    /// One of `items`, or nothing if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    #[doc(hidden)]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }
}
