//! Which puzzles a match gets, and its rematch.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::table::*;
use crate::Met;
use crate::wheel::packs;

/// Deals a match, counts its puzzles as met, and gives their answers.
fn meet(options: &Value, met: &mut Met, seed: u64) -> Vec<String> {
    let keys = Table::dealt(2, options, met, seed).steps[0].meets();
    keys.iter().for_each(|key| *met.entry(key.clone()).or_default() += 1);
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
        let mut met = Met::new();
        let dealt: Vec<_> =
            (0..).flat_map(|seed| meet(&options, &mut met, seed)).take(2 * size).collect();
        for pass in dealt.chunks(size) {
            assert_eq!(pass.iter().collect::<HashSet<_>>().len(), size, "{}", pack.id);
        }
    }
}

#[test]
fn the_puzzles_that_count_as_met_are_those_played_and_their_categories_differ() {
    let mut table = Table::with_options(json!({"rounds": 12}));
    let mut categories = HashSet::new();
    for answer in table.steps[0].meets() {
        categories.insert(table.view().category);
        if table.solve(&answer).result().is_none() {
            table.next_round();
        }
    }
    assert_eq!((categories.len(), table.result().is_some()), (12, true));
}

#[test]
fn chance_picks_among_the_puzzles_not_yet_met() {
    let deals: HashSet<_> = (0..10).map(|seed| meet(&json!({}), &mut Met::new(), seed)).collect();
    assert_eq!(deals.len(), 10);
}

#[test]
fn a_matchs_own_puzzles_are_played_in_order_and_do_not_count_as_met() {
    let mut table = Table::with_options(options(["TEA", "SOUP", "BREAD"], json!({"rounds": 2})));
    assert!(table.steps[0].meets().is_empty());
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
