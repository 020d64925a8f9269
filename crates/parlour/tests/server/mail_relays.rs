//! What real mail servers expect, and how they refuse.

use serde_json::json;

use crate::harness::smtp::{Mood, Security, Smtp};
use crate::harness::*;
use crate::mail::{has_empty_outbox, serve, with_address};

#[tokio::test]
async fn it_greets_by_its_public_name_and_writes_a_domain_in_punycode_on_sqlite() {
    let smtp = Smtp::start(Security::Plain).await;
    for (url, hello) in
        [("smtp://HOST", "games.example.org"), ("smtp://HOST/own.example", "own.example")]
    {
        let server = serve(&smtp, url, &[]);
        with_address(&server, "Ada", "ada@Müller.example").await;
        let sent = smtp.next().await;
        assert_eq!((&*sent.hello, &*sent.to), (hello, "ada@xn--mller-kva.example"));
        assert!(sent.raw.is_ascii() && sent.raw.contains("<ada@xn--mller-kva.example>"));
    }
}

#[tokio::test]
async fn one_click_is_offered_only_over_https_and_a_server_with_no_name_greets_by_its_senders_on_sqlite()
 {
    let smtp = Smtp::start(Security::Plain).await;
    let url = format!("smtp://{}", smtp.address);
    let options =
        ["--mail-from", "parlour@example.org", "--turn-mail-delay", "0s", "--trust-addresses"];
    let server = Server::with(&[&["--smtp", &url][..], &options].concat());
    meet(&with_address(&server, "Ada", "ada@example.org").await, &server.guest("Bob").await).await;
    let sent = smtp.next().await;
    assert!(sent.raw.contains("List-Unsubscribe:") && !sent.raw.contains("List-Unsubscribe-Post"));
    assert_eq!(sent.hello, "example.org");
}

/// Only Linux has a second loopback address to stand for another machine.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_password_goes_to_another_machine_in_plain_only_on_request_on_sqlite() {
    // Whether the mail goes, and then whether it is encrypted.
    for (host, security, is_trusted, query, outcome) in [
        ("127.0.0.2", Security::StartTls, true, "", Some(true)),
        ("127.0.0.2", Security::StartTls, false, "", None),
        ("127.0.0.2", Security::Plain, true, "", None),
        ("127.0.0.2", Security::StartTls, true, "?tls=none", Some(false)),
        ("127.0.0.1", Security::StartTls, true, "", Some(true)),
        ("127.0.0.1", Security::StartTls, false, "", Some(false)),
    ] {
        let mut smtp = Smtp::start_at(host, security).await;
        if !is_trusted {
            smtp.certificate = Smtp::start_at(host, security).await.certificate;
        }
        let server = serve(&smtp, &format!("smtp://post:secret@HOST{query}"), &[]);
        with_address(&server, "Ada", "ada@example.org").await;
        match outcome {
            Some(is_encrypted) => assert_eq!(smtp.next().await.is_encrypted, is_encrypted),
            None => eventually(async || server.log().contains("tried again").then_some(())).await,
        }
        assert_eq!(smtp.passwords_in_plain(), usize::from(outcome == Some(false)));
    }
}

#[tokio::test]
async fn a_refusal_of_the_sender_or_for_the_days_quota_only_delays_a_letter_on_sqlite() {
    let cases = [
        ("MAIL", "550 not allowed"),
        ("RCPT", "550 5.1.0 Sender address rejected"),
        ("DATA", "550 5.4.5 Daily user sending quota exceeded"),
        (".", "554 Daily message quota exceeded"),
    ];
    let tries = cases.map(async |(command, reply)| {
        let smtp = Smtp::start(Security::Plain).await;
        smtp.set(Mood::Refusing(command, reply));
        let server = serve(&smtp, "smtp://HOST", &[]);
        with_address(&server, "Ada", "ada@example.org").await;
        eventually(async || server.log().contains(&reply[4..]).then_some(())).await;
        assert!(!server.log().contains("for good"), "{reply}");
        smtp.set(Mood::Willing);
        assert_eq!(smtp.next().await.to, "ada@example.org");
    });
    futures_util::future::join_all(tries).await;
}

#[tokio::test]
async fn a_confirmation_that_was_refused_for_good_is_not_said_to_be_sent() {
    let smtp = Smtp::start(Security::Plain).await;
    smtp.set(Mood::Refusing("RCPT", "550 5.1.1 no such user"));
    let server = serve(&smtp, "smtp://HOST", &[]);
    let ada = with_address(&server, "Ada", "ada@example.org").await;
    has_empty_outbox(&server).await;
    let profile = ada.get("/me").await.ok();
    assert_eq!(
        (&profile["confirmation_sent"], &profile["confirmation_due"]),
        (&json!(false), &json!(null))
    );
}

#[tokio::test]
async fn a_server_that_takes_31_seconds_to_accept_gets_one_copy_on_sqlite() {
    let smtp = Smtp::start(Security::Plain).await;
    smtp.set(Mood::Slow(31));
    let server = serve(&smtp, "smtp://HOST", &[]);
    with_address(&server, "Ada", "ada@example.org").await;
    smtp.next().await;
    let lease = || server.scratch.run("SELECT CAST(due_at AS TEXT) FROM outbox");
    let first = lease();
    eventually(async || (lease() != first).then_some(())).await;
    assert_eq!(lease().len(), 1, "its lease was renewed while it was being sent");
    has_empty_outbox(&server).await;
    assert_eq!((smtp.connections(), server.log()), (1, String::new()));
}
