//! Whole evenings in which anything happens in any order. `parlour_pairing` tests who meets whom.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use parlour_rules::Seat;
use rand::RngExt;

use super::evening::*;
use crate::model::tournament::{Finish, Format};

#[test]
fn every_evening_ends_with_standings_that_equal_a_recount() {
    let (mut completed, mut recounted) = (0, 0);
    for seed in 0..300 {
        let format = ["swiss", "round_robin", "knockout"][seed as usize % 3];
        let (matches, advance) =
            (1 + seed % 4 / 2 + seed % 7 / 6, ["auto", "host"][seed as usize % 2]);
        let terms = json!({"format": format, "matches_per_pairing": matches, "advance": advance, "break_seconds": seed % 5 / 4});
        let entrants =
            if seed % 50 < 3 && format != "round_robin" { 64 } else { 2 + seed as usize % 7 };
        let mut evening = Evening::try_to_open(terms, seed).unwrap().joined_by(entrants);
        evening.direct("start");
        for turn in 0.. {
            assert!(turn < 2000, "seed {seed} never ends");
            if evening.current.phase() == Phase::Over {
                break;
            }
            if turn < 30 {
                disturb(&mut evening, entrants + 3);
            }
            go_on(&mut evening);
            check_tables(&evening, seed);
        }
        assert_eq!((evening.in_play().len(), evening.current.due_at()), (0, None));
        completed += usize::from(evening.current.progress.ending == Some(Ending::Completed));
        recounted += check_results(&evening, seed);
    }
    assert!(completed > 200 && recounted > 1000, "{completed} and {recounted}");
}

/// Refusals are as welcome as steps.
fn disturb(evening: &mut Evening, people: usize) {
    let chance = &mut evening.chance;
    let (who, roll) = (chance.random_range(1..=people), chance.random_range(0..30));
    let (round, board) =
        (chance.random_range(1..=evening.current.rounds.len()), chance.random_range(1..4));
    let total = evening.current.terms.matches_per_pairing;
    let first = f64::from(chance.random_range(0..=2 * total)) / 2.0;
    let _ = match roll {
        0..3 => evening.join(who),
        3 => evening.leave(who),
        4..6 => evening.try_to(about("admit", who)),
        6 => evening.try_to(about("remove", who)),
        7 => evening.try_to(about("forfeit", who)),
        8 => evening.try_to(about("sit_out", who)),
        9 => evening.try_to(result(round, board, [first, f64::from(total) - first])),
        10 => evening.try_to(result(round, board, [0.0; 2])),
        11 => evening.try_to("pause"),
        _ => Ok(()),
    };
}

fn go_on(evening: &mut Evening) {
    for at in evening.in_play() {
        let finish = match evening.chance.random_range(0..16) {
            0 => Finish::Played { winner: Some(Seat::SECOND), moved: [false; 2], on_time: true },
            roll @ 1..10 => played([None, Some(Seat::FIRST), Some(Seat::SECOND)][roll % 3]),
            _ => continue,
        };
        evening.report(at, finish);
    }
    let _ = evening.wait(Duration::from_secs(1)).try_to("resume");
    if evening.try_to("next_round") == Err("too_many_sit_out".to_owned()) {
        let entrants = evening.current.entrants.clone();
        let sitter = entrants.iter().find(|one| one.entry.sits_out).expect("someone sitting out");
        evening.direct(json!({"type": "sit_in", "entrant": sitter.id}));
    }
}

/// The matches in play are those that the pairings wait for, and each seats active entrants once.
fn check_tables(evening: &Evening, seed: u64) {
    let in_play = Vec::from_iter(evening.in_play().into_iter().map(|at| &evening.matches[at].0));
    let awaited = evening.current.pairings().iter().filter_map(|it| it.live.and(it.latest));
    assert_eq!(
        HashSet::<_>::from_iter(awaited),
        in_play.iter().map(|it| it.id).collect(),
        "seed {seed}"
    );
    let seated = Vec::from_iter(in_play.iter().flat_map(|it| it.table.participants()));
    assert_eq!(HashSet::<_>::from_iter(&seated).len(), 2 * in_play.len());
    assert!(seated.iter().all(|&id| evening.current.entrant_of(id).unwrap().is_active()));
}

/// Gives the number of pairings that were played out, and so could be recounted.
fn check_results(evening: &Evening, seed: u64) -> usize {
    let (current, field) = (&evening.current, evening.current.field());
    let mut halves = HashMap::new();
    for (one, finish) in &evening.matches {
        let Some(Finish::Played { winner, .. }) = *finish else { continue };
        let slot = one.table.tournament.as_ref().unwrap().slot;
        for (seat, holder) in one.table.holders() {
            let own = winner.map_or(1, |winner| 2 * u32::from(winner == seat));
            *halves.entry((slot.round, holder.player())).or_insert(0) += own;
        }
    }
    let (mut met, mut recounted) = (HashSet::new(), 0);
    for (round, pairings) in current.rounds.iter().enumerate() {
        for pairing in &pairings.pairings {
            let Some(second) = pairing.second else { continue };
            let pair = [pairing.first, second];
            assert!(met.insert([pair[0].min(pair[1]), pair[0].max(pair[1])]), "seed {seed}");
            assert!(pairing.is_done(&current.terms), "seed {seed}");
            if !pairing.is_entered && pairing.forfeits == [false; 2] {
                let own =
                    |seed: usize| halves[&(round, field[seed].player.as_ref().map(|it| it.id))];
                assert_eq!(pairing.tally.halves(), pair.map(own), "seed {seed}");
                recounted += 1;
            }
        }
    }
    match current.terms.format {
        Format::RoundRobin => assert_eq!(met.len(), field.len() * (field.len() - 1) / 2),
        Format::Knockout => {
            let left = current.standings().iter().filter(|(_, it)| it.out_in.is_none()).count();
            assert_eq!((met.len(), left), (field.len() - 1, 1), "seed {seed}");
        }
        Format::Swiss => assert!(current.standings().iter().all(|(_, it)| it.byes <= 1)),
    }
    recounted
}
