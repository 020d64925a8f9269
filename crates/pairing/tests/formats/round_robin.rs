use parlour_pairing::round_robin::{least_rounds, pair, scheduled_rounds};

use super::*;

/// Each round's boards, numbered from 1 as Berger's tables are.
fn table(entrants: usize) -> Vec<String> {
    let mut record = record_of(Format::RoundRobin, entrants, &[]);
    while let Some(round) = pair(&record, entrants, &Vec::from_iter(0..entrants)) {
        record.rounds.push(round);
    }
    let board =
        |it: &Meeting| Vec::from_iter(seeds_of(it).map(|it| (it + 1).to_string())).join("-");
    record.rounds.iter().map(|round| Vec::from_iter(round.iter().map(board)).join(" ")).collect()
}

#[test]
fn the_rounds_are_bergers_tables() {
    assert_eq!(table(4), ["1-4 2-3", "4-3 1-2", "2-4 3-1"]);
    assert_eq!(table(5), ["2-5 3-4 1", "5-3 1-2 4", "3-1 4-5 2", "1-4 2-3 5", "4-2 5-1 3"]);
    let six = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"];
    assert_eq!(table(6), six);
}

#[test]
fn everyone_meets_everyone_once_whoever_comes_late_or_sits_out() {
    for seed in 0..1000 {
        let mut club = Club::seeded(Format::RoundRobin, seed, 24);
        let (starters, is_calm) = (club.record.entrants, seed % 3 == 0);
        let mut foreseen = least_rounds(&club.record);
        while club.record.rounds.len() < least_rounds(&club.record) {
            let is_restless = !is_calm && club.record.rounds.len() < 8;
            let present = if is_restless { club.turn_out() } else { Vec::new() };
            club.gone.clear();
            let round = pair(&club.record, starters, &present).filter(|_| is_restless);
            let everyone = Vec::from_iter(0..club.record.entrants);
            club.play(round.or_else(|| pair(&club.record, starters, &everyone)).expect("a round"));
            if is_restless {
                foreseen = least_rounds(&club.record);
            }
        }
        assert!(club.record.rounds.len() <= foreseen + 2, "seed {seed} drags on");
        let count = club.record.entrants;
        assert_eq!(club.pairs().count(), count * (count - 1) / 2, "seed {seed}");
        assert!(club.pairs().all(|[one, other]| club.meetings_of(one, other) == 1));
        club.check_standings();
        if is_calm {
            assert_eq!(club.record.rounds.len(), scheduled_rounds(starters));
            for seed in 0..count {
                let firsts = club.pairs().filter(|pair| pair[0] == seed).count();
                assert!(firsts.abs_diff(count - 1 - firsts) <= 1);
            }
        }
    }
}

#[test]
fn a_latecomer_plays_at_once_and_in_every_round() {
    for starters in 3..32 {
        let mut record = record_of(Format::RoundRobin, starters, &[]);
        record.rounds.push(pair(&record, starters, &Vec::from_iter(0..starters)).unwrap());
        record.entrants += 1;
        while let Some(round) = pair(&record, starters, &Vec::from_iter(0..=starters)) {
            record.rounds.push(round);
        }
        for round in &record.rounds[1..=starters] {
            assert!(round.iter().filter_map(Meeting::pair).any(|it| it.contains(&starters)));
        }
        assert!(record.rounds.len() <= starters + 2, "{} for {starters}", record.rounds.len());
    }
}

#[test]
fn the_direct_result_comes_before_sonneborn_berger_and_a_circle_shares_its_place() {
    let ranking = |rounds: &[&[(Seed, Seed, u32)]]| {
        let table = standings(&record_of(Format::RoundRobin, 4, rounds));
        Vec::from_iter(table.into_iter().map(|line| (line.place, line.seed, line.tie_breaks)))
    };
    // 0 and 1 have two points, and 1 beat 0. 2 and 3 have one, and 3 beat 2. In quarter points:
    assert_eq!(
        ranking(&[&[(0, 3, 2), (1, 2, 0)], &[(3, 2, 2), (0, 1, 0)], &[(1, 3, 2), (2, 0, 0)]]),
        [(1, 1, vec![4, 12]), (2, 0, vec![0, 8]), (3, 3, vec![4, 4]), (4, 2, vec![0, 8])]
    );
    // 0 beat 1, 1 beat 2, 2 beat 0, and all beat 3.
    assert_eq!(
        ranking(&[&[(0, 3, 2), (1, 2, 2)], &[(3, 2, 0), (0, 1, 2)], &[(1, 3, 2), (2, 0, 2)]]),
        [(1, 0, vec![4, 8]), (1, 1, vec![4, 8]), (1, 2, vec![4, 8]), (4, 3, vec![0, 0])]
    );
    // All are on half a point, and have not all met, so the direct result says nothing yet.
    let early = ranking(&[&[(0, 3, 1), (1, 2, 1)]]);
    assert!(early.iter().all(|(place, _, values)| (*place, values[0]) == (1, 0)));
}
