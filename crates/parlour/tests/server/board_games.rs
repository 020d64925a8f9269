use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_hint_is_given_against_the_computer_and_never_against_a_person() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let path = ada
        .create(json!({"game": "four-in-a-row", "seats": [{"kind": "me"}, {"kind": "computer"}]}))
        .await;
    bob.get(&format!("{path}/hint")).await.problem(403, "forbidden");
    ada.post(&format!("{path}/actions"), ada.get(&format!("{path}/hint")).await.ok()).await.ok();
    ada.get(&format!("{}/hint", meet(&ada, &bob).await)).await.problem(403, "forbidden");
}

#[tokio::test]
async fn a_review_marks_the_move_that_let_a_win_be_forced() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let path = ada
        .create(json!({"game": "four-in-a-row", "seats": [{"kind": "me"}, {"kind": "local"}]}))
        .await;
    // The second seat lets an open three be made along the bottom.
    for col in [3, 3, 2, 3, 4, 1, 5] {
        ada.act(&path, json!({"type": "drop", "col": col})).await.ok();
    }
    let mistakes = ada.get(&format!("{path}/review")).await.ok();
    assert_eq!(
        mistakes["items"],
        json!([{"version": 5, "seat": 1, "before": "open", "after": "loss"}])
    );
}
