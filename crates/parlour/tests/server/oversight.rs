//! What an operator can do about what is played, and about the server itself.

use std::sync::Arc;

use serde_json::json;

use crate::harness::quiz::Quiz;
use crate::harness::tournament::{Tournament, club_night};
use crate::harness::*;

fn listed() -> serde_json::Value {
    with(tic_tac_toe("me", "open"), json!({"listed": true}))
}

#[tokio::test]
async fn whatever_is_being_played_is_listed_and_can_be_ended_once() {
    let server = Server::start();
    let operator = server.operator("Op").await;
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let rated = meet(&ada, &bob).await;
    play([&ada, &bob], &rated, &X_WINS[..4]).await;
    let quiz = Quiz::of_animals(&server, json!({})).await;
    let pupil = quiz.pupil(&server, "Cy").await;
    let club = Tournament::at(&server, json!({})).await;
    let (di, _) = (club.entrant(&server, "Di").await, club.entrant(&server, "Ed").await);
    club.direct("start").await;
    let board = club.match_of(&di).await;
    ada.post("/daily/join", json!({})).await.ok();

    let rooms = operator.get("/operator/rooms").await.ok();
    assert_eq!(each(&rooms, "name"), json!(["Club night", "Animales", "Tic-tac-toe"]));
    assert_eq!(each(&rooms, "count"), json!([2, 1, 2]));
    assert_eq!(
        rooms["items"][1]["people"][0],
        json!({"id": pupil.client.id().await, "name": "Cy"})
    );
    let next = operator.get("/operator/rooms?limit=2").await.ok()["next"].take();
    let rest = operator.get(&format!("/operator/rooms?cursor={}", next.as_str().unwrap())).await;
    assert_eq!(each(&rest.ok(), "kind"), json!(["match"]));

    let end = async |path: &str| operator.ask(&format!("/operator{path}"), "end").await;
    assert_eq!(end(&board).await.reason(403), "part_of_tournament");
    end(&pupil.path).await.problem(404, "not_found");
    for path in [&rated, &quiz.path, &club.path] {
        end(path).await.done();
        end(path).await.done();
    }
    assert_eq!(ada.get(&rated).await.ok()["status"], "cancelled");
    assert_eq!(ada.get("/rankings?game=tic-tac-toe").await.ok()["items"], json!([]));
    assert_eq!(pupil.client.get(&pupil.path).await.ok()["status"], "finished");
    assert_eq!(di.get(&board).await.ok()["status"], "cancelled");
    assert_eq!(club.read("").await["ending"], "operator");
    assert_eq!(operator.get("/operator/rooms").await.ok()["items"], json!([]));
    let log = each(&operator.get("/operator/log").await.ok(), "action");
    assert_eq!(log, json!(["end_tournament", "end_quiz", "end_match", "promote"]));
}

#[tokio::test]
async fn a_match_that_is_taken_out_of_the_lobby_keeps_its_link() {
    let server = Server::start();
    let (operator, ada) = (server.operator("Op").await, server.guest("Ada").await);
    let path = ada.create(listed()).await;
    operator.ask(&format!("/operator{path}"), "unlist").await.done();
    assert_eq!(ada.get("/lobby").await.ok()["items"], json!([]));
    assert_eq!(server.guest("Bob").await.ask(&path, "join").await.ok()["status"], "playing");
}

#[tokio::test]
async fn the_switches_take_hold_at_once_and_outlast_a_restart() {
    let mut server = Server::lasting(Arc::new(Scratch::new()), &[]);
    let (operator, ada) = (server.operator("Op").await, server.guest("Fuckface").await);
    ada.create(listed()).await;
    let club = Tournament::made_by(ada.clone(), json!({"listed": true})).await;
    let quiz = Quiz::of_animals(&server, json!({})).await;
    let switch = async |change| operator.call("PATCH", "/operator/switches", change).await;
    assert_eq!(switch(json!({"phones": true, "lobby": false})).await.reason(422), "phones_fixed");
    assert_eq!(ada.get("/server").await.ok()["lobby"], true, "a refusal changes nothing");

    switch(json!({"name_filter": true})).await.ok();
    let rude = json!({"name": "Sh1t head"});
    let account = json!({"name": "Cy", "password": PASSWORD});
    let seats = json!({"seats": [{"kind": "me"}, {"kind": "local", "name": "Sh1t head"}]});
    for (method, route, body) in [
        ("POST", "/guests", rude.clone()),
        ("PATCH", "/me", rude.clone()),
        ("POST", "/players", with(account.clone(), rude.clone())),
        ("POST", "/players", with(account.clone(), json!({"screen_name": "Sh1t head"}))),
        ("POST", "/matches", with(listed(), seats)),
        ("POST", "/tournaments", club_night(rude.clone())),
        ("POST", &format!("{}/join", club.path), rude.clone()),
        ("POST", &format!("{}/join", quiz.path), rude.clone()),
    ] {
        assert_eq!(ada.call(method, route, body).await.reason(400), "rude_name", "{route}");
    }
    let named = ada.send("POST", "/_ah/api/tictactoe/v1/user?user_name=fuckface", "").await;
    assert_eq!(named.status, 400);
    for name in ["Dickens", "Scunthorpe"] {
        server.account(name).await;
    }

    switch(json!({"sign_up": false, "lobby": false})).await.ok();
    for _ in 0..2 {
        assert_eq!(ada.post("/players", account.clone()).await.reason(403), "no_sign_up");
        assert_eq!(ada.post("/matches", listed()).await.reason(403), "lobby_closed");
        let another = club_night(json!({"listed": true}));
        assert_eq!(ada.post("/tournaments", another).await.reason(403), "lobby_closed");
        for lobby in ["/lobby", "/lobby/tournaments"] {
            assert_eq!(ada.get(lobby).await.ok()["items"], json!([]));
        }
        server.restart();
    }
    switch(json!({"sign_up": true, "lobby": true})).await.ok();
    assert_eq!(each(&ada.get("/lobby").await.ok(), "game"), json!(["tic-tac-toe"]));
    ada.post("/players", account).await.created();
}

#[tokio::test]
async fn a_switch_that_another_node_has_moved_is_followed() {
    let server = Server::start();
    server.scratch.run("INSERT INTO switches (name, is_on) VALUES ('sign_up', 0)");
    let is_open = async || server.stranger().get("/server").await.ok()["sign_up"] == true;
    eventually(async || (!is_open().await).then_some(())).await;
}

#[tokio::test]
async fn the_downloaded_backup_and_the_daily_one_both_serve() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Server::start();
    let operator = first.operator("Op").await;
    assert!(operator.get("/operator").await.ok()["backups"].is_null());
    first.kill();
    let server =
        Server::on(first.scratch.clone(), &["--backup-folder", folder.path().to_str().unwrap()]);
    let operator = operator.at(&server);
    let backups = async || operator.get("/operator").await.ok()["backups"].take();
    eventually(async || backups().await["last_made_at"].is_string().then_some(())).await;
    let daily = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();

    for bytes in [std::fs::read(daily).unwrap(), operator.download("/operator/backup").await] {
        let restored = Scratch::sqlite();
        std::fs::write(&restored.database, bytes).unwrap();
        let restored = Server::on(Arc::new(restored), &[]);
        operator.at(&restored).get("/operator").await.ok();
    }
    assert_eq!(operator.get("/operator/log").await.ok()["items"][0]["action"], "download_backup");
}
