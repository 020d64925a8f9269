//! The game never gets stuck.

use serde_json::json;

use super::table::*;
use crate::Reason;
use crate::wheel::Wedge::{Bankrupt, LoseTurn, Points};
use crate::wheel::{Notice, Phase};

#[test]
fn the_game_says_when_no_vowels_are_left_and_sells_no_more() {
    let mut table = Table::with_puzzles(["HOT DOG"]);
    table.spin_onto(Points(900)).call('T').buy('O');
    assert!(table.notices().contains(&Notice::NoVowelsLeft));
    assert!(!table.view().vowels_left && !table.offers(buy('E')));
    assert_eq!(table.refuses(buy('E')), "no_vowels_left");
}

#[test]
fn the_game_says_when_no_consonants_are_left_and_the_wheel_rests() {
    let mut table = Table::with_puzzles(["TEA"]);
    table.spin_onto(Points(500)).call('T');
    assert!(table.notices().contains(&Notice::NoConsonantsLeft));
    assert!(!table.view().consonants_left && !table.offers(spin()));
    assert_eq!(table.refuses(spin()), "no_consonants_left");
}

#[test]
fn with_no_consonant_left_a_vowel_is_free_only_for_one_who_cannot_pay() {
    let mut table = Table::with_puzzles(["TEA"]);
    assert_eq!(table.spin_onto(Points(300)).call('T').buy('E').round_score(FIRST), 50);
    assert!(table.offers(buy('A')));
    assert_eq!(table.buy('A').round_score(FIRST), 50);
    assert!(matches!(table.notices()[0], Notice::Bought { count: 1, price: 0, .. }));
}

#[test]
fn an_answer_of_vowels_alone_can_be_played_from_the_start() {
    let mut table = Table::with_puzzles(["EAU"]);
    assert_eq!(table.buy('O').to_act(), [SECOND]);
    assert_eq!(table.buy('E').pattern(), "E__");
}

#[test]
fn a_fully_shown_board_can_still_be_solved() {
    let mut table = Table::with_puzzles(["TOOT"]);
    table.spin_onto(Points(500)).call('T').buy('O');
    assert_eq!((table.pattern().as_str(), table.result()), ("TOOT", None));
    assert!(table.offers(json!({"type": "solve"})));
    assert_eq!(table.solve("toot").banked(FIRST), 750);
}

#[test]
fn a_wheel_without_points_still_allows_a_solve() {
    let mut table = Table::with_options(options(["TEA"], json!({"wedges": ["bankrupt"]})));
    table.spin_onto(Bankrupt).solve("tea");
    assert_eq!(table.result(), Some((vec![1, 1], Reason::Score)));
}

#[test]
fn a_puzzle_is_given_up_when_every_seat_agrees_and_nobody_banks() {
    let mut table = Table::seating(3, ["Hot soup", "Cold tea"]);
    table.spin_onto(LoseTurn).spin_onto(Points(500)).call('T').give_up();
    assert_eq!(table.to_act(), [FIRST, THIRD]);
    assert_eq!(table.act_as(THIRD, give_up()).pattern(), "__T ____");
    assert!(table.give_up().notices().contains(&Notice::GivenUp { answer: "Hot soup".into() }));
    let view = table.next_round().view();
    assert_eq!((view.round, view.banked, view.round_scores), (2, vec![0; 3], vec![0; 3]));
    assert_eq!(table.to_act(), [SECOND]);
}

#[test]
fn giving_up_the_last_puzzle_ends_the_match() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    assert_eq!(table.give_up().give_up().result(), Some((vec![1, 1], Reason::Score)));
}

#[test]
fn one_seat_can_decline_and_the_turn_goes_on() {
    let mut table = Table::seating(3, ["HOT SOUP"]);
    table.give_up().give_up().play_on();
    assert_eq!((table.view().phase, table.to_act()), (Phase::Choosing, vec![FIRST]));
}

#[test]
fn giving_up_is_offered_once_a_turn_and_agreement_does_not_carry_over() {
    let mut table = Table::seating(3, ["HOT SOUP"]);
    table.give_up().give_up().play_on();
    assert!(!table.offers(give_up()));
    assert_eq!(table.refuses(give_up()), "already_offered");
    assert_eq!(table.spin_onto(LoseTurn).give_up().to_act(), [FIRST, THIRD]);
}
