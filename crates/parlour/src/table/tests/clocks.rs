use std::time::Duration;

use serde_json::json;

use super::sitting::*;

const SECOND: Duration = Duration::from_secs(1);

fn seconds_left(table: &Sitting) -> [f64; 2] {
    table.time_left(table.now).unwrap().map(|millis| millis as f64 / 1000.0)
}

#[test]
fn a_clock_runs_for_the_seat_to_act_and_gains_the_increment_with_its_move() {
    let mut table = Setting::duel().clock(60, 3).open();
    assert_eq!(seconds_left(table.wait(SECOND * 10)), [50.0, 60.0]);
    assert_eq!(seconds_left(table.moves(1).wait(SECOND * 5)), [53.0, 55.0]);
    assert_eq!(seconds_left(table.by(ADA, Offer(Draw)).wait(SECOND)), [53.0, 54.0]);
    assert_eq!(table.deadline(), Some(table.now + SECOND * 54));
    assert_eq!(seconds_left(table.by(BO, Offer(Draw)).wait(SECOND * 99)), [53.0, 54.0]);
}

#[test]
fn no_time_is_spent_before_the_start() {
    let mut table = Setting::of("gomoku", ADA, [ADA.seated(), Holder::Open]).clock(60, 0).open();
    assert_eq!(seconds_left(table.wait(SECOND * 600).by(BO, JOIN)), [60.0, 60.0]);
}

#[test]
fn a_move_after_the_flag_has_fallen_is_not_played() {
    let mut table = Setting::duel().clock(10, 5).open().after_moves(2);
    table.now = table.now + SECOND * 15;
    let late = play(json!({"type": "place", "row": 2, "col": 2}));
    assert_eq!(table.attempt(ADA, late), Err(MatchOver));
    assert_eq!(table.result(), json!({"places": [2, 1], "reason": "timeout"}));
    assert_eq!(seconds_left(&table), [0.0, 15.0]);
}

#[test]
fn a_take_back_puts_the_clocks_back_too() {
    let mut table = Setting::duel().unrated().clock(60, 30).open();
    table.wait(SECOND).moves(2).wait(SECOND * 7).moves(1).wait(SECOND * 2);
    assert_eq!(seconds_left(table.by(ADA, Offer(TakeBack)).by(BO, Offer(TakeBack))), [89.0, 90.0]);
}

#[test]
fn a_hosts_pause_stops_the_clock() {
    let setting = Setting::of("gomoku", CAROL, [ADA.seated(), BO.seated()]);
    let mut table = setting.hosted().clock(60, 0).start();
    table.wait(SECOND * 5).direct("pause").wait(SECOND * 600);
    assert_eq!(seconds_left(&table), [55.0, 60.0]);
    assert_eq!(seconds_left(table.direct("resume").wait(SECOND)), [54.0, 60.0]);
}

#[test]
fn the_computer_hurries_as_its_time_runs_low_and_the_servers_delays_cost_it_nothing() {
    let turn = |table: &Sitting| table.computer_time().pace + table.computer_time().thought;
    let against =
        |seconds| Setting::of("gomoku", ADA, [computer(), ADA.seated()]).clock(seconds, 0);
    assert_eq!(turn(&against(300).open()), Duration::from_millis(950));

    let mut table = against(2).open();
    assert_eq!(turn(&table), Duration::from_millis(100));
    assert_eq!(seconds_left(table.wait(SECOND * 60).moves(2)), [1.9, 2.0]);
    assert_eq!(turn(&table), Duration::from_millis(95));
}
