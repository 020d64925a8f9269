//! Turns and scores.

use serde_json::json;

use super::table::*;
use crate::wheel::Wedge::{Bankrupt, LoseTurn, Points};
use crate::wheel::{Notice, Phase};
use crate::{Input, Reason, Status};

#[test]
fn a_turn_is_a_spin_a_vowel_or_a_solve() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(500)).call('T');
    assert!(table.offers(spin()) && table.offers(buy('O')));
    assert!(table.offers(json!({"type": "solve"})));
    assert_eq!(table.refuses(call('S')), "wrong_phase");
    assert_eq!(table.refusal(Input::Act(seat(SECOND), &spin())).code, "not_your_turn");
}

#[test]
fn after_a_spin_onto_points_a_consonant_must_be_called() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(500));
    assert_eq!((table.view().phase, table.view().wedge), (Phase::Calling, Some(Points(500))));
    for action in [spin(), buy('O'), solve("hot soup"), give_up()] {
        assert_eq!(table.refuses(action), "wrong_phase");
    }
}

#[test]
fn a_consonant_scores_the_wedge_for_each_tile_and_the_turn_goes_on() {
    let mut table = Table::with_puzzles(["HOT TOAST"]);
    table.spin_onto(Points(500)).call('t');
    assert_eq!(table.pattern(), "__T T___T");
    assert_eq!((table.round_score(FIRST), table.to_act()), (1500, vec![FIRST]));
}

#[test]
fn an_accented_tile_scores_for_its_plain_letter() {
    let mut table = Table::with_options(options(["Süße"], json!({"language": "de"})));
    table.spin_onto(Points(500)).call('S').buy('U');
    assert_eq!((table.pattern().as_str(), table.round_score(FIRST)), ("SÜẞ_", 750));
    assert!(table.solve("susse").result().is_some());
}

#[test]
fn an_absent_consonant_loses_the_turn_but_not_the_score() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(500)).call('T').spin_onto(Points(300)).call('Z');
    assert_eq!((table.round_score(FIRST), table.to_act()), (500, vec![SECOND]));
}

#[test]
fn a_consonant_already_called_loses_the_turn() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(500)).call('T').spin_onto(Points(300)).call('T');
    assert!(matches!(table.notices()[0], Notice::Called { count: 0, repeat: true, .. }));
    assert_eq!((table.round_score(FIRST), table.to_act()), (500, vec![SECOND]));
}

#[test]
fn classic_shows_no_used_letters_and_still_offers_them() {
    let mut table = Table::with_puzzles(["HOT TEA"]);
    table.spin_onto(Points(500)).call('T').buy('O');
    assert_eq!(table.view().used, None);
    assert!(table.offers(buy('O')));
    assert!(table.spin_onto(Points(500)).offers(call('T')));
}

#[test]
fn an_option_shows_the_used_letters_and_stops_offering_them() {
    let mut table = Table::with_options(options(["HOT TEA"], json!({"show_used": true})));
    table.spin_onto(Points(500)).call('Z').spin_onto(Points(500)).call('T').buy('O');
    assert_eq!(table.view().used, Some(vec!['Z', 'T', 'O']));
    assert!(!table.offers(buy('O')) && table.offers(buy('E')));
    table.spin_onto(Points(500));
    assert!(!table.offers(call('T')) && table.offers(call('H')));
}

#[test]
fn a_vowel_costs_a_flat_250_and_the_turn_goes_on() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(600)).call('T').buy('O');
    assert_eq!(table.pattern(), "_OT _O__");
    assert_eq!((table.round_score(FIRST), table.to_act()), (350, vec![FIRST]));
}

#[test]
fn an_absent_vowel_is_paid_for_and_loses_the_turn() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(600)).call('T').buy('E');
    assert_eq!((table.round_score(FIRST), table.to_act()), (350, vec![SECOND]));
}

