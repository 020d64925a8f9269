use serde_json::{Value, json};

use crate::harness::*;

async fn finished(ada: &Client, bob: &Client, request: Value) -> String {
    let path = ada.create(request).await;
    ada.ask(&path, "join").await;
    bob.ask(&path, "join").await.ok();
    bob.ask(&path, "resign").await.ok();
    path
}

#[tokio::test]
async fn after_a_withdrawal_both_end_up_in_one_match_wherever_they_ask() {
    for withdrawal in ["cancel", "leave"] {
        let server = Server::start();
        let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
        let path = finished(&ada, &bob, tic_tac_toe("me", "open")).await;
        let withdrawn = path_of(&ada.ask(&path, "rematch").await.ok());
        ada.ask(&withdrawn, withdrawal).await.ok();
        bob.ask(&withdrawn, "join").await.problem(409, "match_over");

        let offer = bob.ask(&path, "rematch").await.ok();
        let accepted = ada.ask(&withdrawn, "rematch").await.ok();
        assert_eq!((&accepted["id"], &accepted["status"]), (&offer["id"], &json!("playing")));
        assert_eq!(accepted["series"], json!({"wins": [0, 1], "draws": 0}));
        let history = ada.get(&format!("{path}/history?after=4")).await.ok();
        assert_eq!(history["items"][0]["notices"], json!([{"type": "rematch_withdrawn"}]));
    }
}

#[tokio::test]
async fn two_who_ask_at_once_start_one_match() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    for _ in 0..5 {
        let path = finished(&ada, &bob, tic_tac_toe("me", "open")).await;
        let (one, other) = tokio::join!(ada.ask(&path, "rematch"), bob.ask(&path, "rematch"));
        assert_eq!(one.ok()["id"], other.ok()["id"]);
        assert_eq!(ada.get(&path_of(&one.ok())).await.ok()["status"], "playing");
    }
}

#[tokio::test]
async fn a_team_match_waits_for_the_other_team() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let path = finished(&ada, &bob, tic_tac_toe("team", "team")).await;
    assert_eq!(ada.ask(&path, "rematch").await.ok()["status"], "open");
    assert_eq!(bob.get("/matches?awaited=true").await.ok()["items"][0]["invited"], true);
    assert_eq!(bob.ask(&path, "rematch").await.ok()["status"], "playing");
}

#[tokio::test]
async fn a_rematch_meets_the_limit_on_matches() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let path = finished(&ada, &bob, tic_tac_toe("me", "open")).await;
    for _ in 0..250 {
        ada.create(tic_tac_toe("me", "open")).await;
    }
    assert_eq!(ada.ask(&path, "rematch").await.reason(429), "too_many_matches");
}

#[tokio::test]
async fn a_deleted_player_is_not_invited_though_the_match_is_still_watched() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.account("Bob").await);
    let path = finished(&ada, &bob, tic_tac_toe("me", "open")).await;
    let _watching = ada.listen(&path).await.unwrap();
    bob.call("DELETE", "/me", json!({"password": PASSWORD})).await.done();
    assert_eq!(ada.ask(&path, "rematch").await.reason(403), "player_gone");
}

#[tokio::test]
async fn a_private_pack_moves_on_only_when_its_owner_plays() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let puzzles =
        Value::from_iter((0..9).map(|at| json!({"answer": "Tea", "clue": format!("Clue {at}")})));
    let pack =
        ada.post("/packs", json!({"name": "P", "puzzles": puzzles})).await.created()["id"].take();
    let next =
        async || ada.get(&format!("/packs/{}", pack.as_str().unwrap())).await.ok()["next"].take();
    let wheel = |first| {
        with(
            tic_tac_toe(first, "open"),
            json!({"game": "wheel", "options": {"pack": pack, "rounds": 1}}),
        )
    };

    let path = finished(&ada, &bob, wheel("me")).await;
    for _ in 0..2 {
        let offer = bob.ask(&path, "rematch").await.ok();
        assert!(!offer.to_string().contains("Clue"));
        bob.ask(&path_of(&offer), "cancel").await.ok();
    }
    bob.ask(&path, "rematch").await.ok();
    assert_eq!(next().await, 2);
    assert_eq!(ada.ask(&path, "rematch").await.ok()["view"]["clue"], "Clue 1");
    assert_eq!(next().await, 3);

    let unattended = ada.create(wheel("computer")).await;
    bob.ask(&unattended, "join").await.ok();
    bob.ask(&unattended, "resign").await.ok();
    assert_eq!(bob.ask(&unattended, "rematch").await.reason(403), "private_pack");
}
