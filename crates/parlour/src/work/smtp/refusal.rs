//! Whether a mail server's refusal is about the letter, or about something that can be mended.

use std::time::Duration;

use lettre::transport::smtp::Error;

use crate::app::mail::Undelivered;

/// RFC 5321, 4.5.3.2. A client that gives up sooner after the text sends the letter twice.
pub(super) const COMMAND_TIMEOUT: Duration = Duration::from_secs(5 * 60);
pub(super) const TEXT_TIMEOUT: Duration = Duration::from_secs(10 * 60);

/// Signing in, and a mailbox or a server that is full.
const MENDABLE_CODES: [u16; 5] = [530, 534, 535, 538, 552];
/// RFC 3463: the sender's address, a full mailbox or system, congestion, and policy.
const MENDABLE_STATUSES: [&str; 6] = ["5.1.7", "5.1.8", "5.2.2", "5.3.1", "5.4.5", "5.7."];
const UNKNOWN_RECIPIENT: [&str; 4] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6"];
/// Many servers give no status.
const MENDABLE_WORDS: [&str; 5] = ["quota", "limit", "too many", "relay", "authenticat"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// Up to and with the sender. Nothing has been said of the letter yet.
    Opening,
    Letter,
}

/// One exchange with the server.
pub(super) async fn step<T>(
    stage: Stage,
    limit: Duration,
    exchange: impl Future<Output = Result<T, Error>>,
) -> Result<T, Undelivered> {
    let (code, cause) = match tokio::time::timeout(limit, exchange).await {
        Ok(Ok(answer)) => return Ok(answer),
        Ok(Err(cause)) => (cause.status().map(u16::from), without_addresses(&cause.to_string())),
        Err(_) => (None, "the mail server did not answer in time".to_owned()),
    };
    let is_permanent = stage == Stage::Letter && code.is_some_and(|code| is_final(code, &cause));
    Err(Undelivered { is_permanent, cause })
}

/// Servers often keep their objection to the sender until they are given a recipient.
fn is_final(code: u16, text: &str) -> bool {
    let text = text.to_lowercase();
    let has_status = |starts: &[&str]| {
        let mut words = text.split([' ', '#', '(']);
        words.any(|word| starts.iter().any(|start| word.starts_with(start)))
    };
    let is_mendable = MENDABLE_CODES.contains(&code)
        || has_status(&MENDABLE_STATUSES)
        || MENDABLE_WORDS.iter().any(|word| text.contains(word));
    code >= 500 && !text.contains("sender") && (has_status(&UNKNOWN_RECIPIENT) || !is_mendable)
}

/// Servers quote the address that they refuse.
fn without_addresses(text: &str) -> String {
    let words =
        text.split_whitespace().map(|word| if word.contains('@') { "<address>" } else { word });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn only_a_refusal_of_the_recipient_or_the_text_is_final() {
    for (code, text, expected) in [
        (550, "5.1.1 User unknown in relay recipient table", true),
        (550, "no such user", true),
        (554, "5.6.0 the text is malformed", true),
        (450, "try later", false),
        (550, "5.4.5 enough for today", false),
        (550, "Daily quota exceeded", false),
        (550, "5.1.0 Sender address rejected: User unknown", false),
        (554, "5.7.1 Access denied", false),
        (552, "mailbox full", false),
    ] {
        assert_eq!(is_final(code, text), expected, "{text}");
    }
}
