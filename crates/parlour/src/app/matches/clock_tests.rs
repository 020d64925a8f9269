//! Deadlines, outages and expiry.

use std::time::Duration;

use serde_json::json;

use crate::app::testing::{Room, here, place, request};
use crate::app::{App, Code};
use crate::model::{DAY, MatchId};

const SECOND: Duration = Duration::from_secs(1);

/// Lets time pass with `app` running.
async fn run_for(room: &Room, app: &App, seconds: u32, id: MatchId) {
    for _ in 0..seconds {
        room.wait(SECOND);
        app.beat().await.unwrap();
        app.matches().attend(id).await.unwrap();
    }
}

async fn restarts_with_six_seconds_left(room: &Room, id: MatchId) {
    let restarted = room.other_node();
    restarted.beat().await.unwrap();
    let shown = restarted.match_view(&*room.load(id).await, None);
    assert_eq!(shown.public.deadline, Some(restarted.now() + SECOND * 6));
    run_for(room, &restarted, 5, id).await;
    assert_eq!(room.seen(id).await["status"], "playing");
    run_for(room, &restarted, 1, id).await;
    assert_eq!(room.seen(id).await["result"]["reason"], "timeout");
}

#[tokio::test]
async fn a_late_move_is_refused_and_the_board_game_is_lost_on_time() {
    let room = Room::new();
    let (ada, bob) = (room.account("Ada").await, room.account("Bob").await);
    let id = room.duel(&ada, &bob, json!({"turn_seconds": 10})).await;
    room.act(id, &ada, place(2, 2)).await.unwrap();
    room.act(id, &bob, place(2, 1)).await.unwrap();
    room.wait(SECOND * 9);
    room.act(id, &ada, place(1, 1)).await.unwrap();
    assert_eq!(room.seen(id).await["deadline"], "2030-01-01T12:00:19Z");
    room.wait(SECOND * 10);
    assert_eq!(room.act(id, &bob, place(0, 0)).await.err().unwrap().code, Code::MatchOver);
    assert_eq!(room.seen(id).await["result"], json!({"places": [1, 2], "reason": "timeout"}));
    assert_eq!(room.app.scores().records(bob.player.id).await.unwrap()[0].record.losses, 1);
}

#[tokio::test]
async fn a_deadline_holds_across_a_restart_and_the_outage_costs_nothing() {
    let room = Room::new();
    room.app.beat().await.unwrap();
    let id = room
        .duel(&room.guest("Ada").await, &room.guest("Bob").await, json!({"turn_seconds": 10}))
        .await;
    run_for(&room, &room.app, 4, id).await;
    room.wait(DAY);
    restarts_with_six_seconds_left(&room, id).await;
}

#[tokio::test]
async fn a_laptop_that_wakes_fires_no_deadline_even_before_its_heartbeat() {
    let room = Room::new();
    room.app.beat().await.unwrap();
    let ada = room.guest("Ada").await;
    let id = room.duel(&ada, &room.guest("Bob").await, json!({"turn_seconds": 10})).await;
    room.wait(DAY);
    room.app.matches().attend(id).await.unwrap();
    room.app.beat().await.unwrap();
    run_for(&room, &room.app, 9, id).await;
    room.act(id, &ada, place(1, 1)).await.unwrap();
}

#[tokio::test]
async fn a_wheel_clock_starts_after_the_spin_and_a_match_that_nobody_plays_ends() {
    let room = Room::new();
    let ada = room.guest("Ada").await;
    let terms = json!({"game": "wheel", "turn_seconds": 2, "options": {"wedges": [500]}});
    let id = room.duel(&ada, &room.guest("Bob").await, terms).await;
    room.act(id, &ada, json!({"type": "spin"})).await.unwrap();
    run_for(&room, &room.app, 5, id).await;
    assert_eq!(room.seen(id).await["to_act"], json!([0]));
    run_for(&room, &room.app, 1, id).await;
    assert_eq!(room.seen(id).await["to_act"], json!([1]));
    run_for(&room, &room.app, 9, id).await;
    assert_eq!(room.seen(id).await["result"]["reason"], "abandoned");
}

#[tokio::test]
async fn a_third_seats_resignation_buys_no_time() {
    let room = Room::new();
    let ada = room.guest("Ada").await;
    let seats = json!([{"kind": "me"}, {"kind": "local"}, {"kind": "local"}]);
    let id =
        room.create(&ada, json!({"game": "wheel", "seats": seats, "turn_seconds": 60})).await.id;
    let deadline = room.seen(id).await["deadline"].clone();
    room.wait(SECOND * 30);
    room.app
        .matches()
        .resign(room.load(id).await, &ada, request(json!({"seat": 2})))
        .await
        .unwrap();
    assert_eq!(room.seen(id).await["deadline"], deadline);
}

