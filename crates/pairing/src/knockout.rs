//! A seeded bracket. The winners of two neighbouring boards meet in the next round.

use crate::sides::Sides;
use crate::{Meeting, Record, Seed};

/// A level pairing plays so many more, and is then decided by lot.
pub const EXTRA_MATCHES: u32 = 2;

pub fn rounds(entrants: usize) -> usize {
    entrants.max(2).next_power_of_two().ilog2() as usize
}

/// The next round, in the bracket's order. `None` after the final, or while a winner is unknown.
pub fn pair(record: &Record) -> Option<Vec<Meeting>> {
    let Some(latest) = record.rounds.last() else { return Some(first_round(record.entrants)) };
    let sides = Sides::of(record);
    let meet = |boards: &[Meeting]| {
        let (one, other) = (boards[0].winner?, boards.get(1)?.winner?);
        Some(Meeting::between(sides.order([one.min(other), one.max(other)])))
    };
    latest.chunks(2).map(meet).collect()
}

/// The best seed meets the worst, or nobody, and the best two can meet only in the final.
fn first_round(entrants: usize) -> Vec<Meeting> {
    let mut slots: Vec<Seed> = vec![0];
    while slots.len() < entrants.max(2) {
        let worst = 2 * slots.len() - 1;
        slots = slots.into_iter().flat_map(|seed| [seed, worst - seed]).collect();
    }
    let meet = |slot: &[Seed]| match slot[1] < entrants {
        true => Meeting::between([slot[0], slot[1]]),
        false => Meeting::bye(slot[0]),
    };
    slots.chunks(2).map(meet).collect()
}