#[test]
fn a_repeated_vowel_is_paid_for_and_loses_the_turn() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(600)).call('T').buy('O').buy('O');
    assert_eq!((table.round_score(FIRST), table.to_act()), (100, vec![SECOND]));
}

#[test]
fn a_vowel_can_be_bought_with_its_price_but_not_with_less() {
    let mut table = Table::with_options(options(["HOT SOUP"], json!({"wedges": [249, 1]})));
    table.spin_onto(Points(249)).call('T');
    assert!(!table.offers(buy('O')));
    assert_eq!(table.refuses(buy('O')), "cannot_pay");
    assert_eq!(table.spin_onto(Points(1)).call('H').buy('O').round_score(FIRST), 0);
}

#[test]
fn the_view_says_what_a_vowel_costs_now() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    assert_eq!(table.view().vowel_cost, None, "it cannot be paid for");
    assert_eq!(table.spin_onto(Points(500)).call('T').view().vowel_cost, Some(250));
    assert_eq!(table.spin_onto(Points(500)).view().vowel_cost, None, "a consonant is due");
    assert_eq!(table.call('H').buy('O').buy('U').view().vowel_cost, None, "none is left");

    let mut table = Table::with_options(options(["TEA"], json!({"wedges": [100]})));
    assert_eq!(table.spin_onto(Points(100)).call('T').view().vowel_cost, Some(0));
}

#[test]
fn the_bank_does_not_pay_for_vowels() {
    let mut table = Table::with_puzzles(["HOT SOUP", "COLD TEA"]);
    table.spin_onto(Points(500)).call('T').solve("hot soup").next_round();
    assert_eq!(table.refuses(buy('O')), "cannot_pay");
}

#[test]
fn where_vowels_are_not_written_none_are_sold() {
    let mut table = Table::with_options(options(["שלום"], json!({"language": "he"})));
    table.spin_onto(Points(500)).call('ו');
    assert_eq!((table.pattern().as_str(), table.view().vowels_left), ("__ו_", false));
    assert_eq!(table.refuses(buy('א')), "no_vowels_sold");
}

#[test]
fn a_vowel_or_a_non_letter_called_after_a_spin_is_refused() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(500));
    assert_eq!(table.refuses(call('é')), "not_a_consonant");
    for typed in ["", " ", "7", "?", "TH", "Ж", "\0"] {
        assert_eq!(table.refuses(call(typed)), "not_a_letter", "{typed:?}");
    }
    assert_eq!(table.call('T').round_score(FIRST), 500);
}

#[test]
fn a_consonant_cannot_be_bought() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(500)).call('T');
    assert_eq!((table.refuses(buy('S')), table.refuses(buy('7'))), ("not_a_vowel", "not_a_letter"));
}

#[test]
fn an_empty_or_endless_solve_is_refused() {
    let table = Table::with_puzzles(["HOT SOUP"]);
    for action in [json!({"type": "solve"}), solve(""), solve("  "), solve("?!")] {
        assert_eq!(table.refuses(action), "empty_solve");
    }
    assert_eq!(table.refuses(solve(&"a".repeat(3001))), "solve_too_long");
}

#[test]
fn bankrupt_clears_the_round_but_not_the_bank_and_passes_the_turn() {
    let mut table = Table::with_puzzles(["HOT SOUP", "COLD TEA"]);
    table.spin_onto(Points(500)).call('T').solve("hot soup").next_round();
    table.spin_onto(Points(300)).call('C').spin_onto(Bankrupt);
    assert_eq!((table.round_score(FIRST), table.banked(FIRST)), (0, 500));
    assert!(table.notices().contains(&Notice::WentBankrupt { seat: seat(FIRST), lost: 300 }));
    assert_eq!(table.to_act(), [SECOND]);
}

#[test]
fn lose_a_turn_passes_the_turn_and_keeps_the_score() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(500)).call('T').spin_onto(LoseTurn);
    assert_eq!((table.round_score(FIRST), table.to_act()), (500, vec![SECOND]));
}

