//! A review marks only what it has proved, and is made once.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::*;

/// Plays the columns, counted from 1, and has the first seat resign.
async fn four_in_a_row(player: &Client, columns: &str) -> String {
    let seats = json!([{"kind": "me"}, {"kind": "local"}]);
    let path = player.create(json!({"game": "four-in-a-row", "seats": seats})).await;
    for digit in columns.bytes() {
        player.act(&path, json!({"type": "drop", "col": digit - b'1'})).await.ok();
    }
    player.post(&format!("{path}/resign"), json!({"seat": 0})).await.ok();
    format!("{path}/review")
}

/// Move n leads to version n + 1.
fn moves(review: &Value) -> Vec<(i64, &str, &str)> {
    let items = review["items"].as_array().unwrap().iter();
    let read = |it: &'_ Value| it["version"].as_i64().unwrap() - 1;
    items
        .map(|it| (read(it), it["before"].as_str().unwrap(), it["after"].as_str().unwrap()))
        .collect()
}

#[tokio::test]
async fn the_move_that_lost_is_blamed_and_no_sound_move_or_resignation_on_sqlite() {
    let server = Server::on(Scratch::sqlite().into(), &[]);
    let ada = server.guest("Ada").await;
    // The values are those of the exact solver BitBully.
    let lost = (9, "draw", "loss");
    let all =
        [(1, "win", "loss"), (6, "win", "draw"), (7, "draw", "loss"), (8, "win", "draw"), lost];
    let route = four_in_a_row(&ada, "13331672117215").await;
    let answered = async || Some(ada.get(&route).await).filter(|answer| answer.status != 503);
    let review = eventually(answered).await.ok();
    assert!(moves(&review).contains(&lost), "{review}");
    assert!(moves(&review).iter().all(|mistake| all.contains(mistake)), "{review}");
}

#[tokio::test]
async fn thirty_requests_share_one_review_which_is_stored() {
    let mut server = Server::start();
    let ada = server.guest("Ada").await;
    let path = meet(&ada, &server.guest("Bob").await).await;
    ada.ask(&path, "resign").await.ok();
    assert_eq!(ada.get(&format!("{path}/review")).await.ok()["items"], json!([]));

    let path = ada.create(tic_tac_toe("me", "local")).await;
    play([&ada, &ada], &path, X_WINS).await;
    let route = format!("{path}/review");
    for review in join_all((0..30).map(|_| ada.get(&route))).await {
        assert_eq!(moves(&review.ok()), [(2, "draw", "loss")]);
    }
    server.scratch.run("UPDATE reviews SET mistakes = '[]'");
    server.restart();
    assert_eq!(moves(&ada.get(&route).await.ok()), []);
    server.scratch.run("UPDATE reviews SET method = 0");
    assert_eq!(moves(&ada.get(&route).await.ok()), [(2, "draw", "loss")]);
}
