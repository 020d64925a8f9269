use serde_json::json;

use super::sitting::*;
use crate::table::{PackConsent, pack_consent, rematch_plan};

#[test]
fn a_rematch_waits_for_every_other_side_whether_a_player_a_team_or_a_device() {
    for other in [BO.seated(), team(&[DEE, BO]), BO.device()] {
        let mut table = Setting::of("tic-tac-toe", BO, [team(&[ADA]), other.clone()]).open();
        let mut again = table.by(ADA, RESIGN).rematch(ADA);
        assert_eq!((again.stage, again.awaited()), (Stage::Open, seats(&[0])));
        assert_eq!(again.by(SID, JOIN).stage, Stage::Open, "a stranger cannot stand in");
        assert_eq!((again.by(BO, JOIN).stage, &again.table.seats[0]), (Stage::Playing, &other));
    }
}

#[test]
fn leaving_a_rematch_withdraws_it() {
    let mut again = Setting::duel().open().by(ADA, RESIGN).rematch(ADA);
    assert_eq!(again.by(ADA, Leave).attempt(BO, JOIN), Err(MatchOver));
}

#[test]
fn nobody_who_has_gone_is_asked_back() {
    let plan = |table: &Sitting, asker: Who| {
        let plan = rematch_plan(table, asker.id(), json!({}), &[BO.id()]);
        plan.map(|plan| plan.table.participants()).map_err(|refusal| refusal.statement.reason)
    };
    assert_eq!(plan(Setting::duel().open().by(ADA, RESIGN), ADA), Err("player_gone".to_owned()));
    let mut party = Setting::party([team(&[ADA]), BO.seated()]).start();
    assert_eq!(plan(party.direct("end"), CAROL), Ok(vec![ADA.id(), CAROL.id()]));
}

#[test]
fn a_private_pack_is_dealt_only_if_its_owner_asks_or_must_accept() {
    let consent = |holders: [Holder; 2], asker: Who| {
        let again = Setting::of("wheel", ADA, holders).open().by(BO, RESIGN).rematch(asker);
        pack_consent(&again.table, ADA.id())
    };
    assert_eq!(consent([ADA.seated(), BO.seated()], ADA), PackConsent::Given);
    assert_eq!(consent([ADA.seated(), BO.seated()], BO), PackConsent::Awaited);
    assert_eq!(consent([team(&[ADA, DEE]), BO.seated()], BO), PackConsent::Missing);
    assert_eq!(consent([computer(), BO.seated()], BO), PackConsent::Missing);
    let invitation = Setting::of("wheel", BO, [ADA.invited(), BO.seated()]).open();
    assert_eq!(pack_consent(&invitation.table, ADA.id()), PackConsent::Missing);
}

#[test]
fn the_running_score_follows_the_players_from_seat_to_seat() {
    let mut table = Setting::duel().clock(60, 1).open();
    let mut scores = Vec::new();
    for commands in [
        vec![(BO, RESIGN)],
        vec![(BO, Offer(Draw)), (ADA, Offer(Draw))],
        vec![(BO, CANCEL)],
        vec![(BO, RESIGN)],
    ] {
        commands.into_iter().for_each(|(who, command)| _ = table.by(who, command));
        table = table.rematch(ADA);
        let series = table.by(BO, JOIN).series().unwrap();
        scores.push((series.wins, series.draws));
    }
    assert_eq!(scores, [(vec![0, 1], 0), (vec![1, 0], 1), (vec![0, 1], 1), (vec![2, 0], 1)]);
    assert_eq!(table.time_left(table.now), Some([60_000; 2]));
}

#[test]
fn nobody_inherits_the_wins_of_a_player_who_has_left() {
    for leaves_during_play in [true, false] {
        let mut party = Setting::party([ADA.seated(), BO.seated()]).start();
        party.direct(json!({"type": "set_score", "seat": 0, "banked": 500}));
        if leaves_during_play {
            party.by(ADA, Leave);
        }
        let mut again = party.direct("end").rematch(CAROL);
        if !leaves_during_play {
            assert_eq!(again.series().unwrap().wins, [1, 0]);
            again.by(ADA, Leave);
        }
        assert_eq!(again.by(SID, JOIN).series().unwrap().wins, [0, 0]);
    }
}
