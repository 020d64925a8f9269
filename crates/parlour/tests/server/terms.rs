//! Clocks and openings.

use serde_json::{Value, json};

use crate::harness::*;

fn shared(more: Value) -> Value {
    with(tic_tac_toe("me", "local"), more)
}

#[tokio::test]
async fn a_clock_is_in_the_match_and_its_history_and_runs_out_by_itself() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let path = ada.create(shared(json!({"clock": {"seconds": 600, "increment": 900}}))).await;
    let moved = ada.act(&path, place(0, 0)).await.ok();
    let (clock, left) = (&moved["clock"], moved["clock"]["remaining_ms"][0].as_u64().unwrap());
    assert_eq!((&clock["seconds"], &clock["increment"]), (&json!(600), &json!(900)));
    assert!((900_000..=1_500_000).contains(&left) && moved["deadline"].is_string());
    let history = ada.get(&format!("{path}/history")).await.ok();
    assert_eq!(each(&history, "remaining_ms"), json!([[600_000, 600_000], [left, 600_000]]));

    let path = ada.create(shared(json!({"clock": {"seconds": 1}}))).await;
    let ended = ada.get(&format!("{path}?after=1")).await.ok();
    assert_eq!(ended["result"], json!({"places": [2, 1], "reason": "timeout"}));
    assert_eq!(ended["clock"]["remaining_ms"], json!([0, 1000]));
}

#[tokio::test]
async fn the_best_computers_finish_a_match_on_a_second_each_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let seats = vec![json!({"kind": "computer", "level": 5}); 2];
    let path =
        ada.create(json!({"game": "four-in-a-row", "seats": seats, "clock": {"seconds": 1}})).await;
    let ended = ada.listen(&path).await.unwrap().until(|it| it["status"] == "finished").await;
    assert!(["line", "draw"].contains(&ended["result"]["reason"].as_str().unwrap()));
    let left = ended["clock"]["remaining_ms"].as_array().unwrap();
    assert!(left.iter().all(|left| (1..1000).contains(&left.as_u64().unwrap())), "{left:?}");
}

#[tokio::test]
async fn a_match_from_an_opening_is_unrated_and_its_rematch_has_the_same_one() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let opening = json!([with(place(1, 1), json!({"note": "unwanted"}))]);
    let path = ada.create(with(invitation("Bob"), json!({"opening": opening}))).await;
    let started = bob.ask(&path, "join").await.ok();
    assert_eq!((&started["to_act"], &started["rated"]), (&json!([1]), &json!(false)));
    assert_eq!(started["opening"], json!([place(1, 1)]));
    let history = ada.get(&format!("{path}/history")).await.ok();
    assert_eq!(history["items"][0]["view"]["board"], json!(["...", ".X.", "..."]));
    bob.ask(&path, "resign").await.ok();
    assert_eq!(bob.ask(&path, "rematch").await.ok()["view"], started["view"]);
}

#[tokio::test]
async fn a_bad_clock_or_opening_is_refused_by_name_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let won = Value::from_iter(X_WINS.iter().map(|&(row, col)| place(row, col)));
    for (more, words) in [
        (json!({"clock": {"seconds": 0}}), "`clock.seconds` must be"),
        (json!({"clock": {"seconds": -1}}), "clock.seconds"),
        (json!({"clock": {"increment": 1}}), "seconds"),
        (json!({"clock": {"seconds": 1, "increment": 86_401}}), "`clock.increment` must be"),
        (json!({"clock": {"seconds": 1, "delay": 1}}), "delay"),
        (json!({"clock": {"seconds": 1}, "turn_seconds": 1}), "not both"),
        (json!({"clock": {"seconds": 1}, "game": "wheel"}), "for board games"),
        (json!({"opening": [{"type": "spin"}], "game": "wheel"}), "for board games"),
        (json!({"opening": [place(0, 0), place(0, 0)]}), "`opening[1]` cannot be played. Row 0"),
        (json!({"opening": ["a1"]}), "`opening[0]` cannot be played"),
        (json!({"opening": won}), "`opening[4]` ends the game"),
    ] {
        let detail = ada.post("/matches", shared(more)).await.problem(400, "invalid_request");
        assert!(detail.contains(words), "{detail}");
    }
    assert_eq!(ada.get("/matches").await.ok()["items"], json!([]));
}
