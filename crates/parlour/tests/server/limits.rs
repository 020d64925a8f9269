use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::harness::*;

/// Repeats a request until it is refused as too many, and says how many went through.
async fn allowed(request: impl AsyncFn(usize) -> Answer) -> usize {
    let mut answers = stream::iter(0..5000).map(|count| request(count)).buffered(8).enumerate();
    while let Some((count, answer)) = answers.next().await {
        if answer.status == 429 {
            answer.problem(429, "rate_limited");
            assert!(answer.header("retry-after").parse::<u32>().is_ok());
            return count;
        }
    }
    panic!("there is no limit");
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_named_proxy_on_sqlite() {
    let direct = Server::start();
    let client = direct.stranger();
    let claims = async |count: usize| {
        client
            .with("x-forwarded-for", &format!("192.0.2.{}", count % 250))
            .post("/guests", json!({}))
            .await
    };
    assert!(allowed(claims).await > 4 * 60);

    let proxied = Server::with(&["--trusted-proxy", "127.0.0.0/8"]);
    let client = proxied.stranger();
    let guess =
        async |from: String| client.with("x-forwarded-for", &from).get("/codes/BBBBB").await;
    assert!(
        allowed(async |count| guess(format!("192.0.2.{}, 198.51.100.7", count % 250)).await).await
            > 3 * 60
    );
    let with_port =
        allowed(async |count| guess(format!("198.51.100.9:{}", 1024 + count)).await).await;
    assert!(with_port > 3 * 60);
    guess("198.51.100.10:1024".to_owned()).await.problem(404, "not_found");
    guess("198.51.100.8".to_owned()).await.problem(404, "not_found");
}

#[tokio::test]
async fn a_player_has_a_limit_of_matches_and_an_address_of_sockets() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let path = ada.create(tic_tac_toe("me", "open")).await;
    let more = stream::iter(0..280).map(|_| ada.post("/matches", tic_tac_toe("me", "open")));
    assert_eq!(greed::count(&more.buffered(40).collect::<Vec<_>>().await, 201), 249);

    let mut sockets = Vec::new();
    for _ in 0..500 {
        sockets.push(ada.listen(&path).await.unwrap());
    }
    assert_eq!(ada.listen(&path).await.err(), Some(429));
    ada.get(&format!("{path}?after=1")).await.problem(429, "rate_limited");
    assert_eq!(server.stranger().listen(&path).await.err(), Some(429));
    server.guest("Classmate").await.listen(&path).await.unwrap();
    sockets.pop();
    eventually(async || ada.listen(&path).await.ok()).await;
}

#[tokio::test]
async fn a_slow_head_is_dropped_and_a_slow_body_is_refused_on_sqlite() {
    let server = Server::start();
    let dawdle = async |start: &str| {
        let (mut socket, mut heard) =
            (tokio::net::TcpStream::connect(&server.address).await.unwrap(), String::new());
        socket.write_all(start.as_bytes()).await.unwrap();
        let _ = socket.read_to_string(&mut heard).await;
        heard
    };
    let (head, body) = tokio::join!(
        dawdle("GET / HTTP/1.1\r\nHo"),
        dawdle("POST /api/v1/guests HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
    );
    assert!(
        !head.contains("200") && body.starts_with("HTTP/1.1 400") && body.contains("15 s"),
        "{body}"
    );
}

#[tokio::test]
async fn a_socket_that_is_not_read_holds_nobody_up_and_then_goes_on_from_the_latest_on_sqlite() {
    /// Twice what the kernel holds at both ends together.
    const FLOOD: usize = 768 << 10;
    /// The server hangs up on a socket that has taken nothing for so long.
    const SEND_TIMEOUT: Duration = Duration::from_secs(20);

    let server = Server::start();
    let puzzles = json!([{"answer": "Tea", "clue": "ж".repeat(300)}]);
    let party = Party::gather(&server, 8, 60, json!({"rounds": 1, "puzzles": puzzles})).await;
    party.direct("start").await;
    let change = async || party.direct("skip_turn").await["version"].take();
    for _ in 0..5 {
        let began = Instant::now();
        let mut stalled = party.host.listen_narrowly(&party.path).await;
        let mut lively = party.host.listen(&party.path).await.unwrap();
        let (mut latest, mut versions, mut bytes) = (json!(0), 0, 0);
        while bytes < FLOOD {
            latest = change().await;
            bytes += lively.until(|shown| shown["version"] == latest).await.to_string().len();
            versions += 1;
        }
        let mut heard = 0;
        let ending = loop {
            match stalled.hear().await {
                Ok(message) if message["match"]["version"] != latest => heard += 1,
                ending => break ending,
            }
        };
        // On a machine so slow, the server was right to hang up, and the attempt shows nothing.
        if ending.is_err() && began.elapsed() >= SEND_TIMEOUT {
            continue;
        }
        ending.expect("the socket stays open");
        assert!(heard < versions * 3 / 4, "{heard} of {versions} versions were kept for it");
        let next = change().await;
        assert_eq!(stalled.next("match").await["version"], next);
        return;
    }
    panic!("the socket was closed in every attempt");
}

#[tokio::test]
async fn an_owner_has_a_storage_quota() {
    let server = Server::start();
    let (ada, pack) =
        (server.guest("Ada").await, json!({"name": "P", "puzzles": [{"answer": "Tea"}]}));
    let all = stream::iter(0..220).map(|_| ada.post("/packs", pack.clone())).buffered(40);
    assert_eq!(greed::count(&all.collect::<Vec<_>>().await, 201), 200);
    server.scratch.run("DELETE FROM packs WHERE id > (SELECT MIN(id) FROM packs)");
    server.scratch.run("UPDATE packs SET bytes = 33554432");
    assert!(ada.post("/packs", pack.clone()).await.problem(413, "too_large").contains("32 MiB"));
    server.guest("Bob").await.post("/packs", pack).await.created();
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_disk_with_no_room_refuses_moves_loses_nothing_and_recovers_on_sqlite() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let mut server = Server::on(Scratch::sqlite().into(), &[]);
    let (ada, bob, path) = duel(&server).await;
    ada.act(&path, place(0, 0)).await.ok();
    let pid = Pid::from_child(&server.process);
    let leave_room = |bytes| {
        prlimit(Some(pid), Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap()
    };
    leave_room(Some(4096));
    assert!(bob.act(&path, place(1, 1)).await.problem(503, "busy").contains("disk is full"));
    assert_eq!(bob.get(&path).await.ok()["view"]["board"], json!(["X..", "...", "..."]));
    leave_room(None);
    bob.act(&path, place(2, 2)).await.ok();
    server.restart();
    assert_eq!(bob.get(&path).await.ok()["view"]["board"], json!(["X..", "...", "..O"]));
}
