use futures_util::future::join_all;
use serde_json::json;

use crate::harness::*;

fn successes(answers: &[Answer]) -> usize {
    assert!(answers.iter().all(|answer| [200, 409].contains(&answer.status)), "{answers:?}");
    answers.iter().filter(|answer| answer.status == 200).count()
}

#[tokio::test]
async fn nine_tabs_racing_make_exactly_one_move() {
    let server = Server::start();
    let (ada, _, path) = duel(&server).await;
    let answers = join_all((0..9).map(|cell| ada.act(&path, place(cell / 3, cell % 3)))).await;
    assert_eq!(successes(&answers), 1);
    assert_eq!(ada.get(&path).await.ok()["version"], 3);
}

#[tokio::test]
async fn at_a_shared_device_the_version_stops_a_second_move() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let actions = format!("{}/actions", ada.create(tic_tac_toe("me", "local")).await);
    let moves =
        (0..3).map(|col| ada.post(&actions, json!({"action": place(0, col), "version": 1})));
    assert_eq!(successes(&join_all(moves).await), 1);
}

#[tokio::test]
async fn of_many_joining_one_gets_the_last_seat() {
    let server = Server::start();
    let join =
        format!("{}/join", server.guest("Ada").await.create(tic_tac_toe("me", "open")).await);
    let guests = join_all((0..12).map(|_| server.guest("Bob"))).await;
    assert_eq!(successes(&join_all(guests.iter().map(|bob| bob.post(&join, json!({})))).await), 1);
}

#[tokio::test]
async fn a_repeat_with_the_same_key_succeeds_and_has_no_second_effect() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let creating = ada.with("idempotency-key", "create");
    let paths = join_all((0..6).map(|_| creating.create(tic_tac_toe("me", "local")))).await;
    assert!(paths.iter().all(|path| *path == paths[0]));

    let (path, moving) = (&paths[0], ada.with("idempotency-key", "move"));
    assert_eq!(successes(&join_all((0..6).map(|_| moving.act(path, place(0, 0)))).await), 6);
    ada.act(path, place(1, 1)).await.ok();
    let late = json!({"action": place(0, 0), "version": 1});
    let repeated = moving.post(&format!("{path}/actions"), late).await.ok();
    assert_eq!(repeated["view"]["board"], json!(["X..", ".O.", "..."]));
    assert!(
        moving.act(path, place(2, 2)).await.problem(400, "invalid_request").contains("different")
    );

    let bob = server.guest("Bob").await.with("idempotency-key", "create");
    assert_ne!(bob.create(tic_tac_toe("me", "local")).await, *path);
}
