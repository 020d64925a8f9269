use std::time::Duration;

use serde_json::json;

use super::table::*;
use crate::chance::AnyChance;
use crate::wheel::Wedge::Points;
use crate::wheel::{Phase, Segment};
use crate::{Reason, Status};

const PUZZLES: [&str; 3] = ["TEA", "HOT SOUP", "BLACK COMETS"];

fn in_round(hosted: bool) -> Table {
    let mut table = Table::party(hosted, PUZZLES.into_iter().chain(["SPARE"]));
    table.buzz(SECOND).solve("tea");
    if hosted {
        table.host("continue")
    } else {
        table.next_round()
    };
    table
}

#[test]
fn a_toss_up_turns_one_tile_at_a_time_and_the_first_buzz_freezes_the_board() {
    let mut table = Table::party(false, PUZZLES);
    assert_eq!(
        (table.to_act(), table.timer().pattern()),
        (vec![FIRST, SECOND, THIRD], "T__".to_owned())
    );
    assert_eq!(table.buzz(THIRD).to_act(), [THIRD]);
    assert_eq!(table.refuses(json!({"type": "buzz"})), "not_your_turn");
    assert_eq!((table.timer().pattern(), table.to_act()), ("T__".to_owned(), vec![FIRST, SECOND]));
}

#[test]
fn a_wrong_answer_locks_a_seat_out_and_the_right_one_banks_1000_and_starts() {
    let mut table = Table::party(false, PUZZLES);
    assert_eq!(table.buzz(FIRST).solve("toe").to_act(), [SECOND, THIRD]);
    table.buzz(THIRD).solve("tea").next_round();
    assert_eq!(
        (table.banked(THIRD), table.to_act(), table.pattern()),
        (1000, vec![THIRD], "___ ____".to_owned())
    );
}

#[test]
fn a_toss_up_ends_when_all_are_locked_out_or_nobody_buzzes() {
    let mut table = Table::party(false, PUZZLES);
    table.buzz(FIRST).solve("a").buzz(SECOND).solve("b").buzz(THIRD).solve("c");
    assert_eq!((table.view().phase, table.pattern()), (Phase::RoundOver, "TEA".to_owned()));
    assert_eq!(
        Table::party(false, PUZZLES).timer().timer().timer().timer().view().phase,
        Phase::RoundOver
    );
}

#[test]
fn party_shows_used_letters_and_gives_a_solver_at_least_1000() {
    let mut table = in_round(false);
    assert_eq!(table.spin_onto(Points(300)).call('T').view().used, Some(vec!['T']));
    assert_eq!(table.solve("hot soup").banked(SECOND), 2000);
}

#[test]
fn after_the_final_spin_each_turn_is_a_letter_at_one_value_and_a_chance_to_solve() {
    let mut table = in_round(true);
    assert_eq!(table.host("final_spin").view().final_value, Some(1000));
    assert_eq!(table.refuses(spin()), "wrong_phase");
    table
        .call('O')
        .act(json!({"type": "pass"}))
        .call('Z')
        .solve("wrong")
        .call('S')
        .act(json!({"type": "pass"}));
    assert_eq!(
        (table.view().round_scores, table.pattern()),
        (vec![1000, 0, 0], "_O_ SO__".to_owned())
    );
    assert_eq!(table.call('H').solve("hot soup").banked(SECOND), 2000);
}

#[test]
fn the_leader_gets_rstlne_then_three_consonants_and_a_vowel_then_ten_seconds_of_tries() {
    let mut table = in_round(false);
    table.solve("hot soup").next_round();
    assert_eq!((table.to_act(), table.pattern()), (vec![SECOND], "_L___ ___ETS".to_owned()));
    assert_eq!(table.refuses(call('R')), "already_given");
    assert_eq!(table.call('C').call('M').call('D').refuses(call('B')), "not_a_vowel");
    assert_eq!(
        (table.pattern(), table.buy('A').pattern()),
        ("_L___ ___ETS".to_owned(), "_LAC_ C_METS".to_owned())
    );
    let Status::Playing(turn) = table.solve("slack comets").position.status() else {
        panic!("in play")
    };
    assert!(turn.timer == Some(Duration::from_secs(10)) && turn.runs_on && !turn.lead_in.is_zero());
    assert_eq!(table.solve("black comets").result(), Some((vec![2, 1, 2], Reason::Score)));
    assert_eq!(table.banked(SECOND), 7000);
}

#[test]
fn a_vowel_is_free_after_the_final_spin_and_once_in_the_bonus_round() {
    assert_eq!(in_round(true).host("final_spin").view().vowel_cost, Some(0));
    let mut table = in_round(false);
    assert_eq!(table.solve("hot soup").next_round().view().vowel_cost, Some(0));
    assert_eq!(table.buy('A').view().vowel_cost, None);
}

#[test]
fn a_toss_up_settles_a_tie_for_the_lead_if_a_spare_is_left() {
    let mut table = in_round(false);
    table.solve("wrong").solve("hot soup").next_round();
    assert_eq!((table.view().segment, table.to_act()), (Segment::TieBreak, vec![SECOND, THIRD]));
    table.buzz(THIRD).solve("spare").next_round();
    assert_eq!((table.view().segment, table.to_act()), (Segment::Bonus, vec![THIRD]));

    let mut table = Table::party(false, PUZZLES);
    table.buzz(SECOND).solve("tea").next_round().solve("wrong").solve("hot soup");
    assert_eq!(table.result(), Some((vec![3, 1, 1], Reason::Score)));
}

#[test]
fn a_host_judges_spoken_solves_skips_turns_sets_scores_and_replaces_puzzles() {
    let mut table = in_round(true);
    assert_eq!(table.host("reject_solve").host("skip_turn").to_act(), [FIRST]);
    table.spin_onto(Points(500)).call('T').host("replace_puzzle");
    assert_eq!(
        (table.pattern(), table.round_score(FIRST), table.view().round),
        ("_____".to_owned(), 0, 1)
    );
    table.host_with(json!({"type": "set_score", "seat": 2, "banked": 50})).host("accept_solve");
    assert_eq!((table.view().banked, table.to_act()), (vec![1000, 1000, 50], vec![]));
    assert_eq!(table.result(), None, "only the host ends the match");
    assert_eq!(table.host("continue").result(), Some((vec![1, 1, 3], Reason::Score)));
}

fn refuses_host(table: &Table, action: serde_json::Value) -> &'static str {
    let judged = table.position.host_controls().decide_for_host(&action, &mut AnyChance);
    judged.err().expect("a refusal").code
}

#[test]
fn a_host_cannot_forfeit_the_bonus_picks_or_set_a_round_score_that_would_be_lost() {
    let mut table = in_round(true);
    table.solve("hot soup");
    let score = json!({"type": "set_score", "seat": 0, "round_score": 50});
    assert_eq!(refuses_host(&table, score), "no_round_in_play");
    assert_eq!(table.host("continue").view().phase, Phase::BonusChoosing);
    for kind in ["reject_solve", "skip_turn"] {
        assert_eq!(refuses_host(&table, json!({"type": kind})), "wrong_phase");
    }
}
