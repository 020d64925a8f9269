use parlour_pairing::swiss::{pair, suggested_rounds};

use super::*;

/// Up to this many, every possible round is tried.
const SEARCHABLE: usize = 10;

/// What the rules look at, worked out from the rounds alone.
struct Past {
    halves: Vec<u32>,
    /// `true` for each first move.
    sides: Vec<Vec<bool>>,
    met: Vec<Vec<Seed>>,
    had_bye: Vec<bool>,
    do_sides_matter: bool,
}

/// The bye's points, the breaches of the rules for sides, the bye's distance from the foot of the
/// standings, and the sum of the squared gaps in points. Lower is better, in that order.
type Cost = [usize; 4];

impl Past {
    fn of(record: &Record) -> Past {
        let count = record.entrants;
        let mut past = Past {
            halves: vec![0; count],
            sides: vec![Vec::new(); count],
            met: vec![Vec::new(); count],
            had_bye: vec![false; count],
            do_sides_matter: record.matches_per_pairing % 2 == 1,
        };
        standings(record).iter().for_each(|line| past.halves[line.seed] = line.halves);
        for meeting in record.rounds.iter().flatten() {
            past.had_bye[meeting.first] |= meeting.second.is_none();
            for [one, other] in meeting.pair().into_iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
                past.sides[one].push(one == meeting.first);
                past.met[one].push(other);
            }
        }
        past
    }

    fn breaches(&self, [first, second]: [Seed; 2]) -> usize {
        let is_breach = |seed: Seed, side: bool| {
            let sides = &self.sides[seed];
            let same = sides.iter().filter(|&&it| it == side).count();
            same + 1 > sides.len() - same + 2 || sides.ends_with(&[side; 2])
        };
        let breaches = usize::from(is_breach(first, true)) + usize::from(is_breach(second, false));
        if self.do_sides_matter { breaches } else { 0 }
    }

    /// `None` if it is not allowed at all. `rows` are the seeds from the foot of the standings up.
    fn cost(&self, meeting: &Meeting, rows: &[Seed]) -> Option<Cost> {
        let one = meeting.first;
        let Some(other) = meeting.second else {
            let row = rows.iter().position(|&it| it == one)?;
            return (!self.had_bye[one]).then_some([self.halves[one] as usize, 0, row, 0]);
        };
        let gap = self.halves[one].abs_diff(self.halves[other]) as usize;
        (!self.met[one].contains(&other)).then(|| [0, self.breaches([one, other]), 0, gap * gap])
    }

    /// By trying everything.
    fn least_cost(&self, left: &[Seed], rows: &[Seed]) -> Option<Cost> {
        let Some((&one, others)) = left.split_first() else { return Some([0; 4]) };
        let with = |&other: &Seed| {
            let ways =
                [[one, other], [other, one]].map(|it| self.cost(&Meeting::between(it), rows));
            let rest = Vec::from_iter(others.iter().copied().filter(|&it| it != other));
            Some(sum(ways[0].min(ways[1])?, self.least_cost(&rest, rows)?))
        };
        let alone =
            || Some(sum(self.cost(&Meeting::bye(one), rows)?, self.least_cost(others, rows)?));
        others.iter().filter_map(with).chain((left.len() % 2 == 1).then(alone).flatten()).min()
    }
}

fn sum(one: Cost, other: Cost) -> Cost {
    std::array::from_fn(|at| one[at] + other[at])
}

#[test]
fn every_round_keeps_the_rules_and_in_a_small_field_is_the_best_that_there_is() {
    let (mut searched, mut dead_ends, mut forced_breaches) = (0, 0, 0);
    for seed in 0..2000 {
        let mut club = Club::seeded(Format::Swiss, seed, 64);
        for _ in 0..suggested_rounds(club.record.entrants) + 2 {
            let present = club.turn_out();
            let (past, round) = (Past::of(&club.record), pair(&club.record, &present));
            let rows = Vec::from_iter(standings(&club.record).iter().rev().map(|it| it.seed));
            let cost = round.as_ref().map(|round| {
                let costs = round.iter().map(|it| past.cost(it, &rows).expect("nothing twice"));
                costs.fold([0; 4], sum)
            });
            if present.len() <= SEARCHABLE {
                let least = past.least_cost(&present, &rows).filter(|_| present.len() > 1);
                assert_eq!(cost, least, "seed {seed}");
                searched += 1;
                forced_breaches += usize::from(cost.is_some_and(|cost| cost[1] > 0));
            } else if present.len() > 2 * SEARCHABLE {
                let eligible = present.iter().filter(|&&it| !past.had_bye[it]);
                let fewest = eligible.map(|&it| past.halves[it] as usize).min().unwrap();
                assert_eq!(cost.unwrap()[..2], [fewest * (present.len() % 2), 0], "seed {seed}");
            }
            let Some(round) = round else {
                dead_ends += 1;
                break;
            };
            let mut paired = Vec::from_iter(round.iter().flat_map(seeds_of));
            paired.sort_unstable();
            assert_eq!(paired, present);
            assert_eq!(round.len(), present.len().div_ceil(2), "at most one bye");
            club.play(round);
        }
        club.check_standings();
    }
    let counts = [searched, dead_ends, forced_breaches];
    assert!(searched > 3000 && dead_ends > 100 && forced_breaches > 0, "too easy: {counts:?}");
}

#[test]
fn in_round_one_the_upper_half_meets_the_lower_with_sides_alternating() {
    let round = pair(&record_of(Format::Swiss, 9, &[]), &Vec::from_iter(0..9)).unwrap();
    let boards = Vec::from_iter(round.iter().map(|it| Vec::from_iter(seeds_of(it))));
    assert_eq!(boards, [vec![0, 4], vec![5, 1], vec![2, 6], vec![7, 3], vec![8]]);
}

#[test]
fn the_suggested_rounds_find_one_winner_and_can_always_be_played() {
    let suggested = [0, 2, 3, 4, 5, 8, 9, 13, 17, 256].map(suggested_rounds);
    assert_eq!(suggested, [1, 1, 3, 3, 3, 3, 4, 4, 5, 8]);
    for seed in 0..500 {
        let mut club = Club::seeded(Format::Swiss, seed, 17);
        let everyone = Vec::from_iter(0..club.record.entrants);
        for _ in 0..suggested_rounds(everyone.len()) {
            club.play(pair(&club.record, &everyone).expect("a round"));
        }
    }
}

#[test]
fn the_largest_field_can_be_paired_when_its_points_are_furthest_apart() {
    let mut record = record_of(Format::Swiss, 256, &[]);
    for round in 0..49 {
        let meeting = |low: Seed| Meeting {
            tally: Tally { wins: [99, 0], ..Tally::default() },
            ..Meeting::between([low, 128 + (low + round) % 128])
        };
        record.rounds.push((0..128).map(meeting).collect());
    }
    record.matches_per_pairing = 99;
    assert_eq!(pair(&record, &Vec::from_iter(1..256)).unwrap().len(), 128);
}

#[test]
fn a_pairing_that_was_called_off_counts_as_a_round_not_played() {
    let mut record = record_of(Format::Swiss, 4, &[&[(0, 2, 2), (3, 1, 1)], &[(2, 3, 2)]]);
    record.rounds[1].push(Meeting { is_called_off: true, ..Meeting::between([1, 0]) });
    let line = standings(&record).into_iter().find(|line| line.seed == 0).unwrap();
    // 2 has one point, and so has 0 itself. With 1's half point it would be 6 quarters.
    assert_eq!(line.tie_breaks[1], 8);
}
