//! What a real server does too seldom to wait for, and what only another version of it would say.

use std::sync::{Arc, Mutex};

use axum::extract::{Query, RawQuery};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use crate::harness::{Server, tic_tac_toe};
use crate::joining::join;
use crate::player::*;

const PATH: &str = "/matches/one";

async fn serve(routes: Router) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let base = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(
        axum::serve(listener, Router::new().nest("/api/v1/matches", routes)).into_future(),
    );
    base
}

/// It is Bob's turn at version 1, and he has won at any later one.
fn at(version: i64) -> Value {
    let status = if version == 1 { "playing" } else { "finished" };
    json!({
        "id": "one", "game": "tic-tac-toe", "version": version, "status": status,
        "seats": [{"name": "Ada"}, {"name": "Bob"}], "your_seats": [1], "to_act": [1],
        "legal_actions": [], "view": {"goal": {"line": 3}, "board": ["X..", "...", "..."], "lines": []}, "notices": [],
        "result": (version > 1).then(|| json!({"places": [2, 1], "reason": "forfeit"})),
    })
}

/// Answers a plain GET with `first`, and a long poll with `then`, or never.
fn showing(first: Value, then: Option<Value>) -> Router {
    let show = async move |RawQuery(query): RawQuery| match (query, then) {
        (None, _) => Json(first),
        (_, Some(then)) => Json(then),
        _ => std::future::pending().await,
    };
    Router::new().route("/one", get(show))
}

#[tokio::test(flavor = "multi_thread")]
async fn control_characters_in_a_name_never_reach_the_terminal() {
    let mut finished = at(2);
    finished["seats"][1]["name"] = json!("\x1b[2J\x07\u{9b}\u{202e}Eve");
    let mut command = join(&serve(showing(finished, None)).await, PATH);
    command.env("NO_COLOR", "1");
    let text = Player::on_terminal(command).sees("Eve wins").types("n\n").leaves();
    assert!(
        !text.contains("\x1b[2J") && !text.contains(['\x07', '\u{9b}', '\u{202e}']),
        "{text:?}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_failure_while_someone_types_restores_the_terminal() {
    let deletion = Arc::new(tokio::sync::Notify::new());
    let deleted = deletion.clone();
    let show = async move |RawQuery(query): RawQuery| {
        if query.is_none() {
            return (StatusCode::OK, Json(at(1)));
        }
        deleted.notified().await;
        (StatusCode::NOT_FOUND, Json(json!({"code": "not_found", "detail": "It is gone."})))
    };
    let base = serve(Router::new().route("/one", get(show))).await;
    let mut bob = Player::on_terminal(join(&base, PATH));
    bob.sees("choose a cell").types("hel").sees("> hel");
    deletion.notify_one();
    assert_eq!(bob.sees("It is gone").ends().code(), Some(1));
    assert!(bob.has_usual_modes());
}

#[tokio::test(flavor = "multi_thread")]
async fn missed_steps_are_told_in_order_and_unknown_notices_are_passed_over() {
    let history = async |Query(query): Query<Value>| {
        let version = query["after"].as_str().unwrap().parse::<i64>().unwrap() + 1;
        let placed = json!({"type": "placed", "seat": 0, "row": 0, "col": version - 2});
        let notices = json!([{"type": "confetti", "seat": 0}, placed]);
        Json(json!({"items": [{"version": version, "notices": notices, "view": {}}]}))
    };
    let base = serve(showing(at(1), Some(at(5))).route("/one/history", get(history))).await;
    let mut bob = Player::on_pipes(join(&base, PATH));
    bob.sees("Ada played 1.\nAda played 2.\nAda played 3.\nBob wins").leaves();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_is_repeated_with_its_version_and_key_until_it_is_answered() {
    let sent = Arc::new(Mutex::new(Vec::new()));
    let log = sent.clone();
    let act = async move |headers: HeaderMap, Json(body): Json<Value>| {
        let mut log = log.lock().unwrap();
        log.push((headers["idempotency-key"].clone(), body["version"].clone()));
        if log.len() == 1 { Err(StatusCode::BAD_GATEWAY) } else { Ok(Json(at(2))) }
    };
    let base = serve(showing(at(1), None).route("/one/actions", post(act))).await;
    Player::on_pipes(join(&base, PATH)).types("5\n").sees("Reconnecting").sees("Bob wins").leaves();
    let sent = sent.lock().unwrap();
    assert_eq!((&sent[0], &sent[0].1), (&sent[1], &json!(1)));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unknown_phase_of_the_wheel_is_drawn_and_its_actions_are_offered() {
    let mut wheel = at(1);
    wheel["game"] = json!("wheel");
    wheel["legal_actions"] = json!([{"type": "ring_bell"}]);
    wheel["view"] = json!({
        "phase": "lightning", "round": 1, "rounds": 1, "category": "Thing", "direction": "rtl",
        "tiles": [["א", "_"]], "round_scores": [0, 0], "banked": [0, 0], "out": [],
    });
    let mut bob = Player::on_pipes(join(&serve(showing(wheel, None)).await, PATH));
    bob.sees("| _ א\u{200E} |").sees("Bob, ring bell:").leaves();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_link_may_be_https_if_its_certificate_is_trusted() {
    let server = Server::start();
    let path = server.guest("Ada").await.create(tic_tac_toe("open", "me")).await;
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der()).into();
    #[expect(deprecated, reason = "there is only one provider to choose from")]
    let config = ServerConfig::builder().with_no_client_auth();
    let config = config.with_single_cert(vec![made.cert.der().clone()], key).unwrap();
    let proxy = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let base = format!("https://{}", proxy.local_addr().unwrap());
    tokio::spawn(forward(proxy, Arc::new(config).into(), server.address.clone()));

    assert!(complaint(join(&base, &path)).contains("certificate"));
    let trusted = server.scratch.folder.path().join("proxy.pem");
    std::fs::write(&trusted, made.cert.pem()).unwrap();
    let mut command = join(&base, &path);
    command.env("SSL_CERT_FILE", trusted);
    Player::on_pipes(command).types("5\n").sees("Bob played 5");
}

async fn forward(proxy: TcpListener, tls: TlsAcceptor, address: String) {
    while let Ok((stream, _)) = proxy.accept().await {
        let Ok(mut outer) = tls.accept(stream).await else { continue };
        let mut inner = TcpStream::connect(&address).await.unwrap();
        tokio::spawn(async move { tokio::io::copy_bidirectional(&mut outer, &mut inner).await });
    }
}
