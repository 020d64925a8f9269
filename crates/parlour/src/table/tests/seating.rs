use serde_json::json;

use super::sitting::*;
use crate::table::{Actor, Command, admit_by_code};

fn name_on(table: &Sitting, at: usize) -> String {
    table.table.holder(seat(at)).own_name().unwrap().to_string()
}

#[test]
fn a_move_is_stale_only_if_the_game_has_moved_since() {
    let mut table = Setting::party([team(&[ADA]), team(&[BO])]).start();
    let (seen, ada) = (table.version, ADA.player());
    table.by_server(Command::Rename(BO.called("Loop"))).by(LIZ, JOIN).direct("lock");
    let mut skip = |actor: &_, command, version| {
        table.send(Actor::Player(actor), &command, Some(version)).map_err(|refusal| refusal.code)
    };
    assert_eq!(skip(&ada, plain("spin"), seen + 4), Err(StaleVersion), "it is yet to come");
    assert_eq!(skip(&ada, plain("spin"), seen), Ok(()));
    assert_eq!(skip(&CAROL.player(), host(json!("skip_turn")), seen + 3), Err(StaleVersion));
}

#[test]
fn a_score_stays_under_the_name_of_whoever_left_the_seat_and_they_get_it_back() {
    let table = Setting::party([Holder::Open, ADA.seated(), team(&[BO])]).start();
    let mut left = table.clone();
    assert_eq!(name_on(left.by(ADA, Leave), 1), "Ada");
    assert_eq!(left.by(ADA, JOIN).table.own_seat(ADA.id()), Some(seat(1)));

    let mut moved = table.clone();
    assert_eq!(
        name_on(moved.direct(json!({"type": "move", "player": ADA.id(), "seat": 2})), 1),
        "Ada"
    );
    assert_eq!(name_on(moved.direct(json!({"type": "bar", "player": ADA.id()})), 1), "Seat 2");
    assert_eq!(moved.direct("end").rematch(CAROL).table.seats[1], Holder::Open);
}

#[test]
fn a_wrong_solve_is_heard_only_by_those_who_were_in_its_seat() {
    let mut table = Setting::party([team(&[ADA]), team(&[BO, DEE])]).start();
    table.by(ADA, solve("Early slip")).by(LIZ, JOIN);
    table.direct(json!({"type": "move", "player": DEE.id(), "seat": 0}));
    table.direct("skip_turn").by(ADA, solve("Later slip"));
    let heard = |who| ["Early", "Later"].map(|word| table.heard_by(who).contains(word));
    assert_eq!(
        [ADA, LIZ, DEE, BO].map(heard),
        [[true, true], [false, true], [false, true], [false, false]]
    );
}

#[test]
fn namesakes_are_numbered_and_whoever_had_the_name_first_keeps_it() {
    let mut table = Setting::party([team(&[]), team(&[])]).open();
    for (who, name) in [(SID, "Sam"), (BO, "sam"), (ADA, "Ada")] {
        table.send(Actor::Player(&who.called(name)), &JOIN, None).unwrap();
    }
    table.by_server(Command::Rename(ADA.called("Sam")));
    assert_eq!([SID, BO, ADA].map(|who| table.name_of(who)), ["Sam", "sam 2", "Sam 3"]);
    table.by(SID, Leave).by_server(Command::Rename(BO.called("Bo")));
    assert_eq!([BO, ADA].map(|who| table.name_of(who)), ["Bo", "Sam 3"]);
}

#[test]
fn a_locked_room_shows_itself_to_its_own_people_and_lets_the_invited_in() {
    let mut table = Setting::party([team(&[ADA]), IVY.invited()]).open();
    table.direct("lock");
    let admit = |who: Who| admit_by_code(&table, Some(who.id()));
    assert!([ADA, CAROL, IVY].into_iter().all(|who| admit(who).is_ok()));
    assert_eq!(admit(SID).unwrap_err().reason(), "locked");
    assert_eq!(table.by(IVY, JOIN).refusal(SID, JOIN), "locked");
}

#[test]
fn a_deleted_player_leaves_what_can_go_on_and_resigns_what_cannot() {
    let expelled = |setting: Setting, who: Who| setting.open().by_server(Expel(who.id())).clone();
    let teams = || Setting::of("gomoku", ADA, [team(&[ADA, DEE]), team(&[BO])]);
    assert_eq!(expelled(teams(), ADA).table.seats[0], team(&[DEE]));
    assert_eq!(expelled(teams(), BO).result(), json!({"places": [1, 2], "reason": "resignation"}));
    let party = || Setting::party([team(&[ADA]), IVY.invited()]);
    assert_eq!(expelled(party(), IVY).table.seats[1], Holder::Open);
    assert_eq!(expelled(party(), CAROL).stage, Stage::Cancelled);
}

#[test]
fn a_seat_with_a_leavers_score_is_the_last_to_be_given_away() {
    let mut party = Setting::party([ADA.seated(), BO.seated(), Holder::Open]).start();
    assert_eq!(party.by(ADA, Leave).by(SID, JOIN).table.seats_of(SID.id()), seats(&[2]));
}