#[tokio::test]
async fn a_match_that_nobody_joins_expires_and_one_without_a_clock_is_lost_by_staying_away() {
    let room = Room::new();
    let (ada, bob) = (room.guest("Ada").await, room.guest("Bob").await);
    let open = room
        .create(&ada, json!({"game": "tic-tac-toe", "seats": [{"kind": "me"}, {"kind": "open"}]}))
        .await
        .id;
    let playing = room.duel(&ada, &bob, json!({})).await;
    let mut statuses = Vec::new();
    for days in [7, 1, 22, 1] {
        room.wait(DAY * days);
        for id in [open, playing] {
            room.app.matches().attend(id).await.unwrap();
            statuses.push(room.load(id).await.stage.as_str());
        }
    }
    assert_eq!(
        statuses,
        [
            "open",
            "playing",
            "cancelled",
            "playing",
            "cancelled",
            "playing",
            "cancelled",
            "finished"
        ]
    );
    assert_eq!(
        room.seen(playing).await["result"],
        json!({"places": [2, 1], "reason": "abandoned"})
    );
}

#[tokio::test]
async fn a_pause_keeps_the_time_that_was_left_and_a_partys_code_is_freed_afterwards() {
    let room = Room::new();
    let (host, matches) = (room.guest("Host").await, room.app.matches());
    let seats = json!([{"kind": "open"}, {"kind": "team"}]);
    let created = room
        .create(&host, json!({"game": "wheel", "hosted": true, "seats": seats, "turn_seconds": 60}))
        .await;
    let (id, code) = (created.id, created.code.clone().unwrap());
    let direct = async |kind: &str| {
        matches
            .host_act(room.load(id).await, &host, request(json!({"action": {"type": kind}})))
            .await
            .unwrap()
    };
    let deadline = direct("start").await.deadline().unwrap();
    room.wait(SECOND * 20);
    direct("pause").await;
    room.wait(SECOND * 600);
    assert_eq!(direct("resume").await.deadline(), Some(deadline + SECOND * 600));
    direct("end").await;
    assert!(room.app.match_by_code(here(), None, code.as_str()).await.is_ok());
    room.wait(SECOND * 7200);
    matches.attend(id).await.unwrap();
    assert!(room.app.match_by_code(here(), None, code.as_str()).await.is_err());
}

#[tokio::test]
async fn a_total_clock_holds_across_a_restart_and_the_outage_costs_nothing() {
    let room = Room::new();
    room.app.beat().await.unwrap();
    let (ada, bob) = (room.guest("Ada").await, room.guest("Bob").await);
    let id = room.duel(&ada, &bob, json!({"clock": {"seconds": 10, "increment": 2}})).await;
    run_for(&room, &room.app, 3, id).await;
    room.act(id, &ada, place(1, 1)).await.unwrap();
    run_for(&room, &room.app, 4, id).await;
    room.wait(DAY);
    let restarted = room.other_node();
    restarted.beat().await.unwrap();
    let seen = restarted.match_view(&*room.load(id).await, None).public;
    assert_eq!(seen.clock.unwrap().remaining_ms, [9000, 6000]);
    run_for(&room, &restarted, 5, id).await;
    assert_eq!(room.seen(id).await["status"], "playing");
    run_for(&room, &restarted, 1, id).await;
    assert_eq!(room.seen(id).await["result"], json!({"places": [1, 2], "reason": "timeout"}));
}

#[tokio::test]
async fn setting_the_wall_clock_neither_costs_nor_gives_time() {
    for (forward, back) in
        [(SECOND * 3, Duration::ZERO), (Duration::ZERO, SECOND * 3), (DAY, DAY * 2)]
    {
        let room = Room::new();
        room.app.beat().await.unwrap();
        let (ada, bob) = (room.guest("Ada").await, room.guest("Bob").await);
        let id = room.duel(&ada, &bob, json!({"turn_seconds": 10})).await;
        room.set_wall_clock(room.app.now() + forward);
        run_for(&room, &room.app, 2, id).await;
        room.set_wall_clock(room.app.now() - back);
        assert_eq!(room.seen(id).await["deadline"], json!(room.app.now() + SECOND * 8));
        run_for(&room, &room.app, 2, id).await;

        room.wait(SECOND * 600);
        room.set_wall_clock(room.app.now() - back);
        restarts_with_six_seconds_left(&room, id).await;
    }
}

#[tokio::test]
async fn nodes_whose_wall_clocks_differ_neither_stop_nor_hurry_the_play_clock() {
    for error in [Duration::ZERO, SECOND * 2, SECOND * 5, SECOND * 3600] {
        let room = Room::new();
        let (other, pass_there) = room.node_ahead_by(error);
        room.app.beat().await.unwrap();
        let mut readings = Vec::new();
        for second in 0..30 {
            room.wait(SECOND);
            pass_there(SECOND);
            [&other, &room.app][second % 2].beat().await.unwrap();
            readings.push([&room.app, &other].map(|node| node.both_clocks().play));
        }
        for (early, late) in readings[9].into_iter().zip(readings[29]) {
            assert_eq!(late.since(early), SECOND * 20, "{error:?}");
        }
        assert!(readings[29][0].distance(readings[29][1]) <= SECOND * 2, "{error:?}");
    }
}
