//! The wall clock is set under a running server, with libfaketime. The monotonic clock is left alone.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::harness::*;

fn serve() -> Server {
    let scratch = Arc::new(Scratch::sqlite());
    let offset = scratch.folder.path().join("offset");
    std::fs::write(&offset, "+0").unwrap();
    let library = std::env::var("PARLOUR_TEST_LIBFAKETIME").expect("scripts/test sets it");
    Server::set_up(scratch, &[], move |command| {
        command.env("LD_PRELOAD", &library).env("FAKETIME_TIMESTAMP_FILE", &offset);
        command.env("FAKETIME_NO_CACHE", "1").env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    })
}

fn millis(stamp: &Value) -> i64 {
    stamp.as_str().unwrap().parse::<jiff::Timestamp>().unwrap().as_millisecond()
}

/// Sets the server's clock to so many seconds from the true time.
async fn set_clock(server: &Server, seconds: i64) {
    let folder = server.scratch.folder.path();
    std::fs::write(folder.join("next"), format!("{seconds:+}")).unwrap();
    std::fs::rename(folder.join("next"), folder.join("offset")).unwrap();
    let made = millis(&server.guest("Witness").await.get("/me").await.ok()["created_at"]);
    let error = (made - jiff::Timestamp::now().as_millisecond()) / 1000 - seconds;
    assert!(error.abs() < 600, "the clock was not set");
}

async fn computer_moves_and_clock_fires(player: &Client) {
    let path = player.create(with(tic_tac_toe("computer", "me"), json!({"turn_seconds": 1}))).await;
    let mut socket = player.listen(&path).await.unwrap();
    let ended = socket.until(|shown| shown["status"] == "finished").await;
    assert_eq!((&ended["version"], &ended["result"]["reason"]), (&json!(3), &json!("timeout")));
}

async fn has_beaten(server: &Server) {
    let beat = || server.scratch.run("SELECT CAST(at AS TEXT) FROM heartbeat");
    let earlier = beat();
    eventually(async || (beat() != earlier).then_some(())).await;
}

#[tokio::test]
#[ignore = "needs libfaketime: run scripts/test"]
async fn after_an_hour_back_play_and_signing_in_go_on_also_after_a_restart() {
    let mut server = serve();
    let ada = server.account("Ada").await;
    server.sign_in("Ada", "wrong guess").await.problem(401, "unauthenticated");
    set_clock(&server, -3600).await;
    server.sign_in("Ada", PASSWORD).await.created();
    computer_moves_and_clock_fires(&ada).await;
    let date = jiff::fmt::rfc2822::parse(ada.page("/healthz").await.header("date")).unwrap();
    assert!(jiff::Timestamp::now().as_second() - date.timestamp().as_second() > 3000, "{date}");
    set_clock(&server, -7200).await;
    server.restart();
    computer_moves_and_clock_fires(&ada).await;
}

#[tokio::test]
#[ignore = "needs libfaketime: run scripts/test"]
async fn after_a_day_forward_and_back_an_outage_still_costs_nothing() {
    let mut server = serve();
    let ada = server.guest("Ada").await;
    set_clock(&server, 86_400).await;
    has_beaten(&server).await;
    set_clock(&server, 0).await;
    let path = ada.create(with(tic_tac_toe("me", "local"), json!({"turn_seconds": 600}))).await;

    // No server runs for an hour.
    server.kill();
    std::fs::write(server.scratch.folder.path().join("offset"), "+3600").unwrap();
    server.restart();
    let deadline = millis(&ada.get(&path).await.ok()["deadline"]);
    let left = (deadline - jiff::Timestamp::now().as_millisecond()) / 1000 - 3600;
    assert!((500..=605).contains(&left), "{left} s are left");
    assert_eq!(ada.act(&path, place(0, 0)).await.ok()["status"], "playing");
}
