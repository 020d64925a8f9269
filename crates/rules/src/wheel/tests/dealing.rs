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
    for pack in packs::all() {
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
    assert_eq!(rematch, options(["SOUP", "BREAD", "TEA"], json!({"rounds": 2})));
}

#[test]
fn a_matchs_own_puzzles_come_round_again() {
    let mut options = options(["TEA", "SOUP", "BREAD"], json!({"rounds": 1}));
    for expected in ["TEA", "SOUP", "BREAD", "TEA", "SOUP"] {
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
fn a_deck_goes_round_in_rematches() {
    let (options, mut deck) = (json!({"rounds": 1}), deck(&["Tee", "Suppe"]));
    for expected in ["Suppe", "Tee", "Suppe"] {
        deck = start_with(deck.clone(), &options).unwrap().rematch_deck(deck).unwrap();
        assert_eq!(deck.puzzles[0].answer, expected);
    }
}

#[test]
fn a_puzzle_counts_when_it_is_shown_unless_the_match_was_stored_before_that_was_so() {
    let counted = |position: Position| {
        let mut table = Table { position, steps: Vec::new() };
        let mut chance = <rand::rngs::SmallRng as rand::SeedableRng>::seed_from_u64(0);
        let open = table.position.clone();
        table.position = open.after(&open.deal(&DealCounts::new(), &mut chance));
        let first = table.position.clone();
        table.give_up().give_up().next_round();
        [first.keys_since(&open).len(), table.position.keys_since(&first).len()]
    };
    let today = start(2, &json!({})).unwrap();
    let earlier = today.seal().replace(r#","listed":0,"counts_when_shown":true"#, "");
    assert_eq!(counted(today), [1, 1]);
    assert_eq!(counted(catalog::find("wheel").unwrap().unseal_position(&earlier).unwrap()), [3, 0]);
}
