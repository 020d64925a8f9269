use serde_json::json;

use super::sitting::*;
use crate::model::{Change, Step};
use crate::table::{Actor, Command, Right, Search, check};

fn two_teams() -> Setting {
    Setting::party([team(&[ADA, DEE]), team(&[BO, IVY])])
}

fn about(kind: &str, who: Who) -> serde_json::Value {
    json!({"type": kind, "player": who.id()})
}

#[test]
fn phones_may_act_in_a_plain_pause_but_not_in_a_hold() {
    let mut table = two_teams().start();
    table.direct("pause").by(ADA, plain("spin"));
    for kind in ["pause", "undo"] {
        let mut table = table.clone();
        table.direct(json!({"type": kind, "hold": true})).direct("pause");
        assert_eq!(table.refusal(ADA, solve(ANSWERS[0])), "held");
        assert!(table.playable_by(ADA.id()).is_empty() && table.awaited().is_empty());
        assert_eq!(table.direct("resume").playable_by(ADA.id()), seats(&[0]));
    }
}

#[test]
fn the_hosts_next_move_ends_a_hold_and_a_mended_score_does_not() {
    let mut table = two_teams().start();
    table.direct(json!({"type": "pause", "hold": true}));
    assert!(table.direct(json!({"type": "set_score", "seat": 1, "banked": 5})).table.is_held());
    let spin = Command::Play { action: json!({"type": "spin"}), seat: Some(seat(0)) };
    for command in [spin, host(json!("skip_turn")), host(json!("replace_puzzle"))] {
        let after = table.clone().by(CAROL, command).table.clone();
        assert_eq!((after.is_held(), after.paused_at()), (false, None));
    }
}

#[test]
fn with_rotation_any_member_of_the_last_team_in_a_toss_up_may_buzz_and_then_answers() {
    let mut table = two_teams().options(json!({"toss_up": true})).start();
    table
        .direct(json!({"type": "rotate", "rotate": true}))
        .by(ADA, plain("buzz"))
        .by(ADA, solve("No"));
    for (buzzer, mate) in [(BO, IVY), (IVY, BO)] {
        let mut table = table.clone();
        assert_eq!(table.by(buzzer, plain("buzz")).refusal(mate, solve("No")), "team_mates_turn");
        table.by(buzzer, solve(ANSWERS[0]));
    }
}

#[test]
fn a_revoked_host_has_no_answer_and_their_link_is_dead() {
    let may_see =
        |table: &Sitting| check(table, Actor::Player(&SID.player()), Right::SeeAsHost, None);
    for kind in ["revoke_host", "remove"] {
        let mut table = two_teams().start();
        assert!(may_see(table.by(SID, Command::BecomeHost { invited_by: CAROL.id() })).is_ok());
        assert_eq!(table.refusal(SID, host(about(kind, CAROL))), "first_host_only");
        assert!(may_see(table.direct(about(kind, SID))).is_err());
        assert_eq!(table.refusal(LIZ, Command::BecomeHost { invited_by: SID.id() }), "dead_link");
        assert!(may_see(&table.direct("end").rematch(CAROL)).is_err());
    }
    assert_eq!(two_teams().open().refusal(CAROL, host(about("revoke_host", CAROL))), "first_host");
}

#[test]
fn someone_who_has_left_can_be_barred_and_is_readmitted_even_after_playing_again() {
    let mut table = two_teams().start();
    assert_eq!(table.refusal(CAROL, host(about("bar", SID))), "not_seated");
    assert_eq!(table.by(BO, Leave).direct(about("bar", BO)).refusal(BO, JOIN), "removed");
    let mut again = table.direct("end").rematch(CAROL);
    assert_eq!(again.refusal(BO, JOIN), "removed");
    assert_eq!(again.direct(about("readmit", BO)).by(BO, JOIN).name_of(BO), "Bo");
}

#[test]
fn seats_are_added_and_deleted_before_the_start_and_their_people_are_kept() {
    let mut table = two_teams().open();
    assert_eq!(table.refusal(CAROL, host(json!({"type": "delete_seat", "seat": 0}))), "seat_count");
    table.direct(json!({"type": "add_seat", "kind": "team"}));
    table.direct(json!({"type": "add_seat", "kind": "computer", "level": 1}));
    table.direct(json!({"type": "delete_seat", "seat": 0}));
    assert_eq!(
        [ADA, DEE, BO].map(|who| table.table.own_seat(who.id())),
        [1, 1, 0].map(|at| Some(seat(at)))
    );
    assert_eq!(table.direct("start").view()["banked"], json!([0, 0, 0]));
    assert_eq!(table.refusal(CAROL, host(json!("undo"))), "nothing_to_undo");
}

#[test]
fn a_repeat_of_a_versioned_change_of_seats_is_stale() {
    let (mut table, add) = (two_teams().open(), host(json!({"type": "add_seat", "kind": "open"})));
    let mut send =
        || table.send(Actor::Player(&CAROL.player()), &add, Some(1)).map_err(|it| it.code);
    assert_eq!([send(), send()], [Ok(()), Err(StaleVersion)]);
}

#[test]
fn a_host_can_undo_on_a_board() {
    let setting = Setting::of("tic-tac-toe", CAROL, [ADA.seated(), BO.seated()]).hosted();
    assert_eq!(setting.start().moves(3).direct("undo").direct("undo").board(), "X../.../...");
}

#[test]
fn an_undo_of_format_6_is_gone_over_though_it_names_no_version() {
    let mut table = two_teams().start();
    table.direct("skip_turn").direct("skip_turn").direct("undo");
    let unnamed = Step { changes: vec![Change::Undone { to: None }], ..table.step.clone() };
    let mut search = Search::new(table.version, 1);
    search.read(&unnamed);
    while let Some(version) = search.wanted() {
        search.read(&table.played.versions()[version as usize - 1].step);
    }
    assert_eq!(search.found(), Some(2), "the start");
}

#[test]
fn an_undo_reads_two_steps_however_many_were_undone_before_it() {
    let mut table = two_teams().start();
    (0..200).for_each(|_| _ = table.direct("skip_turn"));
    (0..150).for_each(|_| _ = table.direct("undo"));
    let (mut search, mut reads) = (Search::new(table.version, 1), 0);
    while let Some(version) = search.wanted() {
        search.read(&table.played.versions()[version as usize - 1].step);
        reads += 1;
    }
    assert_eq!((search.found(), reads), (Some(2 + 49), 2));
}
