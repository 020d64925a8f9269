//! What separates entrants on equal points. All values are in quarter points, so they are exact.

use std::collections::HashMap;

use crate::{Format, Meeting, Record, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// Buchholz without its least round.
    BuchholzCut1,
    /// The sum of the opponents' points.
    Buchholz,
    /// The sum of each opponent's points, times the points taken from them.
    SonnebornBerger,
    /// The points taken from those on equal points, once all of those have met.
    Direct,
}

impl TieBreak {
    /// In the order in which they apply.
    pub fn of(format: Format) -> &'static [TieBreak] {
        match format {
            Format::Swiss => &[Self::BuchholzCut1, Self::Buchholz, Self::SonnebornBerger],
            Format::RoundRobin => &[Self::Direct, Self::SonnebornBerger],
            Format::Knockout => &[],
        }
    }
}

/// Each entrant's values, given everyone's half points.
pub(crate) fn of_all(record: &Record, halves: &[u64]) -> Vec<Vec<u64>> {
    match record.format {
        Format::Swiss => swiss(record, halves),
        Format::RoundRobin => round_robin(record, halves),
        Format::Knockout => vec![Vec::new(); record.entrants],
    }
}

/// One entrant's round.
#[derive(Clone, Copy)]
struct Outing {
    /// `None` unless they played.
    opponent: Option<Seed>,
    halves: u64,
    /// They sat out, had not come yet, had withdrawn or did not turn up.
    is_missed: bool,
}

/// A round that was not played counts as one against an opponent with the entrant's own points.
fn swiss(record: &Record, halves: &[u64]) -> Vec<Vec<u64>> {
    let missed = Outing { opponent: None, halves: 0, is_missed: true };
    let mut outings = vec![vec![missed; record.rounds.len()]; record.entrants];
    for (round, meetings) in record.rounds.iter().enumerate() {
        for meeting in meetings {
            let pair =
                meeting.pair().filter(|_| meeting.absent == [false; 2] && !meeting.is_called_off);
            for (side, seed) in meeting.sides() {
                outings[seed][round] = Outing {
                    opponent: pair.map(|pair| pair[1 - side]),
                    halves: record.tally_of(meeting).halves()[side].into(),
                    is_missed: meeting.absent[side],
                };
            }
        }
    }
    // An opponent who goes home early should not drag one down, so their last rounds count as draws.
    let worth = |seed: Seed| {
        let gone_for = outings[seed].iter().rev().take_while(|outing| outing.is_missed).count();
        halves[seed] + gone_for as u64 * u64::from(record.matches_per_pairing)
    };
    let worths: Vec<u64> = (0..record.entrants).map(worth).collect();

    let values = |(own, outings): (&u64, &Vec<Outing>)| {
        let against = |outing: &Outing| outing.opponent.map_or(*own, |seed| worths[seed]);
        let buchholz: u64 = outings.iter().map(against).sum();
        let cut = outings.iter().min_by_key(|outing| (!outing.is_missed, against(outing)));
        let berger = outings.iter().map(|outing| outing.halves * against(outing)).sum();
        vec![2 * (buchholz - cut.map_or(0, against)), 2 * buchholz, berger]
    };
    halves.iter().zip(&outings).map(values).collect()
}

/// A forfeit counts as if it had been played.
fn round_robin(record: &Record, halves: &[u64]) -> Vec<Vec<u64>> {
    let (mut direct, mut berger) = (vec![0; record.entrants], vec![0; record.entrants]);
    // For each number of half points: the entrants on it, and the meetings among them.
    let mut groups: HashMap<u64, (usize, usize)> = HashMap::new();
    halves.iter().for_each(|&own| groups.entry(own).or_default().0 += 1);
    for (pair, tally) in record.meetings().filter_map(|it| Meeting::pair(it).zip(Some(it.tally))) {
        let are_level = halves[pair[0]] == halves[pair[1]];
        for (side, taken) in tally.halves().map(u64::from).into_iter().enumerate() {
            berger[pair[side]] += taken * halves[pair[1 - side]];
            direct[pair[side]] += if are_level { 2 * taken } else { 0 };
        }
        groups.entry(halves[pair[0]]).or_default().1 +=
            usize::from(are_level && tally.matches() > 0);
    }
    let values = |seed: Seed| {
        let (size, meetings) = groups[&halves[seed]];
        vec![if 2 * meetings == size * (size - 1) { direct[seed] } else { 0 }, berger[seed]]
    };
    (0..record.entrants).map(values).collect()
}
