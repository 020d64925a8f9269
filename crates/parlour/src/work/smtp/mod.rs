//! Hands mail to an SMTP server. It holds the conversation itself, since lettre's transport does not
//! say which command was refused.

mod refusal;
mod relay;

use std::time::Duration;

use lettre::Address;
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{Extension, MailBodyParameter, MailParameter};
use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;
use mail_builder::headers::url::URL;
use url::Url;

use crate::app::mail::{Courier, Message, Undelivered};
use crate::model::with_ascii_domain;
use refusal::{COMMAND_TIMEOUT, Stage, TEXT_TIMEOUT, step};
use relay::Relay;

pub struct Smtp {
    relay: Relay,
    from: Address,
}

impl Smtp {
    /// The refusal never repeats the URL, which may hold a password.
    pub fn new(url: &str, from: &str, public_url: Option<&Url>) -> Result<Smtp, String> {
        let from: Address = with_ascii_domain(from)
            .parse()
            .map_err(|_| "--mail-from takes an address such as parlour@example.org.")?;
        // Relays refuse a greeting from `localhost` or from a bare address.
        let public_host = public_url.and_then(Url::domain).filter(|name| name.contains('.'));
        let relay = Relay::read(url, public_host.unwrap_or(from.domain())).ok_or(
            "--smtp takes smtp://HOST:PORT, the same with ?tls=required or ?tls=none, or \
             smtps://HOST:PORT, with any USER:PASSWORD@ percent-encoded.",
        )?;
        Ok(Smtp { relay, from })
    }

    fn render(&self, message: &Message, to: &Address) -> std::io::Result<Vec<u8>> {
        let mut mail = MessageBuilder::new()
            .from(("Parlour", self.from.as_ref()))
            .to(to.to_string())
            .subject(message.subject.as_str())
            .message_id(format!("{}@{}", message.id, self.from.domain()))
            .date(message.date.timestamp().as_second())
            .header("Auto-Submitted", Raw::new("auto-generated"))
            .header("Content-Language", Raw::new(message.language.tag()))
            .text_body(message.body.as_str());
        if let Some(url) = &message.unsubscribe_url {
            mail = mail.header("List-Unsubscribe", URL::new(url.as_str()));
            // RFC 8058 allows one click only over https.
            if url.starts_with("https:") {
                mail = mail.header("List-Unsubscribe-Post", Raw::new("List-Unsubscribe=One-Click"));
            }
        }
        mail.write_to_vec()
    }
}

impl Courier for Smtp {
    async fn send(&self, message: Message) -> Result<(), Undelivered> {
        let hopeless = |cause: &str| Undelivered { is_permanent: true, cause: cause.to_owned() };
        let to = with_ascii_domain(message.to.reveal()).parse::<Address>().ok();
        let written = to.and_then(|to| Some((self.render(&message, &to).ok()?, to)));
        let (mail, to) = written.ok_or_else(|| hopeless("it cannot be written"))?;

        let mut connection = self.relay.open().await?;
        let mut parameters = Vec::new();
        if !(to.user().is_ascii() && self.from.user().is_ascii()) {
            if !connection.server_info().supports_feature(Extension::SmtpUtfEight) {
                return Err(hopeless(
                    "the mail server takes only ASCII before an address's at sign",
                ));
            }
            parameters.push(MailParameter::SmtpUtfEight);
        }
        if !mail.is_ascii() && connection.server_info().supports_feature(Extension::EightBitMime) {
            parameters.push(MailParameter::Body(MailBodyParameter::EightBitMime));
        }
        let converse = async {
            let sender = Mail::new(Some(self.from.clone()), parameters);
            step(Stage::Opening, COMMAND_TIMEOUT, connection.command(sender)).await?;
            step(Stage::Letter, COMMAND_TIMEOUT, connection.command(Rcpt::new(to, vec![]))).await?;
            step(Stage::Letter, COMMAND_TIMEOUT, connection.command(Data)).await?;
            step(Stage::Letter, TEXT_TIMEOUT, connection.message(&mail)).await
        };
        let delivery = converse.await.map(drop);
        // The letter's fate is settled, whatever becomes of the goodbye.
        let _ = tokio::time::timeout(Duration::from_secs(1), connection.abort()).await;
        delivery
    }
}
