//! Writes this format's stored database, with every kind of row and a match of every game in progress.
//!
//! `cargo test --test make_fixture`, once for each new format. A released fixture is never replaced.

#[allow(dead_code, unused_imports)]
#[path = "server/harness/mod.rs"]
mod harness;

use harness::smtp::{Security, Smtp};
use harness::*;
use serde_json::json;

#[tokio::test]
async fn make_fixture() {
    let smtp = Smtp::start(Security::Plain).await;
    let url = format!("smtp://127.0.0.1:{}", smtp.port);
    let options = ["--smtp", &url, "--mail-from", "parlour@example.org", "--turn-mail-delay", "1h"];
    let server = Server::on(Scratch::sqlite().into(), &options);
    let ada = server.sign_up(json!({"name": "Ada", "password": PASSWORD, "email": "ada@example.org", "screen_name": "Countess"})).await;
    server.stranger().send("POST", &smtp.next().await.link(&server.url), "").await.ok();
    let bob = server.account("Bob").await;
    bob.post("/me/tokens", json!({"label": "Bot"})).await.created();
    let first = meet(&ada, &bob).await;
    play([&ada, &bob], &first, X_WINS).await;
    ada.get(&format!("{first}/review")).await.ok();
    ada.ask(&first, "rematch").await.ok();
    let pack = json!({"name": "Desserts", "language": "fr", "puzzles": [{"category": "Food", "answer": "Crème brûlée", "clue": "Burnt"}]});
    let pack =
        ada.with("idempotency-key", "once").post("/packs", pack).await.created()["id"].take();
    ada.post(&format!("/packs/{}/share", pack.as_str().unwrap()), json!({})).await.ok();

    let mut sockets = Vec::new();
    for game in ada.get("/games").await.ok()["items"].as_array().unwrap() {
        let options =
            if game["options"]["pack"].is_null() { json!({}) } else { json!({"pack": pack}) };
        let seats = json!([{"kind": "player", "name": "Bob"}, {"kind": "me"}]);
        let time = match game["id"] == "gomoku" {
            true => {
                json!({"clock": {"seconds": 86_400, "increment": 3}, "opening": [place(7, 7), place(7, 8)]})
            }
            false => json!({"turn_seconds": 86_400}),
        };
        let request = json!({"game": game["id"], "seats": seats, "options": options});
        let path = ada.create(with(request, time)).await;
        bob.post(&format!("{path}/join"), json!({})).await.ok();
        bob.act(&path, some_action(&bob.get(&path).await.ok(), 0, "").unwrap()).await.ok();
        bob.ask(&path, "offers/draw").await.ok();
        sockets.push(ada.listen(&path).await.unwrap());
    }

    let seats = json!([{"kind": "team", "name": "Owls"}, {"kind": "local"}, {"kind": "computer"}, {"kind": "open"}]);
    let path = ada.create(json!({"game": "wheel", "hosted": true, "seats": seats, "options": {"preset": "party"}})).await;
    let party = Party { host: ada.clone(), phones: vec![bob, server.guest("Guest").await], path };
    for phone in &party.phones {
        phone.post(&format!("{}/join", party.path), json!({"seat": 0})).await.ok();
    }
    party.try_to(json!({"type": "add_seat", "kind": "team"})).await.ok();
    // Enough steps for a snapshot.
    let skips = ["skip_turn", "undo"].repeat(30);
    for kind in [&["start", "give_up", "continue"][..], &skips, &["final_spin", "undo"]].concat() {
        party.direct(kind).await;
    }
    for _ in 0..2 {
        server.guest("Guest").await.ask(&party.path, "join").await.ok();
    }
    party.phones[1].ask(&party.path, "leave").await.ok();
    party.try_to(json!({"type": "pause", "hold": true})).await.ok();
    ada.create(
        json!({"game": "gomoku", "seats": [{"kind": "me"}, {"kind": "open"}], "listed": true}),
    )
    .await;
    let older = server.stranger();
    older.send("POST", "/_ah/api/tictactoe/v1/user?user_name=named", "").await.ok();
    older
        .send("POST", "/_ah/api/tictactoe/v1/game?user_name_x=named&user_name_o=named", "")
        .await
        .ok();
    older.page("/tictactoe-web/simple.groovy?CMD=SET&coordinate=A2&value=x").await;

    let format = server.scratch.run("SELECT CAST(version AS TEXT) FROM schema_version").remove(0);
    server
        .operate(&[
            "backup",
            &format!("{}/tests/fixtures/format-{format}.db", env!("CARGO_MANIFEST_DIR")),
        ])
        .unwrap();
}
