use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn an_operator_adds_renames_bans_and_deletes_while_the_server_runs() {
    let server = Server::with(&["--no-sign-up"]);
    let players = |words: &[&str]| server.operate(&[&["players"], words].concat());
    let refusal =
        server.stranger().post("/players", json!({"name": "Eve", "password": PASSWORD})).await;
    assert!(refusal.problem(403, "forbidden").contains("no new accounts"));
    let enter = async |name, password: &str| {
        server
            .stranger()
            .with_token(server.sign_in(name, password).await.created()["token"].as_str().unwrap())
    };
    let (ada, lost) = (
        enter("Ada", &players(&["add", "Ada"]).unwrap()).await,
        enter("Rude", &players(&["add", "Rude"]).unwrap()).await,
    );
    let password = players(&["reset-password", "rude"]).unwrap();
    lost.get("/me").await.problem(401, "unauthenticated");
    let bob = enter("Rude", &password).await;

    let path = meet(&ada, &bob).await;
    play([&ada, &bob], &path, &X_WINS[..2]).await;
    let mut socket = ada.listen(&path).await.unwrap();
    assert!(players(&["rename", "Rude", "ada"]).unwrap_err().contains("taken"));
    players(&["rename", "Rude", "Bob"]).unwrap();
    players(&["ban", "Bob"]).unwrap();
    let ended = socket.until(|shown| shown["status"] == "finished").await;
    assert_eq!(
        (&ended["seats"][1]["name"], &ended["result"]["places"]),
        (&json!("Bob"), &json!([1, 2]))
    );
    bob.get("/me").await.problem(401, "unauthenticated");
    server.sign_in("Bob", &password).await.problem(403, "forbidden");
    let ranked = async || each(&ada.get("/rankings?game=tic-tac-toe").await.ok(), "name");
    assert_eq!(ranked().await, json!(["Ada"]));
    players(&["unban", "Bob"]).unwrap();
    assert_eq!(ranked().await, json!(["Ada", "Bob"]));

    let guest = server.guest("Eve").await;
    players(&["delete", guest.get("/me").await.ok()["id"].as_str().unwrap()]).unwrap();
    guest.get("/me").await.problem(401, "unauthenticated");
    assert_eq!(players(&["delete", "Eve"]).unwrap_err(), "parlour: No player is called Eve.");
}

#[tokio::test]
async fn metrics_count_moves_and_sockets_on_their_own_address() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0"]);
    let (ada, bob, path) = duel(&server).await;
    let _socket = ada.listen(&path).await.unwrap();
    play([&ada, &bob], &path, X_WINS).await;
    let metrics = Client::new(server.told("metrics are at ")).page("").await.text;
    for line in [
        "parlour_moves_total{game=\"tic-tac-toe\"} 5",
        "parlour_move_seconds_count 5",
        "parlour_sockets 1",
        "parlour_queue_length{queue=\"thinking\"} 0",
        "parlour_mail_waiting 0",
    ] {
        assert!(metrics.lines().any(|one| one == line), "{line} in {metrics}");
    }
    assert_eq!(ada.page("/metrics").await.status, 404);
}

#[tokio::test]
async fn the_log_is_structured_and_holds_no_secret() {
    let server = Server::with(&["--log-format", "json", "--log-level", "trace"]);
    let account =
        json!({"name": "Ada", "password": "secret password", "email": "secret@example.org"});
    let ada = server.sign_up(account.clone()).await;
    ada.post("/players", account).await.problem(409, "name_taken");
    server.sign_in("Ada", "secret guess").await.problem(401, "unauthenticated");
    server.stranger().with_token("secret").get("/me").await.problem(401, "unauthenticated");
    let options = json!({"rounds": 1, "puzzles": [{"answer": "Secret"}]});
    let path = ada.create(json!({"game": "wheel", "seats": [{"kind": "me"}, {"kind": "local"}], "options": options})).await;
    server.scratch.run("UPDATE matches SET state = '{\"deck\": \"Secret\"}'");
    ada.get(&path).await.problem(500, "internal");
    let lines: Vec<Value> =
        server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        lines.iter().any(|line| line["status"] == 409)
            && lines.iter().any(|line| line["level"] == "ERROR")
    );
    assert!(!server.log().to_lowercase().contains("secret"));
}