#[test]
fn a_wrong_solve_passes_the_turn_and_keeps_the_score() {
    let mut table = Table::with_puzzles(["HOT SOUP"]);
    table.spin_onto(Points(500)).call('T').solve("hot soap");
    assert_eq!((table.round_score(FIRST), table.to_act()), (500, vec![SECOND]));
}

#[test]
fn the_turn_goes_round_the_table() {
    let mut table = Table::seating(3, ["HOT SOUP"]);
    let turns = [(); 3].map(|()| table.spin_onto(LoseTurn).to_act());
    assert_eq!(turns, [[SECOND], [THIRD], [FIRST]]);
}

#[test]
fn only_the_solver_banks_and_takes_the_next_rounds_first_turn() {
    let mut table = Table::seating(3, ["HOT SOUP", "COLD TEA"]);
    table.spin_onto(Points(900)).call('T').spin_onto(LoseTurn);
    table.spin_onto(Points(300)).call('S').solve("Hot, soup!").next_round();
    assert_eq!((table.view().banked, table.view().round_scores), (vec![0, 300, 0], vec![0; 3]));
    assert_eq!(table.to_act(), [SECOND]);
}

#[test]
fn the_answer_stays_up_until_any_seat_opens_a_fresh_round() {
    let mut table = Table::with_puzzles(["Hot soup", "Cold tea"]);
    table.spin_onto(Points(500)).call('T').solve("hot soup");
    assert_eq!((table.pattern().as_str(), table.to_act()), ("HOT SOUP", vec![FIRST, SECOND]));
    let view = table.act_as(SECOND, json!({"type": "continue"})).view();
    assert_eq!((view.round, view.pattern.as_str(), view.wedge), (2, "____ ___", None));
    assert_eq!(table.spin_onto(Points(300)).call('T').round_score(FIRST), 300);
}

#[test]
fn the_last_solve_ends_the_match_and_the_highest_bank_wins() {
    let mut table = Table::with_puzzles(["HOT SOUP", "COLD TEA", "RED JAM"]);
    table.spin_onto(Points(900)).call('T').solve("hot soup").next_round().spin_onto(LoseTurn);
    table.spin_onto(Points(300)).call('T').solve("cold tea").next_round();
    assert_eq!(table.spin_onto(Points(300)).call('J').result(), None);
    assert_eq!(table.solve("red jam").result(), Some((vec![1, 2], Reason::Score)));
    assert_eq!(table.view().banked, [900, 600]);
}

#[test]
fn a_tie_is_a_tie() {
    let mut table = Table::seating(3, ["HOT SOUP", "COLD TEA"]);
    table.spin_onto(Points(500)).call('T').solve("hot soup").next_round().spin_onto(LoseTurn);
    table.spin_onto(Points(500)).call('T').solve("cold tea");
    assert_eq!(table.result(), Some((vec![1, 1, 3], Reason::Score)));
}

#[test]
fn any_clock_starts_after_the_wheel_has_stopped() {
    for wedge in [Points(500), Bankrupt, LoseTurn] {
        let status = Table::with_puzzles(["HOT SOUP"]).spin_onto(wedge).position.status();
        assert!(matches!(status, Status::Playing(turn) if turn.lead_in.as_millis() >= 3600));
    }
}

#[test]
fn scores_stay_exact_at_every_limit() {
    let answer = "Z".repeat(120);
    let options = options([answer.as_str(); 20], json!({"wedges": [1_000_000]}));
    let mut table = Table::with_options(options);
    for _ in 1..20 {
        table.spin_onto(Points(1_000_000)).call('Z').solve(&answer).next_round();
    }
    table.spin_onto(Points(1_000_000)).call('Z').solve(&answer);
    assert_eq!(table.banked(FIRST), 2_400_000_000);
    assert_eq!(table.result(), Some((vec![1, 2], Reason::Score)));
}
