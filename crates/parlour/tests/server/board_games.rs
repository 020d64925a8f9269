use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_hint_is_given_against_the_computer_and_never_against_a_person_on_sqlite() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let path = ada
        .create(json!({"game": "four-in-a-row", "seats": [{"kind": "me"}, {"kind": "computer"}]}))
        .await;
    bob.get(&format!("{path}/hint")).await.problem(403, "forbidden");
    ada.post(&format!("{path}/actions"), ada.get(&format!("{path}/hint")).await.ok()).await.ok();
    ada.get(&format!("{}/hint", meet(&ada, &bob).await)).await.problem(403, "forbidden");
}
