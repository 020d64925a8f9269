use serde_json::json;

use super::sitting::*;
use crate::model::DAY;

#[test]
fn a_match_counts_only_once_every_seat_has_acted() {
    for (moves, counts) in [(0, false), (1, false), (2, true)] {
        let table = Setting::duel().open().after_moves(moves);
        assert!(table.is_rated());
        assert_eq!(table.clone().by(BO, RESIGN).is_rated(), counts);
        assert_eq!(table.clone().wait(DAY * 32).is_rated(), counts);
        assert_eq!(table.clone().by(ADA, Offer(Draw)).by(BO, Offer(Draw)).is_rated(), counts);
    }
}

#[test]
fn a_buzz_binds_as_a_move_does() {
    let setting = Setting::of("wheel", ADA, [ADA.seated(), BO.seated()]);
    let mut table = setting.options(json!({"preset": "party"})).open();
    table.by(ADA, plain("buzz")).wait(std::time::Duration::from_secs(21));
    assert!(!table.clone().by(ADA, RESIGN).is_rated());
    assert_eq!(table.by(BO, plain("buzz")).by(BO, CANCEL).stage, Stage::Playing);
    assert!(table.by(BO, RESIGN).is_rated());
}

#[test]
fn an_invitation_says_whether_it_is_rated() {
    let invitation = || Setting::of("gomoku", ADA, [ADA.seated(), BO.invited()]);
    assert!(invitation().open().is_rated());
    assert!(!invitation().unrated().open().is_rated());
    assert!(!invitation().options(json!({"line": 4})).open().is_rated());
    let by_link = Setting::of("gomoku", ADA, [ADA.seated(), Holder::Open]).open();
    assert!(!by_link.is_rated() && by_link.can_be_rated());
}
