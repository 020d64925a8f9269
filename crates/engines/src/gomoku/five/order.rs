//! Hands out the moves of a node, the likeliest first.

use super::points::{Point, Points};
use super::search::Search;

/// A move's appeal and its point are packed into one number, with this many bits for the point.
const POINT_BITS: u32 = 9;

pub struct Queue {
    hint: Option<Point>,
    others: Points,
    /// Where its moves start in [`Search::pending`].
    pub start: usize,
    /// The highest appeal among them, once they are weighed.
    top: Option<i32>,
}

impl Queue {
    pub fn new(search: &Search, hint: Option<Point>) -> Queue {
        let mut others = search.moves();
        let hint = hint.filter(|&at| others.contains(at)).inspect(|&at| others.flip(at));
        Queue { hint, others, start: search.pending.len(), top: None }
    }

    /// The next move, and how much appeal it lacks to the likeliest.
    pub fn next(&mut self, search: &mut Search) -> Option<(Point, i32)> {
        // The table's move often suffices, and then the others are never weighed.
        if let Some(at) = self.hint.take() {
            return Some((at, 0));
        }
        let Search { evaluator, pending, .. } = search;
        if self.top.is_none() {
            evaluator.appeals(self.others, |at, appeal| {
                pending.push(appeal << POINT_BITS | at as i32);
            });
        }
        // Few moves are ever tried, so picking each beats sorting all.
        let best = *pending[self.start..].iter().max()?;
        let index = pending[self.start..].iter().position(|&packed| packed == best)?;
        pending.swap_remove(self.start + index);
        let appeal = best >> POINT_BITS;
        Some((best as usize % (1 << POINT_BITS), *self.top.get_or_insert(appeal) - appeal))
    }
}
