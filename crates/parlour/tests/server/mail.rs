//! Mail, in real SMTP conversations. The outbox is emptied in order, so a mail that should not have
//! been sent shows up in place of the next one expected.

use std::sync::Arc;

use serde_json::json;

use crate::harness::smtp::{Mood, Security, Smtp};
use crate::harness::*;

pub const SITE: &str = "https://games.example.org";

pub fn serve(smtp: &Smtp, url: &str, more: &[&str]) -> Server {
    let (scratch, url) = (Scratch::new(), url.replace("HOST", &smtp.address.to_string()));
    std::fs::write(scratch.folder.path().join("trusted.pem"), &smtp.certificate).unwrap();
    // Half a day away, so that no reminder falls into a test.
    let later = (jiff::Timestamp::now() + std::time::Duration::from_secs(43_200))
        .strftime("%H:%M")
        .to_string();
    let options = [
        "--smtp",
        &url,
        "--mail-from",
        "parlour@example.org",
        "--turn-mail-delay",
        "0s",
        "--public-url",
        SITE,
        "--reminder-time",
        &later,
    ];
    Server::on(Arc::new(scratch), &[&options, more].concat())
}

pub async fn with_address(server: &Server, name: &str, email: &str) -> Client {
    server.sign_up(json!({"name": name, "password": PASSWORD, "email": email})).await
}

pub async fn has_empty_outbox(server: &Server) {
    eventually(async || server.scratch.run("SELECT topic FROM outbox").is_empty().then_some(()))
        .await;
}

/// Every letter has been looked at. One to someone who is watching stays, for later.
async fn has_nothing_due(server: &Server) {
    let sql = "SELECT topic FROM outbox WHERE attempts > 0 OR due_at = created_at";
    eventually(async || server.scratch.run(sql).is_empty().then_some(())).await;
}

#[tokio::test]
async fn two_accounts_play_by_invitation_and_get_the_right_mails_and_no_others() {
    let smtp = Smtp::start(Security::Plain).await;
    let mut server = serve(&smtp, "smtp://HOST", &[]);
    let mut players = Vec::new();
    for (name, email) in [("Ada <b>\"é\" Bcc: x", "ada@example.org"), ("Bob", "bob@example.org")] {
        let player = with_address(&server, name, email).await.with("host", "evil.example");
        let confirmation = smtp.next().await;
        assert_eq!(confirmation.to, email);
        let link = confirmation.link(SITE);
        assert_eq!(server.stranger().page(&link).await.status, 200);
        assert_eq!(
            player.get("/me").await.ok()["email_confirmed"],
            false,
            "a scanner confirms nothing"
        );
        server.stranger().send("POST", &link, "").await.ok();
        players.push(player);
    }
    let [ada, bob] = &players[..] else { unreachable!() };

    let path = ada.create(invitation("bob")).await;
    let invited = smtp.next().await;
    assert_eq!(invited.subject(), "Invitation: Tic-tac-toe with Ada <b>\"é\" Bcc: x");
    assert_eq!(
        (&*invited.to, invited.link(SITE)),
        ("bob@example.org", path.replace("/matches", "/m"))
    );
    bob.post(&format!("{path}/join"), json!({})).await.ok();
    let first = smtp.next().await;
    assert_eq!(
        (first.to.as_str(), first.link(SITE)),
        ("ada@example.org", path.replace("/matches", "/m"))
    );

    smtp.set(Mood::Down);
    let tried = smtp.connections();
    ada.act(&path, place(0, 0)).await.ok();
    eventually(async || server.log().contains("tried again").then_some(())).await;
    eventually(async || (smtp.connections() > tried + 1).then_some(())).await;
    server.terminate();
    server.process.wait().unwrap();
    smtp.set(Mood::Willing);
    server.restart();
    let second = smtp.next().await;
    assert_eq!(second.subject(), "Your turn: Tic-tac-toe with Ada <b>\"é\" Bcc: x");
    assert!(second.to == "bob@example.org" && second.body().contains("X . .\n. . .\n. . ."));
    assert!(second.parsed().bcc().is_none() && !second.raw.contains("text/html"));

    // Ada watches, and Bob unsubscribes with one click.
    let mut watching = ada.listen(&path).await.unwrap();
    watching.next("match").await;
    let headers = second.parsed();
    assert_eq!(
        headers.header_raw("List-Unsubscribe-Post").unwrap().trim(),
        "List-Unsubscribe=One-Click"
    );
    let link = headers
        .header_raw("List-Unsubscribe")
        .unwrap()
        .trim()
        .trim_matches(['<', '>'])
        .strip_prefix(SITE)
        .unwrap();
    server.stranger().page(link).await;
    assert_eq!(bob.get("/me").await.ok()["subscribed"], true, "a scanner changes nothing");
    server.stranger().send("POST", link, "List-Unsubscribe=One-Click").await.ok();
    for (player, &(row, col)) in [bob, ada].into_iter().cycle().zip(&X_WINS[1..]) {
        player.act(&path, place(row, col)).await.ok();
        has_nothing_due(&server).await;
    }

    server.stranger().post("/password-resets", json!({"email": "BOB@example.org"})).await.done();
    let reset = smtp.next().await;
    assert_eq!(reset.subject(), "Reset your Parlour password");
    let route = reset.link(SITE).replace("/reset", "/password-resets");
    server
        .stranger()
        .post(&route, json!({"password": "short"}))
        .await
        .problem(400, "invalid_request");
    server.stranger().post(&route, json!({"password": "battery staple"})).await.created();
    server
        .stranger()
        .post(&route, json!({"password": "once more, please"}))
        .await
        .problem(404, "not_found");
    bob.get("/me").await.problem(401, "unauthenticated");
    server.sign_in("bob", "battery staple").await.created();
    assert!(!server.log().contains("example.org"));
}

