use futures_util::future::join_all;
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_name_is_taken_once_whatever_its_case_or_form_and_a_guest_with_it_stays_a_guest() {
    let server = Server::start();
    let (stranger, guest) = (server.stranger(), server.guest("Zoë").await);
    let twins = [
        ("Zoë", &stranger),
        ("ZOE\u{308}", &guest),
        ("ｚｏë", &stranger),
        ("Zo\u{200B}ë", &stranger),
    ];
    let answers = join_all(twins.map(|(name, sender)| {
        sender.post("/players", json!({"name": name, "password": PASSWORD}))
    }))
    .await;
    let (made, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 201);
    assert_eq!((made.len(), &made[0].created()["player"]["guest"]), (1, &json!(false)));
    refused.iter().for_each(|answer| drop(answer.problem(409, "name_taken")));

    let namesake = server.guest("Zoë").await;
    let shown = namesake.post("/matches", tic_tac_toe("me", "open")).await.created();
    assert_eq!(shown["seats"][0]["player"]["guest"], true);
    assert!(
        server.scratch.run("SELECT password FROM players WHERE kind = 'account'")[0]
            .starts_with("$argon2id$")
    );
    for bad in [
        json!({"name": "Al", "password": "seven77"}),
        json!({"name": "..", "password": PASSWORD}),
        json!({"name": "Al", "password": PASSWORD, "email": "al"}),
    ] {
        stranger.post("/players", bad).await.problem(400, "invalid_request");
    }
}

#[tokio::test]
async fn a_guest_who_signs_up_keeps_their_matches() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    play([&ada, &bob], &path, X_WINS).await;
    ada.post("/players", json!({"name": "Lovelace", "password": PASSWORD})).await.created();
    let again = server.stranger().with_token(
        server.sign_in("lovelace", PASSWORD).await.created()["token"].as_str().unwrap(),
    );
    assert_eq!(again.get("/matches").await.ok()["items"][0]["seats"][0]["name"], "Lovelace");
    assert_eq!(each(&again.get("/players/Lovelace/scores").await.ok(), "result"), json!(["win"]));
}

#[tokio::test]
async fn failed_sign_ins_are_limited_and_good_ones_are_not() {
    let server = Server::start();
    server.account("Ada").await;
    server.account("Bob").await;
    for _ in 0..11 {
        server.sign_in("Ada", PASSWORD).await.created();
    }
    let guesses = join_all((0..14).map(|_| server.sign_in("ADA", "a wrong guess"))).await;
    assert_eq!(guesses.iter().filter(|answer| answer.status == 401).count(), 10);
    let refusal = server.sign_in("Ada", PASSWORD).await;
    refusal.problem(429, "rate_limited");
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() <= 61);
    server.sign_in("Bob", PASSWORD).await.created();
}

#[tokio::test]
async fn a_new_password_ends_other_sessions_and_a_revoked_token_cannot_move_on_an_open_socket() {
    let server = Server::start();
    let ada = server.account("Ada").await;
    let phone = server
        .stranger()
        .with_token(server.sign_in("Ada", PASSWORD).await.created()["token"].as_str().unwrap());
    let made = ada.post("/me/tokens", json!({"label": "My bot"})).await.created();
    let bot = server.stranger().with_token(made["token"].as_str().unwrap());
    assert_eq!(each(&ada.get("/me/tokens").await.ok(), "token"), json!([null]));

    let change = |password| json!({"password": password, "new_password": "battery staple"});
    ada.post("/me/password", change("a wrong guess")).await.problem(403, "forbidden");
    ada.post("/me/password", change(PASSWORD)).await.done();
    phone.get("/me").await.problem(401, "unauthenticated");
    server.sign_in("Ada", PASSWORD).await.problem(401, "unauthenticated");

    let mut socket = bot.listen(&bot.create(tic_tac_toe("me", "local")).await).await.unwrap();
    socket.next("match").await;
    ada.call("DELETE", &format!("/me/tokens/{}", made["id"].as_str().unwrap()), json!({}))
        .await
        .done();
    socket.send(json!({"action": place(0, 0)})).await;
    assert_eq!(socket.next("problem").await["code"], "unauthenticated");
    ada.call("DELETE", "/sessions/current", json!({})).await.done();
    ada.get("/me").await.problem(401, "unauthenticated");
}

