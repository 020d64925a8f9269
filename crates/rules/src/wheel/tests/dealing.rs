//! Which puzzles a match gets, and its rematch.

use std::collections::HashSet;

use serde_json::{Value, from_value, json};

use super::table::*;
use crate::alphabet::Alphabet;
use crate::wheel::packs;
use crate::{DealCounts, Deck, DeckRequest, Position, Refusal, Setup, catalog};

/// Deals a match, counts its puzzles as met, and gives their answers.
fn meet(options: &Value, counts: &mut DealCounts, seed: u64) -> Vec<String> {
    let keys = Table::dealt(2, options, counts, seed).steps[0].dealt_keys();
    keys.iter().for_each(|key| *counts.entry(key.clone()).or_default() += 1);
    keys
}

/// Plays a match of one round, and gives its answer and the options of the rematch.
fn play_one_round(options: Value) -> (String, Value) {
    let mut table = Table::with_options(options.clone());
    (table.give_up().give_up().pattern(), table.position.rematch_options(options))
}

#[test]
fn no_puzzle_is_met_again_until_the_pack_is_used_up() {
    for pack in &packs::ALL {
        let (size, options) = (pack.puzzles().len(), json!({"pack": pack.id, "rounds": 7}));
        let mut counts = DealCounts::new();
        let dealt: Vec<_> =
            (0..).flat_map(|seed| meet(&options, &mut counts, seed)).take(2 * size).collect();
        for pass in dealt.chunks(size) {
            assert_eq!(pass.iter().collect::<HashSet<_>>().len(), size, "{}", pack.id);
        }
    }
}

#[test]
fn the_puzzles_that_count_as_met_are_those_played_and_their_categories_differ() {
    let mut table = Table::with_options(json!({"rounds": 12}));
    let mut categories = HashSet::new();
    for answer in table.steps[0].dealt_keys() {
        categories.insert(table.view().category);
        if table.solve(&answer).result().is_none() {
            table.next_round();
        }
    }
    assert_eq!((categories.len(), table.result().is_some()), (12, true));
}

#[test]
fn chance_picks_among_the_puzzles_not_yet_met() {
    let deals: HashSet<_> =
        (0..10).map(|seed| meet(&json!({}), &mut DealCounts::new(), seed)).collect();
    assert_eq!(deals.len(), 10);
}

#[test]
fn a_matchs_own_puzzles_are_played_in_order_and_do_not_count_as_met() {
    let mut table = Table::with_options(options(["TEA", "SOUP", "BREAD"], json!({"rounds": 2})));
    assert!(table.steps[0].dealt_keys().is_empty());
    assert!(table.solve("tea").next_round().solve("soup").result().is_some());
}

#[test]
fn a_rematch_from_a_pack_keeps_its_options() {
    let options = json!({"pack": "fr", "rounds": 1, "wedges": [5]});
    assert_eq!(play_one_round(options.clone()).1, options);
}

#[test]
fn a_rematch_goes_on_with_the_puzzles_not_yet_shown() {
    let first = options(["TEA", "SOUP", "BREAD"], json!({"rounds": 2}));
    let rematch = Table::with_options(first.clone()).resign(FIRST).position.rematch_options(first);
    assert_eq!(rematch, options(["SOUP", "BREAD"], json!({})));
}

#[test]
fn when_too_few_puzzles_are_left_the_languages_pack_takes_over() {
    let (_, rematch) = play_one_round(options(["Tee"], json!({"language": "de"})));
    assert_eq!(rematch, json!({"language": "de", "rounds": 1}));
}

#[test]
fn in_a_language_without_a_pack_all_the_puzzles_come_round_again() {
    let mut options = options(["ЧАЙ", "СУП", "ХЛЕБ"], json!({"language": "ru", "rounds": 1}));
    for expected in ["ЧАЙ", "СУП", "ХЛЕБ", "ЧАЙ", "СУП"] {
        let (answer, rematch) = play_one_round(options);
        assert_eq!(answer, expected);
        options = rematch;
    }
}

fn deck(answers: &[&str]) -> Deck {
    let puzzles = answers.iter().map(|answer| from_value(json!({"answer": answer})).unwrap());
    Deck { alphabet: Alphabet::find("de").unwrap(), puzzles: puzzles.collect() }
}

fn start_with(deck: Deck, options: &Value) -> Result<Position, Refusal> {
    let rules = catalog::find("wheel").unwrap();
    let mut chance = <rand::rngs::SmallRng as rand::SeedableRng>::seed_from_u64(0);
    let position = rules.start(options, &Setup::new(2).with_deck(Some(deck)), &mut chance)?;
    Ok(position.after(&position.deal(&DealCounts::new(), &mut chance)))
}

#[test]
fn only_a_pack_that_is_not_built_in_is_asked_for_as_a_deck() {
    let request = |options| catalog::find("wheel").unwrap().deck_request(&options);
    assert_eq!(request(json!({"pack": "fr"})), None);
    assert_eq!(
        request(json!({"pack": "mine", "shuffled": true, "rounds": 2})),
        Some(DeckRequest { pack: "mine".to_owned(), shuffled: Some(true), most: 10 })
    );
}

#[test]
fn a_small_deck_makes_a_shorter_match_unless_the_rounds_are_given() {
    let tea_and_soup = || deck(&["Tee", "Suppe"]);
    assert_eq!(start_with(tea_and_soup(), &json!({})).unwrap().puzzles_needed(), 2);
    let refusal = start_with(tea_and_soup(), &json!({"pack": "mine", "rounds": 3})).err().unwrap();
    assert_eq!(refusal.detail, "`options.pack` has 2 puzzles, and this match needs 3.");
}

#[test]
fn a_deck_goes_on_in_a_rematch_until_its_languages_pack_takes_over() {
    let (options, whole) = (json!({"rounds": 1}), deck(&["Tee", "Suppe"]));
    let rest = start_with(whole.clone(), &options).unwrap().rematch_deck(whole).unwrap();
    assert_eq!(rest.puzzles[0].answer, "Suppe");
    let second = start_with(rest.clone(), &options).unwrap();
    assert!(second.rematch_deck(rest).is_none());
    assert_eq!(second.rematch_options(options), json!({"language": "de", "rounds": 1}));
}
