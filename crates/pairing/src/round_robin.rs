//! All play all, by Berger's tables. Whatever those leave unplayed, because someone came late or
//! sat out, is made up on free boards and in extra rounds.

use crate::sides::Sides;
use crate::{Meeting, Record, Seed, matching};

/// For a field of two or more.
pub fn scheduled_rounds(starters: usize) -> usize {
    starters.next_multiple_of(2) - 1
}

/// The rounds that it takes in all, at the least. It is exact unless pairings must be made up.
pub fn least_rounds(record: &Record, starters: usize) -> usize {
    let unmet = record.have_met().into_iter().map(|met| met.iter().filter(|&&it| !it).count() - 1);
    let unmet: Vec<usize> = unmet.collect();
    let for_all = (unmet.iter().sum::<usize>() / 2).div_ceil((record.entrants / 2).max(1));
    let to_come = unmet.into_iter().max().unwrap_or(0).max(for_all);
    scheduled_rounds(starters).max(record.rounds.len() + to_come)
}

/// The next round among `present`, with those who rest last. `starters` is the size of the field at
/// the start. `None` if no two of them can meet.
pub fn pair(record: &Record, starters: usize, present: &[Seed]) -> Option<Vec<Meeting>> {
    let round = record.rounds.len();
    let mut taken = record.have_met();
    let mut pairs = berger(starters, round);
    pairs.retain(|pair| pair.iter().all(|seed| present.contains(seed)));
    for [one, other] in (round..scheduled_rounds(starters)).flat_map(|it| berger(starters, it)) {
        (taken[one][other], taken[other][one]) = (true, true);
    }

    let is_free = |seed: &Seed, pairs: &[[Seed; 2]]| !pairs.as_flattened().contains(seed);
    let free: Vec<Seed> = present.iter().copied().filter(|seed| is_free(seed, &pairs)).collect();
    // Those with the most still to play go first, so that few extra rounds are needed.
    let done = |seed: Seed| taken[seed].iter().filter(|&&it| it).count() as u64;
    let made_up = matching::cheapest(free.len(), |one, other| {
        let (one, other) = (free[one], free[other]);
        (!taken[one][other]).then(|| [done(one) + done(other)])
    });
    let sides = Sides::of(record);
    pairs.extend(made_up.into_iter().map(|pair| sides.order(pair.map(|at| free[at]))));

    let resting = free.iter().copied().filter(|seed| is_free(seed, &pairs)).map(Meeting::bye);
    let is_worth_opening = !pairs.is_empty() || round + 1 < scheduled_rounds(starters);
    is_worth_opening.then(|| pairs.iter().copied().map(Meeting::between).chain(resting).collect())
}

/// One round of the table, counted from 0, with first movers first. Empty after the last.
fn berger(starters: usize, round: usize) -> Vec<[Seed; 2]> {
    // The last number stays put while the others go round. In an odd field it is nobody's.
    let last = scheduled_rounds(starters);
    if round >= last {
        return Vec::new();
    }
    let pivot = round * last.div_ceil(2) % last;
    let top = if round.is_multiple_of(2) { [pivot, last] } else { [last, pivot] };
    let others = (1..=last / 2).map(|step| [(pivot + step) % last, (pivot + last - step) % last]);
    (last < starters).then_some(top).into_iter().chain(others).collect()
}
