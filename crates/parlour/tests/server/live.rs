use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn each_socket_gets_its_own_view_of_every_change() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    let mut sockets = Vec::new();
    for client in [&ada, &bob, &server.stranger()] {
        sockets.push(client.listen(&path).await.unwrap());
        assert_eq!(sockets.last_mut().unwrap().next("match").await["version"], 2);
    }
    sockets[0].send(json!({"action": place(1, 1), "version": 2})).await;
    for (socket, (seats, actions)) in
        sockets.iter_mut().zip([(json!([0]), 0), (json!([1]), 8), (json!([]), 0)])
    {
        let shown = socket.next("match").await;
        assert_eq!((&shown["version"], &shown["your_seats"]), (&json!(3), &seats));
        assert_eq!(shown["legal_actions"].as_array().unwrap().len(), actions);
    }
    bob.act(&path, place(0, 0)).await.ok();
    for (socket, client) in sockets.iter_mut().zip([&ada, &bob, &server.stranger()]) {
        let shown = socket.next("match").await;
        assert_eq!(shown["version"], 4);
        assert_eq!(shown, client.get(&path).await.ok());
    }
}

#[tokio::test]
async fn a_refusal_comes_back_on_the_socket_which_stays_open_on_sqlite() {
    let server = Server::start();
    let (_, bob, path) = duel(&server).await;
    let mut socket = bob.listen(&path).await.unwrap();
    socket.next("match").await;
    socket.send("nonsense").await;
    assert_eq!(socket.next("problem").await["code"], "invalid_request");
    socket.send(json!({"action": place(0, 0)})).await;
    assert_eq!(socket.next("problem").await["code"], "not_your_turn");

    let mut spectator = server.stranger().listen(&path).await.unwrap();
    spectator.next("match").await;
    spectator.send(json!({"action": place(0, 0)})).await;
    assert_eq!(spectator.next("problem").await["code"], "unauthenticated");
    assert_eq!(bob.listen("/matches/unknown").await.err(), Some(404));
}

#[tokio::test]
async fn a_long_poll_answers_with_the_next_version() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    assert_eq!(bob.get(&format!("{path}?after=1")).await.ok()["version"], 2);
    let poll = format!("{path}?after=2");
    let (polled, _) = tokio::join!(bob.get(&poll), ada.act(&path, place(0, 0)));
    assert_eq!(polled.ok()["version"], 3);
}

#[tokio::test]
async fn after_kill_9_the_tokens_the_moves_and_the_computers_turn_are_there() {
    let mut server = Server::start();
    let ada = server.guest("Ada").await;
    let path = ada.create(tic_tac_toe("me", "computer")).await;
    ada.act(&path, place(1, 1)).await.ok();
    server.restart();
    let answered = ada.get(&format!("{path}?after=2")).await.ok();
    assert_eq!((&answered["version"], &answered["to_act"]), (&json!(3), &json!([0])));
    assert_eq!(answered["view"]["board"][1].as_str().unwrap().find('X'), Some(1));
}

#[tokio::test]
async fn on_sigterm_sockets_are_closed_and_the_process_ends_well() {
    let mut server = Server::start();
    let (ada, _, path) = duel(&server).await;
    let mut socket = ada.listen(&path).await.unwrap();
    socket.next("match").await;
    server.terminate();
    assert_eq!(socket.hear().await.err(), Some(1012));
    assert!(server.process.wait().unwrap().success(), "{}", server.log());
}
