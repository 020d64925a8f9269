use serde_json::json;

use super::sitting::*;
use crate::table::{Actor, Possible};

#[test]
fn a_creator_without_a_seat_cannot_cancel_a_match_in_play() {
    let mut table =
        Setting::of("tic-tac-toe", CAROL, [ADA.seated(), BO.seated()]).open().after_moves(2);
    assert_eq!(table.attempt(CAROL, Offer(Cancel)), Err(Forbidden));
    assert_eq!(table.attempt(CAROL, CANCEL), Err(Forbidden));
    assert_eq!(table.by_server(Expel(CAROL.id())).stage, Stage::Playing, "nor by being deleted");
}

#[test]
fn a_latecomer_speaks_for_a_team_only_once_those_before_them_have_left() {
    let mut table = Setting::of("tic-tac-toe", ADA, [team(&[ADA]), BO.seated()]).open();
    table.by(LIZ, JOIN);
    for command in [CANCEL, RESIGN, Offer(Draw), DropOffer(Draw)] {
        assert_eq!(table.refusal(LIZ, command), "joined_late");
    }
    assert_eq!(table.by(ADA, Leave).by(LIZ, RESIGN).result()["places"], json!([2, 1]));
}

#[test]
fn a_take_back_goes_to_before_the_askers_last_move() {
    for (asker, other, board) in [(ADA, BO, "XO./.../..."), (BO, ADA, "X../.../...")] {
        let mut table = Setting::duel().unrated().open().after_moves(3);
        assert_eq!(table.by(asker, Offer(TakeBack)).board(), "XOX/.../...");
        assert_eq!(table.by(other, Offer(TakeBack)).board(), board);
        assert_eq!((table.to_act(), table.standing_offers()), (seats(&[asker.0]), json!([])));
    }
}

#[test]
fn take_backs_follow_one_another_to_the_opening_and_no_further() {
    let mut setting = Setting::of("tic-tac-toe", ADA, [ADA.seated(), ADA.device()]);
    setting.0.table.opening = vec![json!({"type": "place", "row": 2, "col": 2})];
    let mut table = setting.open().after_moves(2);
    table.by(ADA, Offer(TakeBack)).moves(2);
    for board in ["OX./.../..X", "O../.../..X", ".../.../..X"] {
        assert_eq!(table.by(ADA, Offer(TakeBack)).board(), board);
    }
    assert_eq!(table.refusal(ADA, Offer(TakeBack)), "nothing_to_take_back");
    assert_eq!(table.moves, 0);
}

#[test]
fn a_seat_that_has_not_moved_has_nothing_to_take_back() {
    let mut table = Setting::duel().unrated().open().after_moves(1);
    assert_eq!(table.refusal(BO, Offer(TakeBack)), "nothing_to_take_back");
}

#[test]
fn there_is_no_take_back_in_a_rated_match_or_at_the_wheel() {
    assert_eq!(Setting::duel().open().after_moves(1).refusal(ADA, Offer(TakeBack)), "rated");
    let mut wheel = Setting::wheel(ADA, [ADA.seated(), computer()]).open().after_moves(1);
    assert_eq!(wheel.refusal(ADA, Offer(TakeBack)), "not_a_board_game");
}

#[test]
fn the_computer_takes_back_and_cancels_at_once_and_declines_a_draw() {
    let mut table =
        Setting::of("tic-tac-toe", ADA, [ADA.seated(), computer()]).open().after_moves(4);
    assert_eq!(table.by(ADA, Offer(TakeBack)).board(), "XO./.../...");
    assert_eq!(table.by(ADA, Offer(Draw)).standing_offers(), json!([]));
    assert_eq!(table.stage, Stage::Playing);
    assert_eq!(table.refusal(ADA, Offer(Draw)), "offer_declined");
    assert_eq!(table.by(ADA, Offer(Cancel)).stage, Stage::Cancelled);
}

#[test]
fn a_computers_move_that_a_take_back_overtook_is_stale() {
    let mut table =
        Setting::of("tic-tac-toe", ADA, [ADA.seated(), computer()]).open().after_moves(1);
    let (thought_of, reply) = (table.version, play(json!({"type": "place", "row": 1, "col": 1})));
    table.by(ADA, Offer(TakeBack)).moves(1);
    let refusal = table.send(Actor::Computer(seat(1)), &reply, Some(thought_of)).unwrap_err();
    assert_eq!(refusal.code, StaleVersion);
}

#[test]
fn an_offer_outlasts_its_own_seats_move_and_lapses_at_anothers() {
    let mut table = Setting::duel().open();
    assert_eq!(table.by(ADA, Offer(Draw)).moves(1).standing_offers(), json!([["draw", [0]]]));
    assert_eq!(table.moves(1).standing_offers(), json!([]));
    assert_eq!(table.by(BO, Offer(Draw)).stage, Stage::Playing, "that is a new offer");
}

#[test]
fn a_declined_offer_can_be_repeated_only_after_the_askers_move() {
    let mut table = Setting::duel().open().after_moves(1);
    table.by(ADA, Offer(Draw)).by(BO, DropOffer(Draw));
    assert_eq!(table.refusal(ADA, Offer(Draw)), "offer_declined");
    assert_eq!(table.moves(1).refusal(ADA, Offer(Draw)), "offer_declined");
    assert_eq!(table.clone().by(BO, Offer(Draw)).by(ADA, Offer(Draw)).stage, Stage::Finished);
    assert_eq!(table.moves(1).by(ADA, Offer(Draw)).standing_offers(), json!([["draw", [0]]]));
}

#[test]
fn a_withdrawn_offer_cannot_be_accepted_and_a_repeat_is_no_step() {
    let mut table = Setting::duel().open();
    let version = table.by(ADA, Offer(Draw)).version;
    assert_eq!(table.by(ADA, Offer(Draw)).by(BO, DropOffer(Cancel)).version, version);
    assert_eq!(table.by(ADA, DropOffer(Draw)).by(BO, Offer(Draw)).stage, Stage::Playing);
}

#[test]
fn at_a_larger_table_all_who_are_still_in_must_agree_and_then_share_first_place() {
    let holders = [ADA, BO, DEE, IVY].map(Who::seated);
    let mut table = Setting::wheel(ADA, holders).open();
    table.moves(1).by(ADA, play(json!({"type": "call", "letter": "Q"}))).by(ADA, solve(ANSWERS[0]));
    table.by(IVY, RESIGN).by(ADA, Offer(Draw)).by(BO, Offer(Draw));
    assert_eq!(table.standing_offers(), json!([["draw", [0, 1]]]));
    let result = table.by(DEE, Offer(Draw)).result();
    assert_eq!(result, json!({"places": [1, 1, 1, 4], "reason": "agreement"}));
}

#[test]
fn a_viewer_is_told_what_they_can_do() {
    let can = |table: &Sitting, who: Who| json!(Possible::to(table, who.id()));
    let mut table = Setting::duel().open().after_moves(1);
    assert_eq!(can(&table, ADA), json!(["resign", "cancel", "offer_draw", "offer_cancel"]));
    assert_eq!(can(table.moves(1).by(ADA, Offer(Draw)), ADA), json!(["resign", "offer_cancel"]));
    assert_eq!(can(&table, SID), json!([]));
    assert_eq!(can(table.by(BO, Offer(Draw)), ADA), json!(["rematch"]));
}
