//! One guest asks for all that they can, and the others play on. `benches/crowding.rs` has the times
//! and the memory.

use futures_util::future::join_all;
use serde_json::json;

use crate::harness::greed::{self, count};
use crate::harness::*;

#[tokio::test]
async fn downloads_that_nobody_reads_are_limited_and_then_cut_off_on_sqlite() {
    let server = Server::on(Scratch::sqlite().into(), &[]);
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let made = ada.post("/packs", greed::pack(6000)).await.created();
    let pack = format!("/packs/{}", made["id"].as_str().unwrap());
    let mut stalled = Vec::new();
    for path in [format!("{pack}/export.csv"), pack, "/me/export".to_owned()] {
        stalled.extend(greed::unread(&ada, &path, 12).await);
    }
    let statuses = Vec::from_iter(stalled.iter().map(|&(status, _)| status));
    assert_eq!(statuses.iter().filter(|&&status| status == 429).count(), 4, "{statuses:?}");
    bob.get("/me/export").await.ok();

    let whole =
        eventually(async || Some(ada.get("/me/export").await).filter(|it| it.status == 200));
    assert_eq!(whole.await.ok()["packs"][0]["puzzles"].as_array().unwrap().len(), 6000);
    eventually(async || {
        let again = greed::unread(&ada, "/me/export", 32).await;
        again.iter().all(|&(status, _)| status == 200).then_some(())
    })
    .await;
    for (_, raw) in stalled.into_iter().filter(|&(status, _)| status == 200) {
        assert!(!raw.completes().await);
    }
}

#[tokio::test]
async fn a_download_is_read_from_the_database_as_it_goes_and_never_mixes_two_versions() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let made = ada.post("/packs", greed::pack(6000)).await.created();
    let pack = format!("/packs/{}", made["id"].as_str().unwrap());
    for (change, is_completed) in [(None, true), (Some(json!({"name": "New"})), false)] {
        let (_, download) = greed::unread(&ada, &pack, 1).await.remove(0);
        if let Some(change) = change {
            ada.call("PATCH", &pack, change).await.ok();
        }
        assert_eq!(download.completes().await, is_completed);
    }
}

#[tokio::test]
async fn long_answers_of_any_route_are_limited_while_they_are_unread_on_sqlite() {
    let server = Server::on(Scratch::sqlite().into(), &[]);
    let ada = server.guest("Ada").await;
    let wheel =
        json!({"rounds": 1, "puzzles": [{"answer": "Tea ".repeat(20), "clue": "ж".repeat(300)}]});
    let seats = [vec![json!({"kind": "me"})], vec![json!({"kind": "local"}); 7]].concat();
    greed::create_many(&ada, &json!({"game": "wheel", "seats": seats, "options": wheel}), 200)
        .await;
    let size = ada.get("/matches?limit=200").await.text.len();
    // Packs fill 15 of the share's 16 MiB. Lists are slow to make, and on a busy machine the first
    // would be cut off as unread before the last was ready.
    let made = ada.post("/packs", greed::pack(6000)).await.created();
    let _packs = greed::unread(&ada, &format!("/packs/{}", made["id"].as_str().unwrap()), 30).await;
    let stalled = greed::unread(&ada, "/matches?limit=200", (1 << 20) / size + 3).await;
    assert_eq!(stalled.iter().filter(|&&(status, _)| status == 429).count(), 3, "of {size} bytes");
    ada.get("/matches?limit=5").await.ok();
}

#[tokio::test]
async fn a_flood_of_lists_is_refused_before_they_are_read_on_sqlite() {
    let server = Server::on(Scratch::sqlite().into(), &[]);
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let history = format!("{}/history?limit=200", greed::long_match(&ada, 140).await);
    let flood = async {
        let answers = join_all((0..400).map(|_| ada.get(&history))).await;
        let refusal = answers.iter().find(|answer| answer.status != 200).expect("a refusal");
        assert!(refusal.problem(429, "rate_limited").contains("lists"));
        assert!(count(&answers, 200) >= 128);
    };
    tokio::join!(flood, async { bob.get(&history).await.ok() });
}

#[tokio::test]
async fn a_large_upload_is_refused_before_it_is_read_and_small_ones_go_on_on_sqlite() {
    let server = Server::start();
    let mut held = Vec::new();
    let announce = async |guest: &Client, path| {
        let headers = ["content-length: 9437184", "expect: 100-continue"];
        let mut raw = guest.begin("POST", path, &headers).await;
        (raw.status().await, raw)
    };
    let is_refused = async |guest: &Client, status| {
        assert_eq!(greed::import(guest, &" ".repeat(9 << 20)).await, status);
    };
    for name in ["Ada", "Bob", "Cy"] {
        let guest = server.guest(name).await;
        held.extend([announce(&guest, "/imports").await, announce(&guest, "/packs").await]);
        is_refused(&guest, 429).await;
    }
    assert!(held.iter().all(|&(status, _)| status == 100));

    let di = server.guest("Di").await;
    is_refused(&di, 503).await;
    di.post("/packs", greed::pack(1)).await.created();
    assert_eq!(greed::import(&di, &greed::file(1000)).await, 200);
    held.clear();
    let large = format!("Tea{}", " ".repeat(2 << 20));
    eventually(async || (greed::import(&di, &large).await == 200).then_some(())).await;
}

