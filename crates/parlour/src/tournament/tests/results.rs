use parlour_pairing::Tally;

use super::evening::*;

fn knockout(entrants: usize) -> Evening {
    Evening::started(entrants, json!({"format": "knockout"}))
}

#[test]
fn a_correction_moves_the_standings_and_is_on_record_even_after_the_end() {
    let mut evening = Evening::started(2, json!({}));
    assert_eq!(evening.wins(1).current.progress.ending, Some(Ending::Completed));
    assert_eq!(evening.direct(result(1, 1, [0.0, 1.0])).table(), "1 P2 1, 2 P1 0");
    assert_eq!(evening.direct(result(1, 1, [0.5, 0.5])).table(), "1 P1 0.5, 1 P2 0.5");
    let record = evening.pairing(1, 1).corrections.iter().map(|it| (it.from, it.to));
    assert_eq!(Vec::from_iter(record), [([2, 0], [0, 2]), ([0, 2], [1, 1])]);
    let mut flip =
        (0..30).map(|it| evening.try_to(result(1, 1, [it % 2, 1 - it % 2].map(f64::from))));
    assert_eq!(flip.find_map(Result::err).unwrap(), "too_many_corrections");
}

#[test]
fn a_real_board_has_no_match_and_holds_the_round_up_until_its_result_is_entered() {
    let mut evening = Evening::of(1, json!({}));
    evening.direct(json!({"type": "add_person", "name": "Gran"})).direct("start");
    assert_eq!((evening.matches.len(), evening.current.phase()), (0, Phase::Playing));
    assert_eq!(evening.direct(result(1, 1, [0.0, 1.0])).table(), "1 Gran 1, 2 P1 0");
    assert_eq!(
        (evening.current.phase(), evening.pairing(1, 1).corrections.len()),
        (Phase::Over, 0)
    );
}

#[test]
fn the_hosts_result_stands_whatever_the_match_in_play_comes_to() {
    let mut evening = Evening::started(4, json!({}));
    let (at, seat) = evening.seat_of(1);
    evening.matches[at].1 = Some(played(Some(seat)));
    evening.direct(result(1, 1, [0.0, 1.0]));
    evening.report(at, played(Some(seat)));
    assert!(evening.draws(2).table().starts_with("1 P3 1,"));
}

#[test]
fn points_that_no_pairing_could_give_are_refused() {
    let mut evening = Evening::started(3, json!({"matches_per_pairing": 2}));
    for points in [[1.0, 0.0], [3.0, -1.0], [0.25, 1.75], [4.0, 0.0], [1e300, 0.0]] {
        assert_eq!(evening.refusal(result(1, 1, points)), "invalid_points");
    }
    let mut shared = result(1, 1, [1.0, 1.0]);
    shared["forfeit"] = true.into();
    assert_eq!(evening.refusal(shared), "forfeit_with_points");
    for (round, board) in [(0, 1), (1, 0), (2, 1), (1, 2), (1, 3)] {
        assert_eq!(evening.refusal(result(round, board, [2.0, 0.0])), "unknown_board");
    }
}

#[test]
fn a_correction_keeps_the_draws_that_were_played() {
    let mut evening = Evening::started(2, json!({"matches_per_pairing": 4}));
    evening.draws(1).draws(1).wins(1).wins(1);
    for (points, wins, draws) in
        [([2.0, 2.0], [1, 1], 2), ([2.5, 1.5], [2, 1], 1), ([4.0, 0.0], [4, 0], 0)]
    {
        assert_eq!(
            evening.direct(result(1, 1, points)).pairing(1, 1).tally,
            Tally { wins, draws, void: 0 }
        );
    }
    assert_eq!(evening.direct(result(1, 1, [0.0, 0.0])).pairing(1, 1).absent(), [true; 2]);
}

#[test]
fn a_level_knockout_plays_two_more_and_then_draws_lots() {
    let mut evening = knockout(2);
    assert_eq!(evening.draws(1).wins(2).current.phase(), Phase::Playing, "both are played");
    assert_eq!(evening.draws(1).table(), "1 P2 2, 2 P1 1");

    let winners = (0..20).map(|seed| {
        let mut evening =
            Evening::try_to_open(json!({"format": "knockout"}), seed).unwrap().joined_by(2);
        evening.direct("start").draws(1).draws(1).draws(1);
        assert_eq!((evening.current.phase(), evening.matches.len()), (Phase::Over, 3));
        let lot = evening.pairing(1, 1).lot.unwrap();
        assert_eq!(evening.table(), format!("1 P{} 1.5, 2 P{} 1.5", 1 + lot, 2 - lot));
        lot
    });
    assert!((3..=17).contains(&winners.sum::<usize>()));
}

#[test]
fn a_corrected_winner_takes_the_wrong_ones_place_until_that_has_a_result() {
    let mut evening = knockout(4);
    assert_eq!(evening.wins(1).wins(2).boards(), "P1-P2");
    assert_eq!(evening.refusal(result(1, 1, [0.5, 0.5])), "needs_winner");
    assert_eq!(evening.direct(result(1, 1, [0.0, 1.0])).boards(), "P4-P2");
    assert_eq!(evening.in_play().len(), 1, "the wrong final was cancelled");
    assert_eq!(evening.wins(4).table(), "1 P4 2, 2 P2 1, 3 P1 0, 3 P3 0");
    assert_eq!(evening.refusal(result(1, 1, [1.0, 0.0])), "bracket_moved_on");
    assert!(evening.direct(result(2, 1, [0.0, 1.0])).table().starts_with("1 P2 2"));
}