#[tokio::test]
async fn an_address_is_its_owners_alone_and_changing_it_takes_the_password() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    ada.call("PATCH", "/me", json!({"email": "secret@example.org"}))
        .await
        .problem(400, "invalid_request");
    let change =
        json!({"email": "secret@example.org", "screen_name": "Countess", "password": PASSWORD});
    assert_eq!(ada.call("PATCH", "/me", change).await.ok()["email"], "secret@example.org");
    let path = meet(&ada, &bob).await;
    play([&ada, &bob], &path, X_WINS).await;
    for route in
        [&path, "/players/ada", "/players/ada/scores", "/rankings?game=tic-tac-toe", "/me/export"]
    {
        assert!(!bob.get(route).await.ok().to_string().contains("secret"), "{route}");
    }
    assert_eq!(bob.get("/players/ada").await.ok()["screen_name"], "Countess");

    let data = ada.get("/me/export").await.ok();
    assert_eq!(data["profile"]["email"], "secret@example.org");
    assert_eq!(
        (each(&data["scores"], "result"), data["matches"][0]["history"].as_array().unwrap().len()),
        (json!(["win"]), 7)
    );
    assert!(!data.to_string().contains("argon2"));
}

#[tokio::test]
async fn a_deleted_account_resigns_and_leaves_its_opponents_their_history() {
    let server = Server::start();
    let ada = server
        .sign_up(json!({"name": "Ada", "password": PASSWORD, "email": "ada@example.org"}))
        .await;
    let bob = server.account("Bob").await;
    let finished = meet(&ada, &bob).await;
    play([&ada, &bob], &finished, X_WINS).await;
    meet(&ada, &bob).await;
    ada.call("DELETE", "/me", json!({"password": "a wrong guess"})).await.problem(403, "forbidden");
    ada.call("DELETE", "/me", json!({"password": PASSWORD})).await.done();

    ada.get("/me").await.problem(401, "unauthenticated");
    let scores = bob.get("/players/Bob/scores").await.ok();
    assert_eq!(each(&scores, "reason"), json!(["resignation", "line"]));
    assert_eq!(scores["items"][1]["opponents"][0]["name"], "Deleted player");
    assert_eq!(bob.get(&finished).await.ok()["seats"][0]["name"], "Deleted player");
    assert_eq!(each(&bob.get("/rankings?game=tic-tac-toe").await.ok(), "name"), json!(["Bob"]));
    assert!(server.scratch.run("SELECT address FROM mailboxes").is_empty());
    server.account("Ada").await;
}

#[tokio::test]
async fn a_class_signs_in_to_one_account_at_once_and_wrong_guesses_at_once_are_still_counted() {
    let server = Server::start();
    server.account("Class").await;
    let thirty =
        async |password| join_all((0..30).map(|_| server.sign_in("Class", password))).await;
    assert_eq!(greed::count(&thirty(PASSWORD).await, 201), 30);
    let wrong = thirty("wrong guess").await;
    assert_eq!((greed::count(&wrong, 401), greed::count(&wrong, 429)), (10, 20));
}

#[tokio::test]
async fn a_new_password_revokes_the_programs_tokens_if_asked_to() {
    let server = Server::start();
    let ada = server.account("Ada").await;
    let made = ada.post("/me/tokens", json!({"label": "Bot"})).await.created();
    let bot = server.stranger().with_token(made["token"].as_str().unwrap());
    for (revoke, status) in [(false, 200), (true, 401)] {
        let change =
            json!({"password": PASSWORD, "new_password": PASSWORD, "revoke_tokens": revoke});
        ada.post("/me/password", change).await.done();
        assert_eq!((bot.get("/me").await.status, ada.get("/me").await.status), (status, 200));
    }
}
