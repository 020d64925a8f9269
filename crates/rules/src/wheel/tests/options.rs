use serde_json::{Value, json};

use super::table::*;
use crate::wheel::Wedge::{Bankrupt, LoseTurn, Points};

#[track_caller]
fn assert_refused(options: Value, name: &str) {
    let refusal = start(2, &options).err().expect("a refusal");
    assert_eq!(refusal.code, "invalid_option");
    assert!(refusal.detail.contains(name), "{refusal}");
}

#[test]
fn classic_is_three_rounds_in_english_with_vowels_at_250() {
    for options in [json!({}), json!({"preset": "classic"})] {
        let view = Table::with_options(options).view();
        assert_eq!((view.round, view.rounds, view.vowel_price), (1, 3, 250));
        assert_eq!(view.language, "en");
    }
}

#[test]
fn the_default_wheel_has_24_wedges_with_two_bankrupt_and_one_lose_a_turn() {
    let wedges = Table::with_options(json!({})).view().wedges;
    let count = |kind| wedges.iter().filter(|&&wedge| wedge == kind).count();
    assert_eq!((wedges.len(), count(Bankrupt), count(LoseTurn)), (24, 2, 1));
}

#[test]
fn two_to_eight_may_play() {
    let allowed: Vec<_> = (0..12).filter(|&seats| start(seats, &json!({})).is_ok()).collect();
    assert_eq!(allowed, [2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn a_match_can_bring_its_own_wheel_price_and_puzzles() {
    let mut table = Table::with_options(json!({
        "rounds": 1, "vowel_price": 2, "wedges": [7, "bankrupt", "lose_turn"],
        "puzzles": [{"category": "Food", "answer": "Hot soup", "clue": "In a bowl"}],
    }));
    let view = table.spin_onto(Points(7)).call('T').buy('O').view();
    assert_eq!((view.wedges, view.round_scores[FIRST]), (vec![Points(7), Bankrupt, LoseTurn], 5));
    assert_eq!((view.category.as_str(), view.clue.as_deref()), ("Food", Some("In a bowl")));
}

#[test]
fn a_language_picks_its_pack_and_a_pack_its_language() {
    for options in [json!({"language": "es-MX"}), json!({"pack": "es"})] {
        let view = Table::with_options(options).view();
        assert_eq!((view.language.as_str(), view.letters.contains('Ñ')), ("es", true));
    }
}

#[test]
fn a_wheel_that_cannot_be_played_is_refused_by_name() {
    let too_many = json!(vec![100; 73]);
    for wedges in [json!([]), json!([-1]), json!([1.5]), json!(["prize"]), too_many] {
        assert_refused(json!({"wedges": wedges}), "wedges");
    }
}

#[test]
fn numbers_beyond_their_limits_are_refused_by_name() {
    for rounds in [json!(0), json!(-1), json!(21), json!(u64::MAX), json!("3")] {
        assert_refused(json!({"rounds": rounds}), "rounds");
    }
    for points in [json!(-1), json!(1_000_001), json!(u64::MAX), json!(1e30)] {
        assert_refused(json!({"vowel_price": points}), "vowel_price");
        assert_refused(json!({"wedges": [100, points]}), "wedges[1]");
    }
}

#[test]
fn an_answer_with_no_letter_is_refused_by_name() {
    for answer in ["", " ", "1984", "?!", "___", "Борщ"] {
        assert_refused(options(["TEA", answer], json!({})), "puzzles[1]");
    }
}

#[test]
fn an_answer_has_up_to_120_tiles_not_counting_spaces() {
    assert!(start(2, &options(["é ".repeat(120).as_str()], json!({}))).is_ok());
    assert_refused(options(["é".repeat(121).as_str()], json!({})), "puzzles[0]");
}

#[test]
fn a_ligature_counts_as_the_tiles_that_it_makes() {
    assert_eq!(Table::with_puzzles(["ﬁ"]).pattern(), "__");
    assert_refused(options([format!("a{}", "ﬁ".repeat(60)).as_str()], json!({})), "puzzles[0]");
}

#[test]
fn a_clue_has_up_to_300_characters_and_a_category_80() {
    for (field, most) in [("clue", 300), ("category", 80)] {
        let of =
            |length| json!({"rounds": 1, "puzzles": [{"answer": "A", field: "é".repeat(length)}]});
        assert!(start(2, &of(most)).is_ok());
        assert_refused(of(most + 1), field);
    }
}

#[test]
fn a_control_character_is_refused() {
    assert_refused(options(["TE\0A"], json!({})), "control character");
}

#[test]
fn fewer_puzzles_than_rounds_are_refused_by_name() {
    assert_refused(options(["TEA", "JAM"], json!({"rounds": 3})), "options.puzzles");
    assert_refused(json!({"puzzles": []}), "options.puzzles");
}

#[test]
fn an_unknown_language_pack_preset_or_option_is_refused_by_name() {
    for name in ["language", "pack", "preset", "colour"] {
        assert_refused(json!({name: "xx"}), name);
    }
}

#[test]
fn the_source_of_puzzles_must_be_one_and_in_the_language() {
    assert_refused(options(["TEA"], json!({"pack": "en"})), "options.pack");
    assert_refused(json!({"pack": "de", "language": "fr"}), "options.language");
    assert_refused(json!({"language": "sv"}), "give `puzzles`");
}