#[tokio::test]
async fn matches_between_computers_are_capped_and_never_in_a_persons_queue() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0"]);
    let (ada, request) = (server.guest("Ada").await, greed::between_computers("ultimate"));
    let answers = greed::create_many(&ada, &request, 30).await;
    assert_eq!((count(&answers, 201), count(&answers, 429)), (5, 25));
    assert_eq!(
        ada.post("/matches", request.clone()).await.reason(429),
        "too_many_computer_matches"
    );
    eventually(async || (server.queue_length("computer_matches").await > 0).then_some(())).await;
    assert_eq!(server.queue_length("thinking").await, 0);

    let own = ada.create(tic_tac_toe("computer", "me")).await;
    assert_eq!(ada.get(&format!("{own}?after=1")).await.ok()["to_act"], json!([1]));
    let one = answers.iter().find(|answer| answer.status == 201).unwrap().created();
    ada.ask(&path_of(&one), "cancel").await.ok();
    ada.create(request).await;
}

#[tokio::test]
async fn a_player_has_sixteen_sockets_for_all_of_their_matches_on_sqlite() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let sockets = join_all((0..20).map(|_| ada.listen("/me"))).await;
    assert_eq!(Vec::from_iter(sockets.iter().filter_map(|it| it.as_ref().err())), [&429; 4]);
    bob.listen("/me").await.unwrap();
}

#[tokio::test]
async fn the_lobby_shows_three_of_each_players_matches() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let friends = ada.create(greed::listed()).await;
    assert_eq!(count(&greed::create_many(&bob, &greed::listed(), 60).await, 201), 60);
    for _ in 0..2 {
        let lobby = ada.get("/lobby").await.ok()["items"].take();
        let paths = Vec::from_iter(lobby.as_array().unwrap().iter().map(path_of));
        assert!(paths.len() == 4 && paths.contains(&friends), "{paths:?}");
        ada.ask(paths.iter().find(|path| **path != friends).unwrap(), "join").await.ok();
    }
}

#[tokio::test]
async fn one_childs_wrong_codes_lock_only_that_child_out_and_many_guests_guess_no_faster_on_sqlite()
{
    let server = Server::start();
    let (child, classmate) = (server.guest("Child").await, server.guest("Classmate").await);
    let shown = classmate.post("/matches", tic_tac_toe("me", "open")).await.created();
    let right = format!("/codes/{}", shown["code"].as_str().unwrap());
    assert!(count(&greed::wrong_codes(&child, 220).await, 404) < 25);
    server.stranger().get(&right).await.ok();
    assert!(count(&greed::wrong_codes(&server.stranger(), 250).await, 429) > 0);
    assert_eq!(count(&join_all((0..30).map(|_| classmate.get(&right))).await, 200), 30);

    let mut guesses = 0;
    for _ in 0..30 {
        guesses += count(&greed::wrong_codes(&server.guest("Mask").await, 15).await, 404);
    }
    assert!(guesses < 250, "{guesses} of 450");
}

#[cfg(unix)]
#[tokio::test]
async fn with_256_file_descriptors_a_socket_too_many_is_refused_and_play_goes_on() {
    let server = Server::set_up(Scratch::new().into(), &[], |command| {
        *command = after_shell("ulimit -n 256", command);
    });
    let (ada, bob, path) = duel(&server).await;
    let (mut sockets, patience) = (Vec::new(), std::time::Duration::from_secs(30));
    let refusal = loop {
        match tokio::time::timeout(patience, ada.listen(&path)).await.expect("it is left hanging") {
            Ok(socket) => sockets.push(socket),
            Err(status) => break status,
        }
    };
    assert_eq!(refusal, 503);
    let mut own = bob.listen(&path).await.unwrap();
    ada.act(&path, place(0, 0)).await.ok();
    own.until(|shown| shown["to_act"] == json!([1])).await;

    let mut idle = join_all((0..300).map(|_| ada.connect())).await;
    assert_eq!(idle.last_mut().unwrap().status().await, 503);
    own.send(json!({"action": place(1, 1)})).await;
    own.until(|shown| shown["to_act"] == json!([0])).await;
    drop(idle);
    eventually(async || {
        ada.try_send("GET", "/readyz", "").await.ok().filter(|it| it.status == 200)
    })
    .await;
    assert!(!server.log().contains("cannot accept"));
}
