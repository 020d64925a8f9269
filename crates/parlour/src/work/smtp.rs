//! Hands mail to an SMTP server.

use std::time::Duration;

use lettre::address::Envelope;
use lettre::{AsyncSmtpTransport, AsyncTransport, Tokio1Executor};
use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;
use mail_builder::headers::url::URL;

use crate::app::mail::{Courier, Message, Undelivered};

/// For a whole conversation, so that a server that drips its answers cannot outlast a lease.
const TIMEOUT: Duration = Duration::from_secs(30);
/// These refuse the credentials, not the mail: it can go once the operator has mended them.
const CODES_OF_SIGNING_IN: [u16; 4] = [530, 534, 535, 538];

pub struct Smtp {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: lettre::Address,
}

impl Smtp {
    /// The refusal never repeats the URL, which may hold a password.
    pub fn new(url: &str, from: &str) -> Result<Smtp, String> {
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url).map_err(|_| {
            "--smtp takes smtp://HOST:PORT, smtp://HOST:PORT?tls=required or smtps://HOST:PORT, \
             with any USER:PASSWORD@ percent-encoded."
        })?;
        let from = from
            .parse()
            .map_err(|_| "--mail-from takes an address such as parlour@example.org.")?;
        Ok(Smtp { transport: transport.build(), from })
    }

    fn render(&self, message: &Message) -> std::io::Result<Vec<u8>> {
        let mut mail = MessageBuilder::new()
            .from(("Parlour", self.from.as_ref()))
            .to(message.to.reveal())
            .subject(message.subject.as_str())
            .message_id(format!("{}@{}", message.id, self.from.domain()))
            .date(message.date.timestamp().as_second())
            .header("Auto-Submitted", Raw::new("auto-generated"))
            .text_body(message.body.as_str());
        if let Some(url) = &message.unsubscribe_url {
            mail = mail
                .header("List-Unsubscribe", URL::new(url.as_str()))
                .header("List-Unsubscribe-Post", Raw::new("List-Unsubscribe=One-Click"));
        }
        mail.write_to_vec()
    }
}

impl Courier for Smtp {
    async fn send(&self, message: Message) -> Result<(), Undelivered> {
        let failure =
            |is_permanent, cause: &str| Undelivered { is_permanent, cause: cause.to_owned() };
        let to = message.to.reveal().parse().ok();
        let envelope = to.and_then(|to| Envelope::new(Some(self.from.clone()), vec![to]).ok());
        let (envelope, mail) = envelope
            .zip(self.render(&message).ok())
            .ok_or_else(|| failure(true, "it cannot be written"))?;
        match tokio::time::timeout(TIMEOUT, self.transport.send_raw(&envelope, &mail)).await {
            Ok(Ok(_)) => Ok(()),
            Ok(Err(cause)) => {
                let is_about_signing_in =
                    cause.status().is_some_and(|code| CODES_OF_SIGNING_IN.contains(&code.into()));
                Err(failure(
                    cause.is_permanent() && !is_about_signing_in,
                    &without_addresses(&cause.to_string()),
                ))
            }
            Err(_) => Err(failure(false, "the mail server did not answer in time")),
        }
    }
}

/// Servers quote the address that they refuse.
fn without_addresses(text: &str) -> String {
    let words =
        text.split_whitespace().map(|word| if word.contains('@') { "<address>" } else { word });
    words.collect::<Vec<_>>().join(" ")
}
