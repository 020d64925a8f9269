use serde_json::json;

use super::table::*;
use crate::Reason;
use crate::wheel::Wedge::Points;
use crate::wheel::{Notice, Phase};

#[test]
fn running_out_of_time_passes_the_turn_and_keeps_the_score() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(500)).call('T').spin_onto(Points(300)).time_out();
    assert_eq!(table.notices()[0], Notice::TimedOut { seat: seat(FIRST) });
    assert_eq!((table.to_act(), table.round_score(FIRST)), (vec![SECOND], 500));
    assert_eq!(table.view().phase, Phase::Choosing);
}

#[test]
fn when_every_seat_has_let_its_turn_pass_twice_the_bank_decides() {
    let mut table = Table::with_puzzles(["HOT SOUP", "COLD TEA"]);
    table.spin_onto(Points(500)).call('T').solve("hot soup").time_out();
    assert_eq!(table.view().round, 2);
    table.time_out().time_out().time_out().solve("wrong").time_out().time_out().time_out();
    assert_eq!(table.result(), None);
    assert_eq!(table.time_out().result(), Some((vec![1, 2], Reason::Abandoned)));
}

#[test]
fn silence_declines_an_offer_to_give_up() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.give_up().time_out();
    assert_eq!((table.to_act(), table.pattern()), (vec![FIRST], "___ ____".to_owned()));
}

#[test]
fn walking_away_saves_no_lead() {
    let mut table = Table::with_puzzles(["HOT SOUP", "COLD TEA"]);
    table.spin_onto(Points(500)).call('T').solve("hot soup").next_round().abandon();
    assert_eq!(table.result(), Some((vec![2, 1], Reason::Abandoned)));
}

#[test]
fn a_match_with_its_own_puzzles_or_wedges_is_not_standard() {
    let is_standard = |options| start(2, &options).unwrap().is_standard();
    assert!(is_standard(json!({"pack": "de", "rounds": 1})));
    assert!(!is_standard(json!({"wedges": [500]})));
    assert!(!is_standard(options(["HOT SOUP"], json!({}))));
}
