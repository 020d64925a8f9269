//! A review and its analysis are made once, and keep proofs apart from opinions.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::*;

fn drops(columns: &str) -> Vec<Value> {
    columns.bytes().map(|digit| json!({"type": "drop", "col": digit - b'1'})).collect()
}

/// Follows it as a page does, and checks that it only grows, from the end.
async fn analysis(reader: &Client, path: &str) -> Value {
    let mut known = Vec::new();
    loop {
        let now = reader.get(&format!("{path}/analysis?known={}", known.len())).await.ok();
        let items = now["items"].as_array().unwrap();
        assert!(items.ends_with(&known), "{now}");
        if now["complete"] == true {
            return now;
        }
        known = items.clone();
    }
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
async fn every_mistake_of_four_in_a_row_is_found_and_no_resignation_is_blamed_on_sqlite() {
    let server = Server::on(Scratch::sqlite().into(), &[]);
    let ada = server.guest("Ada").await;
    let path = alone(&ada, json!({"game": "four-in-a-row"}), &drops("13331672117215")).await;
    ada.post(&format!("{path}/resign"), json!({"seat": 0})).await.ok();
    let analysis = analysis(&ada, &path).await;
    assert_eq!(each(&analysis["items"], "proven"), json!(vec![true; 15]));
    let review = ada.get(&format!("{path}/review")).await.ok();
    let mut marked = analysis["mistakes"].as_array().unwrap().clone();
    marked.retain(|it| it["before"] != it["after"]);
    assert_eq!(review["items"], json!(marked));
    // The values are those of the exact solver BitBully.
    let (win, draw, loss) = ("win", "draw", "loss");
    let all = [(1, win, loss), (6, win, draw), (7, draw, loss), (8, win, draw), (9, draw, loss)];
    assert_eq!(moves(&review), all);
}

#[tokio::test]
async fn a_slip_in_a_lost_position_is_in_the_analysis_but_is_no_mistake_of_the_review() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    // After the edge, the second seat is lost. It then fails to block the diagonal.
    let terms = json!({"game": "tic-tac-toe", "opening": [place(1, 1), place(0, 1), place(0, 0)]});
    let path = alone(&ada, terms, &[place(1, 0), place(2, 2)]).await;
    let slips = analysis(&ada, &path).await["mistakes"].take();
    assert_eq!(
        slips,
        json!([{
            "version": 2, "seat": 1, "before": "loss", "after": "loss", "proven": true,
            "better": place(2, 2), "reason": "missed_block", "args": {"at": {"row": 2, "col": 2}},
        }])
    );
    assert_eq!(ada.get(&format!("{path}/review")).await.ok()["items"], json!([]));
}

#[tokio::test]
async fn a_mistake_has_a_better_move_a_reason_and_a_line_that_punishes_it() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let played = [place(0, 0), place(1, 1), place(2, 2), place(0, 2)];
    let path = alone(&ada, json!({"game": "tic-tac-toe"}), &played).await;
    assert_eq!(ada.get(&format!("{path}/analysis")).await.reason(403), "not_over");
    ada.post(&format!("{path}/resign"), json!({"seat": 1})).await.ok();

    let (anyone, cell) = (server.stranger(), |row, col| json!({"row": row, "col": col}));
    let analysis = analysis(&anyone, &path).await;
    assert_eq!(each(&analysis["items"], "chance"), json!([0.5, 0.5, 0.5, 0.5, 1.0]));
    assert_eq!(analysis["items"][4]["best"], place(2, 0));
    assert_eq!(
        anyone.get(&format!("{path}/review")).await.ok()["items"],
        json!([{
            "version": 5, "seat": 1, "before": "draw", "after": "loss", "proven": true,
            "better": place(2, 1), "reason": "allowed_fork",
            "args": {"at": cell(2, 0), "ways": [cell(1, 0), cell(2, 1)]},
        }])
    );
    let line = anyone.get(&format!("{path}/analysis/line?version=5")).await.ok()["items"].take();
    assert_eq!(each(&line, "action"), analysis["items"][4]["line"]);
    assert_eq!(line[2]["view"]["board"], json!(["X.O", "OO.", "XXX"]));
    assert_eq!(line[2]["notices"][1]["type"], "won");
    for version in [-1, 0, 6] {
        let answer = anyone.get(&format!("{path}/analysis/line?version={version}")).await;
        assert_eq!(answer.reason(404), "unknown_position");
    }
    for query in ["analysis/line", "analysis?known=all"] {
        anyone.get(&format!("{path}/{query}")).await.problem(400, "invalid_request");
    }
}

#[tokio::test]
async fn a_line_from_beyond_the_end_is_unknown_while_the_analysis_goes_on_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let moves = [place(7, 7), place(7, 8), place(8, 8), place(6, 6)];
    let path = alone(&ada, json!({"game": "gomoku"}), &moves).await;
    ada.ask(&path, "cancel").await.ok();
    let answer = ada.get(&format!("{path}/analysis/line?version=99")).await;
    assert_eq!(answer.reason(404), "unknown_position");
}

#[tokio::test]
async fn an_analysis_begins_after_the_opening_and_leaves_out_what_was_taken_back() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let terms = json!({"game": "tic-tac-toe", "opening": [place(1, 1), place(0, 0)]});
    let path = alone(&ada, terms, &[place(2, 2), place(0, 1)]).await;
    ada.ask(&path, "offers/take_back").await.ok();
    let last = ada.act(&path, place(0, 2)).await.ok();
    ada.ask(&path, "cancel").await.ok();
    let analysis = analysis(&ada, &path).await;
    assert_eq!(each(&analysis["items"], "version"), json!([1, 2, last["version"]]));
    assert_eq!(analysis["mistakes"], json!([]));
}

#[tokio::test]
async fn an_opinion_is_in_the_analysis_alone_and_is_the_same_after_a_crash_on_sqlite() {
    let mut server = Server::on(Scratch::sqlite().into(), &[]);
    let ada = server.guest("Ada").await;
    // White lets an open three become an open four.
    let opening = [place(7, 7), place(7, 8), place(6, 6), place(8, 9), place(5, 5)];
    let path = alone(&ada, json!({"game": "gomoku", "opening": opening}), &[place(0, 14)]).await;
    ada.ask(&path, "cancel").await.ok();
    let first = analysis(&ada, &path).await;
    assert_eq!(each(&first["items"], "proven"), json!([false, true]), "{first}");
    let doubt = &first["mistakes"][0];
    assert_eq!([&doubt["before"], &doubt["after"]], ["open", "loss"], "{first}");
    assert_eq!((&doubt["proven"], &doubt["reason"]), (&json!(false), &json!("allowed_fork")));
    assert_eq!(ada.get(&format!("{path}/review")).await.ok()["items"], json!([]));

    server.scratch.run("DELETE FROM reviews");
    ada.get(&format!("{path}/analysis")).await.ok();
    server.restart();
    assert_eq!(analysis(&ada, &path).await, first);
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
    assert_eq!(analysis(&ada, &path).await["items"], json!([]));
    let older = r#"[{"version": 9, "seat": 0, "before": "win", "after": "loss"}]"#;
    server.scratch.run(&format!("UPDATE reviews SET method = 1, mistakes = '{older}'"));
    assert_eq!(moves(&ada.get(&route).await.ok()), [(2, "draw", "loss")]);
}
