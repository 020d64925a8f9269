//! The answer and later puzzles reach nobody before their time.

use serde_json::json;

use super::table::*;
use crate::wheel::Notice;
use crate::wheel::Wedge::{Bankrupt, Points};
use crate::{Input, Viewer};

/// Every view, offered action and past notice of every viewer, in capitals.
fn all_that_is_known(table: &Table) -> String {
    let known =
        [Viewer::SPECTATOR, Viewer::at(seat(FIRST)), Viewer::at(seat(SECOND))].map(|viewer| {
            let mut shown = vec![table.position.view(viewer)];
            shown.extend(viewer.seats.iter().flat_map(|seat| table.position.actions(seat)));
            shown.extend(table.steps.iter().flat_map(|step| step.notices(viewer)));
            shown
        });
    serde_json::to_string(&known).unwrap().to_uppercase()
}

fn with_secrets() -> serde_json::Value {
    json!({"rounds": 2, "puzzles": [
        {"answer": "Porridge"},
        {"category": "Beverage", "answer": "Lemonade", "clue": "Fizzy"},
        {"answer": "Marmalade"},
    ]})
}

#[test]
fn nothing_of_a_puzzle_is_shown_before_the_match_begins() {
    let table = Table { position: start(2, &with_secrets()).unwrap(), steps: Vec::new() };
    assert_eq!(table.pattern(), "");
    assert!(!all_that_is_known(&table).contains("PORRIDGE"));
}

#[test]
fn the_answer_is_secret_until_it_is_solved() {
    let mut table = Table::with_options(with_secrets());
    table.spin_onto(Points(500)).call('R').buy('O').solve("partridge").spin_onto(Bankrupt);
    assert!(!all_that_is_known(table.give_up().play_on()).contains("PORRIDGE"));
    assert!(all_that_is_known(table.solve("porridge")).contains("PORRIDGE"));
}

#[test]
fn later_puzzles_stay_secret_even_when_the_match_ends_early() {
    let mut table = Table::with_options(with_secrets());
    let between_rounds = all_that_is_known(table.solve("porridge"));
    let at_the_end = all_that_is_known(table.resign(SECOND));
    for secret in ["BEVERAGE", "LEMONADE", "FIZZY", "MARMALADE"] {
        assert!(!between_rounds.contains(secret) && !at_the_end.contains(secret), "{secret}");
    }
}

#[test]
fn only_its_own_seat_hears_the_text_of_a_wrong_solve() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.solve("hot soap");
    let heard = |viewer| table.notices_for(viewer).remove(0);
    let wrong =
        |text: Option<&str>| Notice::WrongSolve { seat: seat(FIRST), text: text.map(Into::into) };
    assert_eq!(heard(Viewer::at(seat(FIRST))), wrong(Some("hot soap")));
    assert_eq!(heard(Viewer::at(seat(SECOND))), wrong(None));
    assert_eq!(heard(Viewer::SPECTATOR), wrong(None));
}

#[test]
fn refusals_are_the_same_whatever_the_answer() {
    let tables = ["HOT SOUP", "RED BEAN"].map(|answer| Table::with_puzzles([answer]));
    for action in [call('T'), buy('O'), buy('T'), buy('?'), solve("")] {
        let [one, other] =
            tables.each_ref().map(|table| table.refusal(Input::Act(seat(FIRST), &action)));
        assert_eq!(one, other);
    }
}

#[test]
fn a_refused_puzzle_is_named_by_its_place_and_not_quoted() {
    let refusal = start(2, &options(["Porridge\0"], json!({}))).err().unwrap();
    assert!(refusal.detail.contains("puzzles[0]") && !refusal.detail.contains("Porridge"));
}

#[test]
fn a_player_cannot_choose_the_wedge() {
    let mut table = Table::with_options(options(["TEA"], json!({"wedges": ["bankrupt", 900]})));
    table.act(json!({"type": "spin", "index": 1, "wedge": 900}));
    assert_eq!(table.view().wedge, Some(Bankrupt));
}
