//! A player's own stream, by socket and by long poll.

use std::time::Duration;

use serde_json::json;
use tokio::time::timeout;

use crate::harness::*;

#[tokio::test]
async fn the_socket_has_each_live_match_and_then_each_invitation_change_and_end() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let (ended, first) = (meet(&ada, &bob).await, meet(&ada, &bob).await);
    ada.ask(&ended, "cancel").await.ok();
    let mut socket = bob.listen("/me").await.unwrap();
    assert_eq!(socket.next("match").await, bob.get(&first).await.ok());

    ada.create(tic_tac_toe("me", "local")).await;
    let second = ada.create(invitation("Bob")).await;
    let invited = socket.next("match").await;
    assert_eq!((path_of(&invited), &invited["invited"]), (second.clone(), &json!(true)));
    ada.act(&first, place(0, 0)).await.ok();
    assert_eq!(socket.next("match").await["legal_actions"].as_array().unwrap().len(), 8);
    ada.ask(&second, "cancel").await.ok();
    assert_eq!(socket.next("match").await["status"], "cancelled");
    ada.ask(&first, "resign").await.ok();
    assert_eq!(socket.next("match").await["status"], "finished", "the end of the other came once");
    let own = bob.create(tic_tac_toe("me", "open")).await;
    assert_eq!(path_of(&socket.next("match").await), own);
}

#[tokio::test]
async fn the_socket_takes_actions_and_a_refusal_repeats_its_id() {
    let server = Server::start();
    let (ada, _, path) = duel(&server).await;
    let (_, _, foreign) = duel(&server).await;
    let id = |path: &str| path.replace("/matches/", "");
    let mut socket = ada.listen("/me").await.unwrap();
    socket.next("match").await;
    socket.send(json!({"match": id(&path), "action": place(0, 0), "version": 2, "id": 1})).await;
    assert_eq!(socket.next("match").await["version"], 3);
    for (body, code) in [
        (json!({"match": id(&path)}), "not_your_turn"),
        (json!({"match": id(&foreign)}), "forbidden"),
        (json!({"match": "nothing"}), "not_found"),
        (json!({"match": id(&path), "typo": 1}), "invalid_request"),
        (json!({}), "invalid_request"),
    ] {
        socket.send(with(body, json!({"action": place(1, 1), "id": code}))).await;
        let refusal = socket.hear().await.unwrap();
        assert_eq!(
            json!([refusal["type"], refusal["problem"]["code"], refusal["id"]]),
            json!(["problem", code, code])
        );
    }
}

#[tokio::test]
async fn the_socket_needs_a_token_and_ends_with_it() {
    let server = Server::start();
    assert_eq!(server.stranger().listen("/me").await.err(), Some(401));
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let mut socket = bob.listen("/me").await.unwrap();
    bob.call("DELETE", "/sessions/current", json!({})).await.done();
    ada.create(invitation("Bob")).await;
    assert_eq!(socket.hear().await.err(), Some(1008));
}

#[tokio::test]
async fn the_socket_lets_go_of_a_match_that_the_player_has_left() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 1, json!({})).await;
    let (phone, mut socket) = (&party.phones[0], party.phones[0].listen("/me").await.unwrap());
    socket.next("match").await;
    phone.ask(&party.path, "leave").await.ok();
    assert_eq!(socket.next("match").await["your_seats"], json!([]));
    party.direct("start").await;
    phone.ask(&party.path, "join").await.ok();
    assert_eq!(each(&socket.next("match").await["notices"], "type"), json!(["joined"]));
}

#[tokio::test]
async fn a_long_poll_waits_for_a_turn_or_an_invitation() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let path = meet(&ada, &bob).await;
    assert_eq!(path_of(&ada.get("/matches?my_turn=true&wait=true").await.ok()["items"][0]), path);

    let mut turn = Box::pin(bob.get("/matches?my_turn=true&wait=true"));
    let mut any = Box::pin(bob.get("/matches?awaited=true&wait=true"));
    let moment = Duration::from_millis(200);
    assert!(timeout(moment, &mut turn).await.is_err() && timeout(moment, &mut any).await.is_err());
    let invited = ada.create(invitation("Bob")).await;
    assert_eq!(path_of(&any.await.ok()["items"][0]), invited);
    ada.act(&path, place(0, 0)).await.ok();
    assert_eq!(each(&turn.await.ok(), "version"), json!([3]));
}
