//! Writes this format's stored database, with every kind of row and a match of every game in progress.
//!
//! `cargo test --test make_fixture`, once for each new format. A released fixture is never replaced.

#[allow(dead_code, unused_imports)]
#[path = "server/harness/mod.rs"]
mod harness;

use harness::quiz::{Quiz, animals};
use harness::smtp::{Security, Smtp};
use harness::tournament::Tournament;
use harness::*;
use serde_json::json;

#[tokio::test]
async fn make_fixture() {
    let smtp = Smtp::start(Security::Plain).await;
    let url = format!("smtp://127.0.0.1:{}", smtp.port);
    let options = ["--smtp", &url, "--mail-from", "parlour@example.org", "--turn-mail-delay", "1h"];
    let server = Server::on(Scratch::sqlite().into(), &options);
    let ada = server.sign_up(json!({"name": "Ada", "password": PASSWORD, "email": "ada@example.org", "screen_name": "Countess", "language": "fr"})).await;
    server.stranger().send("POST", &smtp.next().await.link(&server.url), "").await.ok();
    ada.call("PATCH", "/me", json!({"screen_language": "de"})).await.ok();
    let bob = server.account("Bob").await;
    bob.post("/me/tokens", json!({"label": "Bot"})).await.created();
    let first = meet(&ada, &bob).await;
    play([&ada, &bob], &first, X_WINS).await;
    ada.get(&format!("{first}/review")).await.ok();
    ada.ask(&first, "rematch").await.ok();
    let robot = server.stranger().post("/guests", json!({"bot": true})).await.created();
    let robot = server.stranger().with_token(robot["token"].as_str().unwrap());
    let lost = robot.create(tic_tac_toe("me", "computer")).await;
    robot.post(&format!("{lost}/resign"), json!({"forfeit": "crashed"})).await.ok();
    let pack = json!({"name": "Desserts", "language": "fr", "puzzles": [{"category": "Food", "answer": "Crème brûlée", "clue": "Burnt"}]});
    let pack =
        ada.with("idempotency-key", "once").post("/packs", pack).await.created()["id"].take();
    ada.post(&format!("/packs/{}/share", pack.as_str().unwrap()), json!({})).await.ok();

    let mut sockets = Vec::new();
    let games = ada.get("/games").await.ok();
    for game in games["items"].as_array().unwrap().iter().filter(|game| game["min_seats"] == 2) {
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
    add_quizzes(&server, &ada).await;
    add_tournament(&server, &ada).await;
    let operator = server.operator("Operator").await;
    operator.call("PATCH", "/operator/switches", json!({"name_filter": true})).await.ok();
    let renamed = format!("/operator/players/{}", robot.id().await.as_str().unwrap());
    operator.call("PATCH", &renamed, json!({"name": "Robot"})).await.ok();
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

/// They expire, so a test that plays them on must first move `expires_at`.
async fn add_quizzes(server: &Server, ada: &Client) {
    let live =
        json!({"pace": "host", "seconds": 3600, "strict": true, "names": ["Ada", "Bo", "Cy"]});
    let live = Quiz::set_by(ada.clone(), animals(live)).await;
    let bo = live.pupil(server, "Bo").await;
    live.try_to_join(ada, json!({})).await.ok();
    live.direct("start").await;
    bo.solve("girafa").await;
    bo.solve("jirafa").await;
    live.try_to(json!({"type": "move", "participant": 2})).await.ok();

    let homework = Quiz::set_by(ada.clone(), animals(json!({"own_order": true}))).await;
    let bo = homework.pupil(server, "Bo").await;
    bo.choose("pass").await;
    homework.direct("close").await;
    bo.client.ask(&homework.path, "practice").await.ok();

    let daily = path_of(&ada.post("/daily/join", json!({})).await.ok());
    let terms = "SELECT terms FROM quiz_terms JOIN quizzes ON id = quiz_id WHERE daily IS NOT NULL";
    let terms: serde_json::Value = serde_json::from_str(&server.scratch.run(terms)[0]).unwrap();
    ada.act(&daily, json!({"type": "solve", "text": terms["puzzles"][0]["answer"]})).await.ok();
}

/// Paused in its second round, with a correction, a bye, a real board and someone waiting.
async fn add_tournament(server: &Server, ada: &Client) {
    let terms = json!({"rounds": 2, "openings": "random", "turn_seconds": 86_400, "listed": true});
    let club = Tournament::made_by(ada.clone(), terms).await;
    for name in ["Eve", "Fay", "Gus"] {
        club.entrant(server, name).await;
    }
    club.try_to(json!({"type": "add_person", "name": "Gran"})).await.ok();
    club.direct("start").await;
    club.direct("add_computer").await;
    club.direct("lock").await;
    club.entrant(server, "Late").await;
    for (board, points) in [(1, [1, 0]), (1, [0, 1]), (2, [1, 0])] {
        club.try_to(json!({"type": "set_result", "round": 1, "board": board, "points": points}))
            .await
            .ok();
    }
    assert_eq!(club.direct("pause").await["round"], 2);
}
