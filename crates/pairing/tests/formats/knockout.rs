use parlour_pairing::knockout::{pair, rounds};

use super::*;

#[test]
fn the_top_seeds_have_the_byes_and_meet_last() {
    let round = pair(&record_of(Format::Knockout, 6, &[])).unwrap();
    let boards = Vec::from_iter(round.iter().map(|it| Vec::from_iter(seeds_of(it))));
    assert_eq!(boards, [vec![0], vec![3, 4], vec![1], vec![2, 5]]);

    for entrants in 2..=256 {
        let mut record = record_of(Format::Knockout, entrants, &[]);
        while let Some(mut round) = pair(&record) {
            round.iter_mut().for_each(|it| it.winner = seeds_of(it).min());
            let winners = round.iter().filter_map(|it| it.winner);
            assert_eq!(winners.max(), Some(round.len() - 1), "favourites meet no favourite");
            let byes = round.iter().filter(|it| it.second.is_none()).map(|it| it.first);
            let due = if record.rounds.is_empty() { 2 * round.len() - entrants } else { 0 };
            assert_eq!((byes.clone().count(), byes.max()), (due, due.checked_sub(1)));
            record.rounds.push(round);
        }
        assert_eq!(record.rounds.len(), rounds(entrants));
    }
}

#[test]
fn all_but_one_lose_once_and_those_who_lose_in_one_round_share_a_place() {
    for seed in 0..1000 {
        let mut club = Club::seeded(Format::Knockout, seed, 64);
        while let Some(round) = pair(&club.record) {
            club.play(round);
        }
        assert_eq!(club.pairs().count(), club.record.entrants - 1);
        let (table, last) = (standings(&club.record), club.record.rounds.last().unwrap());
        assert_eq!(Some(table[0].seed), last[0].winner);
        for (row, line) in table.iter().enumerate().skip(1) {
            assert_eq!(line.place, (1 << row.ilog2()) + 1, "1, 2, 3, 3, 5, 5, 5, 5, 9…");
            let later = &club.record.rounds[line.out_in.unwrap() + 1..];
            assert!(later.iter().flatten().flat_map(seeds_of).all(|it| it != line.seed));
        }
    }
}

#[test]
fn no_round_is_paired_while_a_winner_is_unknown() {
    let mut record = record_of(Format::Knockout, 4, &[]);
    record.rounds.push(pair(&record).unwrap());
    record.rounds[0][0].winner = Some(0);
    assert_eq!(pair(&record), None);
}
