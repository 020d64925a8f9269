use std::time::Duration;

use super::evening::*;
use crate::model::{DAY, Stage};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn what_cannot_be_played_is_refused_with_its_field() {
    for (terms, field) in [
        (json!({"name": " "}), "name"),
        (json!({"game": "wheel"}), "game"),
        (json!({"game": "solo-puzzle"}), "game"),
        (json!({"rounds": 0}), "rounds"),
        (json!({"rounds": 51}), "rounds"),
        (json!({"format": "knockout", "rounds": 3}), "rounds"),
        (json!({"matches_per_pairing": -1}), "matches_per_pairing"),
        (json!({"matches_per_pairing": 101}), "matches_per_pairing"),
        (json!({"break_seconds": 3601}), "break_seconds"),
        (json!({"turn_seconds": 0}), "turn_seconds"),
        (json!({"turn_seconds": 5, "clock": {"seconds": 60}}), "clock"),
        (json!({"game": "gomoku", "options": {"rows": 99}}), "options.rows"),
        (json!({"game": "gomoku", "options": {"line": 2}, "openings": "random"}), "openings"),
    ] {
        let refusal = Evening::try_to_open(terms.clone(), 1).err().expect("a refusal");
        assert_eq!(refusal.statement.args["field"], field, "{terms}");
    }
    assert_eq!(Evening::of(1, json!({})).refusal("start"), "too_few_entrants");
}

#[test]
fn seeds_follow_ratings_unless_they_are_drawn_by_lot() {
    let boards =
        |seeding| Evening::started(8, json!({"format": "knockout", "seeding": seeding})).boards();
    assert_eq!(boards("rating"), "P1-P8 P4-P5 P2-P7 P3-P6");
    assert_ne!(boards("lot"), boards("rating"));
}

#[test]
fn sides_alternate_and_each_two_matches_share_a_new_opening() {
    let terms = json!({"format": "knockout", "matches_per_pairing": 3, "openings": "random"});
    let mut evening = Evening::started(2, terms);
    (0..5).for_each(|_| _ = evening.draws(1));
    let tables = Vec::from_iter(evening.matches.iter().map(|(one, _)| &one.table));
    let first_movers = tables.iter().map(|table| table.seats[0].player().unwrap());
    assert_eq!(Vec::from_iter(first_movers), [1, 2, 1, 2, 1].map(|it| player(it).id));
    let shared_with = |at: usize| tables.iter().position(|it| it.opening == tables[at].opening);
    assert_eq!([0, 1, 2, 3, 4].map(shared_with), [0, 0, 2, 3, 3].map(Some));
    assert!(tables.iter().all(|table| !table.opening.is_empty()));
}

#[test]
fn breaks_pass_between_matches_and_rounds_and_nothing_opens_in_a_pause() {
    let mut evening = Evening::started(3, json!({"break_seconds": 20, "matches_per_pairing": 2}));
    assert_eq!(evening.wins(1).wait(SECOND * 2).matches.len(), 1);
    assert_eq!(evening.direct("pause").wait(SECOND * 60).matches.len(), 1);
    assert_eq!(evening.direct("resume").wins(1).wait(SECOND * 19).current.rounds.len(), 1);
    assert_eq!(evening.direct("pause").refusal("next_round"), "tournament_paused");
    assert_eq!(
        evening.wait(SECOND * 60).direct("resume").wait(SECOND * 19).current.rounds.len(),
        1
    );
    assert_eq!(evening.wait(SECOND).current.rounds.len(), 2);
}

#[test]
fn a_swiss_ends_early_and_says_why() {
    let mut evening = Evening::started(4, json!({"rounds": 5}));
    evening.draw_all().draw_all().draw_all();
    assert_eq!(
        (evening.current.rounds.len(), evening.current.progress.ending),
        (3, Some(Ending::NoPairing))
    );

    let mut evening = Evening::started(3, json!({}));
    [3, 2].into_iter().for_each(|number| evening.leave(number).unwrap());
    assert_eq!(evening.current.progress.ending, Some(Ending::TooFew));
}

#[test]
fn sitting_out_never_ends_a_tournament() {
    let mut evening = Evening::started(3, json!({}));
    assert!(evening.direct(about("sit_out", 3)).wins(1).current.progress.stalled);
    assert_eq!(evening.refusal("next_round"), "too_many_sit_out");
    assert_eq!(evening.direct(about("sit_in", 3)).current.rounds.len(), 2);

    let mut evening = Evening::of(4, json!({"format": "round_robin"}));
    assert_eq!(evening.direct(about("sit_out", 4)).direct("start").boards(), "P2-P3 P1");
    assert_eq!(evening.draw_all().draw_all().draw_all().boards(), "P1-P4 P2 P3");
    assert_eq!(evening.draw_all().table(), "1 P1 1.5, 1 P2 1.5, 1 P3 1.5, 1 P4 1.5");
}

#[test]
fn whoever_leaves_a_round_robin_forfeits_to_everyone_left() {
    let mut evening = Evening::started(3, json!({"format": "round_robin"}));
    evening.leave(1).unwrap();
    assert_eq!(evening.draw_all().table(), "1 P2 1.5, 1 P3 1.5, 3 P1 0");
    assert_eq!((evening.matches.len(), evening.current.phase()), (1, Phase::Over));
}

#[test]
fn a_round_that_the_end_cuts_off_before_any_result_gives_no_bye() {
    let mut evening = Evening::started(3, json!({}));
    assert_eq!(evening.wins(1).boards(), "P3-P1 P2");
    assert!(evening.direct("end").table().ends_with("3 P2 0"));
    assert!(evening.in_play().is_empty());
}

#[test]
fn the_host_can_have_it_end_with_the_round_in_play() {
    let last = |last: bool| json!({"type": "set_last_round", "last": last});
    let mut evening = Evening::started(6, json!({"format": "round_robin"}));
    evening.direct(last(true)).direct(last(false)).draw_all();
    assert_eq!(evening.direct(last(true)).wins(1).current.phase(), Phase::Playing);
    let ended = &evening.draw_all().current;
    assert_eq!((ended.rounds.len(), ended.progress.ending), (2, Some(Ending::Host)));
}

#[test]
fn one_that_is_left_alone_for_thirty_days_ends() {
    let mut evening = Evening::of(2, json!({}));
    assert_eq!(
        evening.wait(DAY * 29).direct("lock").wait(DAY * 29).current.phase(),
        Phase::CheckIn
    );
    let progress = evening.wait(DAY).current.progress;
    assert_eq!((progress.stage, progress.ending), (Stage::Cancelled, Some(Ending::Idle)));
    assert_eq!((evening.current.due_at(), &evening.current.code), (None, &None));
}
