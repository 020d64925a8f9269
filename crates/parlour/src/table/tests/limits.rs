use serde_json::json;

use super::sitting::*;
use crate::model::MOST_STEPS;
use crate::table::Command;

#[test]
fn a_match_ends_as_it_stands_at_its_last_step() {
    let mut table = Setting::party([team(&[ADA]), team(&[BO])]).start();
    table.direct(json!({"type": "set_score", "seat": 1, "banked": 5}));
    while table.attempt(CAROL, host(json!("skip_turn"))).is_ok() {}
    assert_eq!(table.result(), json!({"places": [2, 1], "reason": "too_long"}));
    assert_eq!(table.version, MOST_STEPS);
    assert_eq!(table.attempt(CAROL, Command::Rematch(table.id)), Ok(()));
}

#[test]
fn no_flood_of_offers_or_names_saves_a_lost_match() {
    let mut table = Setting::duel().open().after_moves(6);
    for _ in 0..MOST_STEPS {
        let _ = (table.attempt(BO, Offer(Draw)), table.attempt(BO, DropOffer(Draw)));
    }
    let version = table.version;
    assert_eq!(table.refusal(BO, Offer(Cancel)), "too_many_steps");
    assert_eq!(table.by_server(Command::Rename(BO.called("Other"))).version, version);
    assert_eq!(table.moves(1).result(), json!({"places": [1, 2], "reason": "line"}));
}
