use EntrantStatus::*;

use super::evening::*;
use crate::tournament::{Actor, Command, JoinRequest};

#[test]
fn namesakes_are_numbered_and_a_name_from_the_host_sticks() {
    let mut evening = Evening::of(0, json!({}));
    let join_as = |evening: &mut Evening, number, name: &str| {
        let request = JoinRequest { name: Some(name.parse().unwrap()) };
        evening.send(Actor::Player(player(number)), Command::Join(request)).unwrap();
    };
    for (number, name) in [(1, "Sam"), (2, "SAM"), (1, "Sam"), (3, "Rude"), (4, "X"), (4, "Di")] {
        join_as(&mut evening, number, name);
    }
    assert_eq!(
        evening.refusal(json!({"type": "rename", "entrant": 3, "name": "sam"})),
        "name_taken"
    );
    evening.direct(json!({"type": "rename", "entrant": "rude", "name": "Cy"}));
    join_as(&mut evening, 3, "Rude");
    evening.direct("add_computer").direct("add_computer");
    assert_eq!(
        evening.table(),
        "1 Sam 0, 1 SAM 2 0, 1 Cy 0, 1 Di 0, 1 Computer (level 3) 0, 1 Computer 2 (level 3) 0"
    );
}

#[test]
fn each_format_has_its_largest_field() {
    for (format, most) in [("round_robin", 32), ("knockout", 256)] {
        let mut evening = Evening::of(most, json!({"format": format}));
        assert_eq!(evening.join(999).unwrap_err(), "tournament_full");
        assert_eq!(evening.refusal("add_computer"), "tournament_full");
        assert_eq!((evening.leave(1), evening.join(999)), (Ok(()), Ok(())));
    }
}

#[test]
fn a_latecomer_walks_into_a_swiss_unless_it_is_locked() {
    let mut evening = Evening::started(4, json!({}));
    evening.join(5).unwrap();
    evening.direct("lock").join(6).unwrap();
    assert_eq!([5, 6].map(|it| evening.status(it)), [Active, Waiting]);
    assert!(!evening.wins(1).wins(2).boards().contains("P6"));
    assert!(evening.boards().contains("P5"));
    assert!(evening.direct(about("admit", 6)).draw_all().boards().contains("P6"));
}

#[test]
fn whoever_the_host_removes_cannot_walk_back_in() {
    let mut evening = Evening::of(3, json!({}));
    evening.direct(about("remove", 3)).leave(3).unwrap();
    assert_eq!(evening.join(3).unwrap_err(), "removed");
    assert_eq!(evening.direct("start").table(), "1 P1 0, 1 P2 0");
    assert_eq!(evening.direct(about("admit", 3)).status(3), Active);
}

#[test]
fn a_knockouts_latecomer_takes_the_lowest_seeds_bye() {
    let mut evening = Evening::started(6, json!({"format": "knockout"}));
    evening.join(7).unwrap();
    assert_eq!(evening.direct(about("admit", 7)).boards(), "P1 P4-P5 P2-P7 P3-P6");
    assert_eq!(evening.wins(7).wins(4).wins(3).boards(), "P1-P4 P7-P3");
    assert_eq!(evening.join(8).unwrap_err(), "bracket_closed");
}

#[test]
fn leaving_resigns_the_match_in_play_and_forfeits_the_rest() {
    let mut evening = Evening::started(2, json!({"matches_per_pairing": 5}));
    evening.wins(2).leave(2).unwrap();
    assert_eq!((evening.table(), evening.matches.len()), ("1 P1 4, 2 P2 1".to_owned(), 2));
    assert_eq!(evening.pairing(1, 1).absent(), [false; 2]);
}

#[test]
fn a_win_that_is_not_yet_counted_survives_its_winners_leaving() {
    let mut evening = Evening::started(4, json!({}));
    let (at, seat) = evening.seat_of(3);
    evening.report(at, played(Some(seat)));
    evening.leave(3).unwrap();
    assert!(evening.table().starts_with("1 P3 1,"));
}

#[test]
fn two_missed_rounds_withdraw_someone_until_the_host_or_a_correction_brings_them_back() {
    let absentee = || {
        let mut evening = Evening::started(8, json!({"rounds": 5, "advance": "host"}));
        assert_eq!(evening.misses(1).draw_all().direct("next_round").status(1), Active);
        assert_eq!(evening.direct(about("forfeit", 1)).draw_all().status(1), Absent);
        evening
    };
    let mut evening = absentee();
    assert!(!evening.direct("next_round").boards().contains("P1"));
    evening.join(1).unwrap();
    assert_eq!(evening.status(1), Waiting);
    evening.direct(about("admit", 1)).draw_all().direct("next_round");
    assert_eq!(evening.misses(1).status(1), Active, "the first two are forgiven");
    assert_eq!(absentee().direct(result(1, 1, [0.0, 1.0])).status(1), Active);
}

#[test]
fn a_long_pairing_is_forfeited_after_two_misses_in_a_row() {
    let mut evening = Evening::started(2, json!({"matches_per_pairing": 10}));
    evening.misses(2).wins(2).misses(2).misses(2);
    assert_eq!((evening.table(), evening.matches.len()), ("1 P1 9, 2 P2 1".to_owned(), 4));
}
