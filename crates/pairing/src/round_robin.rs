//! All play all, by Berger's tables. If someone comes late or sits out, each round keeps as close to
//! the table as it can while it catches them up.

use crate::sides::Sides;
use crate::{Meeting, Record, Seed, matching};

/// For a field of two or more.
pub fn scheduled_rounds(starters: usize) -> usize {
    starters.next_multiple_of(2) - 1
}

/// The rounds that it takes in all, at the least. It is exact unless someone must catch up.
pub fn least_rounds(record: &Record) -> usize {
    let unmet = Vec::from_iter(count_met(&record.have_met()).map(|met| record.entrants - 1 - met));
    let for_all = (unmet.iter().sum::<usize>() / 2).div_ceil((record.entrants / 2).max(1));
    record.rounds.len() + unmet.into_iter().max().unwrap_or(0).max(for_all)
}

/// The next round among `present`, with those who rest last. `starters` is the size of the field at
/// the start. `None` if no two of them have yet to meet.
pub fn pair(record: &Record, starters: usize, present: &[Seed]) -> Option<Vec<Meeting>> {
    let (met, scheduled) = (record.have_met(), berger(starters, record.rounds.len()));
    let played = Vec::from_iter(count_met(&met));
    let board_of = |[one, other]: [Seed; 2]| {
        scheduled.iter().position(|&pair| pair == [one, other] || pair == [other, one])
    };
    // Whoever has played most rests. While nobody is behind, that leaves just the table's round.
    let pairs = matching::cheapest(present.len(), |one, other| {
        let [one, other] = [present[one], present[other]];
        let is_off_schedule = board_of([one, other]).is_none();
        (!met[one][other]).then(|| [(played[one] + played[other]) as u64, is_off_schedule.into()])
    });
    let mut pairs = Vec::from_iter(pairs.into_iter().map(|pair| pair.map(|at| present[at])));
    pairs.sort_by_key(|&pair| board_of(pair).unwrap_or(usize::MAX));

    let sides = Sides::of(record);
    let seated = |&pair: &[Seed; 2]| board_of(pair).map_or(sides.order(pair), |at| scheduled[at]);
    let resting = present.iter().copied().filter(|seed| !pairs.as_flattened().contains(seed));
    let boards = pairs.iter().map(seated).map(Meeting::between);
    (!pairs.is_empty()).then(|| boards.chain(resting.map(Meeting::bye)).collect())
}

fn count_met(met: &[Vec<bool>]) -> impl Iterator<Item = usize> {
    met.iter().map(|others| others.iter().filter(|&&has_met| has_met).count())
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
