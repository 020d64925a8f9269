//! What depends on time, on memory being out of date, or on a caller hanging up.

use std::time::Duration;

use futures_util::FutureExt;
use serde_json::{Value, json};

use crate::app::testing::{Room, place, request};
use crate::app::{Caller, Code};

const SECOND: Duration = Duration::from_secs(1);

fn against(kind: &str) -> Value {
    json!({"game": "tic-tac-toe", "seats": [{"kind": "me"}, {"kind": kind}]})
}

#[tokio::test]
async fn the_computers_turn_is_found_by_a_process_that_never_saw_the_move() {
    let room = Room::new();
    let ada = room.guest("Ada").await;
    let id = room.create(&ada, against("computer")).await.id;
    room.act(id, &ada, place(1, 1)).await.unwrap();

    let restarted = room.other_node();
    restarted.matches().attend(id).await.unwrap();
    assert_eq!(room.load(id).await.version, 2, "it waits so that people can follow");

    room.wait(SECOND * 2);
    let restarted = room.other_node();
    restarted.recover_due().await.unwrap();
    assert_eq!(restarted.next_due().now_or_never(), Some(crate::model::Subject::Match(id)));
    restarted.matches().attend(id).await.unwrap();
    assert_eq!(room.seen(id).await["to_act"], json!([0]));
}

#[tokio::test]
async fn a_computers_turn_attended_to_twice_is_one_move() {
    let room = Room::new();
    let ada = room.guest("Ada").await;
    let id = room.create(&ada, against("computer")).await.id;
    room.act(id, &ada, place(1, 1)).await.unwrap();
    room.wait(SECOND);
    let other = room.other_node();
    let (here, there) = (room.app.matches(), other.matches());
    tokio::try_join!(here.attend(id), there.attend(id)).unwrap();
    assert_eq!(room.load(id).await.version, 3);
}

#[tokio::test]
async fn a_move_is_judged_on_the_stored_match_and_not_on_an_old_copy() {
    let room = Room::new();
    let (ada, bob) = (room.guest("Ada").await, room.guest("Bob").await);
    let open = room.create(&ada, against("open")).await;
    let started = room.join(open.id, &bob).await.unwrap();
    let matches = room.app.matches();
    let centre = || request(json!({"action": place(1, 1)}));

    assert_eq!(matches.act(open, &ada, centre()).await.unwrap().version, 3);
    assert_eq!(matches.act(started, &ada, centre()).await.err().unwrap().code, Code::NotYourTurn);
}

#[tokio::test]
async fn a_move_is_published_even_if_its_sender_hangs_up() {
    let room = Room::new();
    let ada = room.guest("Ada").await;
    let id = room.create(&ada, against("local")).await.id;
    let matches = room.app.matches();
    let (seen, mut watch) = matches.watch(id).await.unwrap();

    let abandoned = matches.act(seen, &ada, request(json!({"action": place(0, 0)}))).now_or_never();
    assert!(abandoned.is_none());
    assert_eq!(watch.after(1).await.version, 2);
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_never_heard_of() {
    let room = Room::new();
    let ada = room.guest("Ada").await;
    let id = room.create(&ada, against("local")).await.id;
    let (_, mut watch) = room.app.matches().watch(id).await.unwrap();
    room.scratch.run(&format!("INSERT INTO steps (match_id, version, at) VALUES ('{id}', 2, 0)"));

    assert_eq!(room.act(id, &ada, place(0, 0)).await.err().unwrap().code, Code::Internal);
    assert!(watch.after(1).now_or_never().is_none());
    assert_eq!(room.load(id).await.version, 1);
}

#[tokio::test]
async fn an_idempotency_key_lasts_a_day() {
    let room = Room::new();
    let ada = Caller { idempotency_key: Some("k".to_owned()), ..room.guest("Ada").await };
    let first = room.create(&ada, against("open")).await.id;
    room.wait(SECOND * 86_399);
    room.app.tidy().await.unwrap();
    assert_eq!(room.create(&ada, against("open")).await.id, first);
    room.wait(SECOND * 2);
    assert_ne!(room.create(&ada, against("open")).await.id, first);
}

#[tokio::test]
async fn a_room_code_in_use_is_drawn_again() {
    let room = Room::new();
    let ada = room.guest("Ada").await;
    let first = room.create(&ada, against("open")).await;
    // It has the same seed, so it draws the same code first.
    let second = room.other_node().matches().create(&ada, request(against("open"))).await.unwrap();
    assert_ne!(first.code, second.code);
}

#[tokio::test]
async fn the_computer_calls_its_letter_only_after_the_wheel_has_stopped() {
    let room = Room::new();
    let ada = room.guest("Ada").await;
    let seats = json!([{"kind": "computer"}, {"kind": "me"}]);
    let id = room
        .create(&ada, json!({"game": "wheel", "seats": seats, "options": {"wedges": [500]}}))
        .await
        .id;
    let mut phases = Vec::new();
    for seconds in [2, 3, 2] {
        room.wait(SECOND * seconds);
        room.app.matches().attend(id).await.unwrap();
        phases.push(room.seen(id).await["view"]["phase"].clone());
    }
    assert_eq!(json!(phases), json!(["calling", "calling", "choosing"]));
}