#[tokio::test]
async fn mail_goes_over_starttls_and_implicit_tls_with_credentials_on_sqlite() {
    for (security, url) in [
        (Security::StartTls, "smtp://post:p%40ss@HOST?tls=required"),
        (Security::Tls, "smtps://post:p%40ss@HOST"),
    ] {
        let smtp = Smtp::start(security).await;
        let server = serve(&smtp, url, &[]);
        with_address(&server, "Ada", "ada@example.org").await;
        let sent = smtp.next().await;
        assert_eq!((sent.is_encrypted, sent.credentials.as_str()), (true, "AHBvc3QAcEBzcw=="));
    }
}

#[tokio::test]
async fn a_refusal_for_good_is_logged_without_the_address_and_a_silent_server_holds_up_no_move() {
    let smtp = Smtp::start(Security::Plain).await;
    let server = serve(&smtp, "smtp://HOST", &["--trust-addresses"]);
    let (ada, bob) = (
        with_address(&server, "Ada", "ada@example.org").await,
        with_address(&server, "Bob", "bob@example.org").await,
    );
    smtp.set(Mood::Refusing("RCPT", "550 no mail for"));
    let path = meet(&ada, &bob).await;
    has_empty_outbox(&server).await;
    assert!(
        server.log().contains("refused for good") && !server.log().contains("ada@"),
        "{}",
        server.log()
    );

    smtp.set(Mood::Silent);
    ada.act(&path, place(2, 2)).await.ok();
    eventually(async || (smtp.connections() == 2).then_some(())).await;
    assert_eq!(play([&bob, &ada], &path, X_WINS).await["status"], "finished");
    assert_eq!(smtp.connections(), 2, "it is still waiting for the greeting");
}

#[tokio::test]
async fn without_a_mail_server_nothing_promises_mail_on_sqlite() {
    let server = Server::start();
    with_address(&server, "Ada", "ada@example.org").await;
    assert_eq!(server.stranger().get("/server").await.ok()["mail"], false);
    let refusal = server.stranger().post("/password-resets", json!({"name": "Ada"})).await;
    assert!(refusal.problem(403, "forbidden").contains("sends no mail"));
    assert!(server.scratch.run("SELECT topic FROM outbox").is_empty());
}

#[tokio::test]
async fn a_turn_that_fell_due_while_the_match_was_open_is_mailed_once_it_is_closed() {
    let smtp = Smtp::start(Security::Plain).await;
    let server = serve(&smtp, "smtp://HOST", &["--trust-addresses"]);
    let (ada, bob) =
        (server.guest("Ada").await, with_address(&server, "Bob", "bob@example.org").await);
    let path = meet(&ada, &bob).await;
    let watching = bob.listen(&path).await.unwrap();
    ada.act(&path, place(0, 0)).await.ok();
    has_nothing_due(&server).await;
    assert_eq!(smtp.connections(), 0);
    drop(watching);
    assert!(smtp.next().await.subject().starts_with("Your turn"));
}

#[tokio::test]
async fn nobody_is_told_of_a_confirmation_that_was_not_sent() {
    let smtp = Smtp::start(Security::Plain).await;
    let server = serve(&smtp, "smtp://HOST", &[]);
    let ada = with_address(&server, "Ada", "home@example.org").await;
    let link = smtp.next().await.link(SITE);
    has_empty_outbox(&server).await;
    let bob = with_address(&server, "Bob", "home@example.org").await;
    let profile = bob.get("/me").await.ok();
    assert!(profile["confirmation_sent"] == false && profile["confirmation_due"].is_string());
    assert!(bob.ask("/me", "confirmation").await.problem(429, "rate_limited").contains("24 h"));

    let move_to = async |email| {
        ada.call("PATCH", "/me", json!({"email": email, "password": PASSWORD})).await.ok()
    };
    move_to("work@example.org").await;
    let other = smtp.next().await;
    assert_eq!(other.to, "work@example.org");
    server.stranger().send("POST", &link, "").await.problem(404, "not_found");
    assert_eq!(move_to("home@example.org").await["confirmation_sent"], true);
    server.stranger().send("POST", &other.link(SITE), "").await.problem(404, "not_found");
    server.stranger().send("POST", &link, "").await.ok();
    assert_eq!(ada.get("/me").await.ok()["email_confirmed"], true);
    assert_eq!(bob.get("/me").await.ok()["email_confirmed"], false);
}

#[tokio::test]
async fn mail_that_was_turned_off_stays_off_at_a_new_address() {
    let server = Server::start();
    let ada = with_address(&server, "Ada", "ada@example.org").await;
    for wanted in [false, true] {
        ada.call("PATCH", "/me", json!({"subscribed": wanted})).await.ok();
        for email in [json!("new@example.org"), json!(null), json!("ada@example.org")] {
            let change = json!({"email": email, "password": PASSWORD});
            let subscribed = ada.call("PATCH", "/me", change).await.ok()["subscribed"].take();
            assert_eq!(subscribed, wanted && !email.is_null());
        }
    }
}
