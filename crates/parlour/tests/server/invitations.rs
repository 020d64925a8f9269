use futures_util::future::join_all;
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn an_invitation_is_for_its_player_alone_who_accepts_or_declines() {
    let server = Server::start();
    let (ada, bob, eve) =
        (server.account("Ada").await, server.account("Bob").await, server.guest("Bob").await);
    ada.post("/matches", invitation("Nobody")).await.problem(404, "not_found");
    ada.post("/matches", invitation("ada")).await.problem(400, "invalid_request");
    let (accepted, declined) =
        (ada.create(invitation("BOB")).await, ada.create(invitation("Bob")).await);
    let own = bob.create(tic_tac_toe("me", "open")).await;
    let listed = each(&bob.get("/matches").await.ok(), "id");
    assert!(own.ends_with(listed[2].as_str().unwrap()), "invitations come first");

    eve.post(&format!("{accepted}/join"), json!({})).await.problem(409, "match_full");
    eve.post(&format!("{declined}/decline"), json!({})).await.problem(403, "forbidden");
    let started = bob.post(&format!("{accepted}/join"), json!({})).await.ok();
    assert_eq!((&started["status"], &started["rated"]), (&json!("playing"), &json!(true)));
    let ended = bob.post(&format!("{declined}/decline"), json!({})).await.ok();
    assert_eq!(each(&ended["notices"], "type"), json!(["declined", "cancelled"]));
}

#[tokio::test]
async fn the_lobby_has_only_listed_matches_with_an_open_seat() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    ada.create(tic_tac_toe("me", "open")).await;
    let path = ada
        .create(
            json!({"game": "wheel", "seats": [{"kind": "me"}, {"kind": "open"}], "listed": true}),
        )
        .await;
    let games = async |query: &str| {
        each(&server.stranger().get(&format!("/lobby{query}")).await.ok(), "game")
    };
    assert_eq!((games("").await, games("?game=tic-tac-toe").await), (json!(["wheel"]), json!([])));
    bob.post(&format!("{path}/join"), json!({})).await.ok();
    assert_eq!(games("").await, json!([]));
}

#[tokio::test]
async fn a_clock_runs_out_by_itself() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let timed = |seconds: i64| json!({"game": "tic-tac-toe", "seats": [{"kind": "me"}, {"kind": "local"}], "turn_seconds": seconds});
    for bad in [0, -1, 2_592_001] {
        assert!(
            ada.post("/matches", timed(bad))
                .await
                .problem(400, "invalid_request")
                .contains("turn_seconds")
        );
    }
    let path = ada.create(timed(1)).await;
    assert_eq!(
        ada.get(&format!("{path}?after=1")).await.ok()["result"],
        json!({"places": [2, 1], "reason": "timeout"})
    );
}

#[tokio::test]
async fn invitations_are_capped_for_each_sender_and_never_count_against_their_recipient() {
    let server = Server::start();
    let (ada, bob, pest) =
        (server.account("Ada").await, server.account("Bob").await, server.guest("Pest").await);
    let flood = join_all((0..40).map(|_| pest.post("/matches", invitation("Bob")))).await;
    let (sent, refused): (Vec<_>, Vec<_>) = flood.iter().partition(|answer| answer.status == 201);
    assert_eq!((sent.len(), refused[0].reason(429)), (10, "too_many_invitations".to_owned()));
    ada.create(invitation("Bob")).await;
    bob.ask(&path_of(&sent[0].created()), "decline").await.ok();
    pest.create(invitation("Bob")).await;

    for _ in 0..24 {
        let pest = server.guest("Pest").await;
        join_all((0..10).map(|_| pest.post("/matches", invitation("Bob")))).await;
    }
    assert_eq!(ada.post("/matches", invitation("Bob")).await.reason(429), "invitations_full");
    bob.create(invitation("Ada")).await;
}

#[tokio::test]
async fn an_invitation_shows_that_it_is_rated_and_counts_only_once_both_have_moved() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let path = ada.create(invitation("Bob")).await;
    let invited = bob.get(&path).await.ok();
    assert_eq!((&invited["rated"], &invited["invited"]), (&json!(true), &json!(true)));
    assert_eq!(bob.listen(&path).await.unwrap().next("match").await, invited);
    bob.ask(&path, "join").await.ok();
    ada.act(&path, place(0, 0)).await.ok();
    assert_eq!(bob.ask(&path, "resign").await.ok()["rated"], false);
    assert_eq!(ada.get("/rankings?game=tic-tac-toe").await.ok()["items"], json!([]));
    assert_eq!(each(&ada.get("/players/Ada/scores").await.ok(), "rated"), json!([false]));
}
