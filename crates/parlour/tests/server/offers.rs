use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_take_back_is_declined_and_later_accepted_and_a_draw_is_agreed() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    let take_back = format!("{path}/offers/take_back");
    play([&ada, &bob], &path, &[(1, 1), (0, 1)]).await;
    let asked = bob.post(&take_back, json!({})).await.ok();
    assert_eq!(asked["offers"], json!([{"kind": "take_back", "seats": [1]}]));
    assert_eq!(ada.call("DELETE", &take_back, json!({})).await.ok()["offers"], json!([]));
    assert_eq!(bob.post(&take_back, json!({})).await.reason(422), "offer_declined");

    ada.post(&take_back, json!({})).await.ok();
    let back = bob.post(&take_back, json!({})).await.ok();
    assert_eq!(
        (&back["view"]["board"], &back["to_act"]),
        (&json!(["...", "...", "..."]), &json!([0]))
    );
    assert_eq!(back["notices"][0], json!({"type": "taken_back", "moves": 2, "to": 2}));

    play([&ada, &bob], &path, &[(1, 1), (0, 0)]).await;
    ada.ask(&path, "offers/draw").await.ok();
    let drawn = bob.ask(&path, "offers/draw").await.ok();
    assert_eq!(drawn["result"], json!({"places": [1, 1], "reason": "agreement"}));
    let review = ada.get(&format!("{path}/review")).await.ok();
    assert_eq!(review["items"], json!([]), "the one mistake was taken back");
    ada.ask(&path, "offers/draw").await.problem(409, "match_over");
    ada.ask(&path, "offers/truce").await.problem(404, "not_found");
}

#[tokio::test]
async fn an_offer_to_cancel_asks_even_where_cancelling_needs_no_consent() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    assert_eq!(ada.ask(&path, "offers/cancel").await.ok()["status"], "playing");
    server.guest("Eve").await.ask(&path, "offers/cancel").await.problem(403, "forbidden");
    assert_eq!(bob.ask(&path, "offers/cancel").await.ok()["status"], "cancelled");
}

#[tokio::test]
async fn a_repeated_take_back_with_one_key_takes_one_move_back() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let path = ada.create(tic_tac_toe("me", "local")).await;
    play([&ada, &ada], &path, &X_WINS[..3]).await;
    for _ in 0..2 {
        let back = ada.with("idempotency-key", "once").ask(&path, "offers/take_back").await.ok();
        assert_eq!(back["view"]["board"], json!(["X..", "O..", "..."]));
    }
}

#[tokio::test]
async fn offers_that_are_made_and_withdrawn_in_a_loop_are_rate_limited_on_sqlite() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    for _ in 0..1000 {
        if ada.ask(&path, "offers/draw").await.status == 429 {
            return drop(bob.ask(&path, "offers/draw").await.ok());
        }
        ada.call("DELETE", &format!("{path}/offers/draw"), json!({})).await.ok();
    }
    panic!("there is no limit");
}

#[tokio::test]
async fn neither_a_creator_with_no_seat_nor_a_latecomer_can_cancel() {
    let server = Server::start();
    let (ada, bob, carol) =
        (server.account("Ada").await, server.account("Bob").await, server.guest("Carol").await);
    for kind in ["open", "team"] {
        let path = carol.create(tic_tac_toe(kind, kind)).await;
        ada.ask(&path, "join").await.ok();
        bob.ask(&path, "join").await.ok();
        play([&ada, &bob], &path, &X_WINS[..2]).await;
        carol.ask(&path, "cancel").await.problem(403, "forbidden");
        if kind == "team" {
            let late = server.guest("Late").await;
            late.ask(&path, "join").await.ok();
            assert_eq!(late.ask(&path, "cancel").await.reason(403), "joined_late");
        }
    }
    carol.call("DELETE", "/me", json!({})).await.done();
    assert_eq!(each(&ada.get("/matches").await.ok(), "status"), json!(["playing", "playing"]));
}
