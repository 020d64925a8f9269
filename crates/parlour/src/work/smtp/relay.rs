//! The mail server that `--smtp` names, and how to get a connection to it that may carry a password.

use std::time::Duration;

use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use percent_encoding::percent_decode_str;
use url::Url;

use super::refusal::{COMMAND_TIMEOUT, Stage, step};
use crate::app::mail::Undelivered;

/// For the TCP connection, and any TLS around it.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
const THIS_MACHINE: [&str; 3] = ["localhost", "127.0.0.1", "::1"];

#[derive(Clone, Copy, PartialEq)]
enum Encryption {
    None,
    /// STARTTLS if it is offered and works. For when no password would leave this machine.
    BestEffort,
    /// STARTTLS if it is offered, and then it must work.
    IfOffered,
    Required,
    /// From the first byte.
    Implicit,
}

pub(super) struct Relay {
    host: String,
    port: u16,
    encryption: Encryption,
    tls: TlsParameters,
    credentials: Option<Credentials>,
    hello: ClientId,
}

impl Relay {
    /// It greets as `own_name`, unless the URL's path gives another.
    pub fn read(url: &str, own_name: &str) -> Option<Relay> {
        let url = Url::parse(url).ok().filter(|url| url.fragment().is_none())?;
        let host = url.host_str()?.trim_matches(['[', ']']).to_ascii_lowercase();
        let decode = |text| percent_decode_str(text).decode_utf8().ok().map(String::from);
        let credentials = match url.password() {
            Some(password) => Some(Credentials::new(decode(url.username())?, decode(password)?)),
            None => None,
        };
        let is_exposed = credentials.is_some() && !THIS_MACHINE.contains(&host.as_str());
        let (encryption, port) = match (url.scheme(), url.query().unwrap_or_default()) {
            ("smtp", "") if is_exposed => (Encryption::Required, 25),
            ("smtp", "") => (Encryption::BestEffort, 25),
            ("smtp", "tls=none") => (Encryption::None, 25),
            ("smtp", "tls=opportunistic") => (Encryption::IfOffered, 587),
            ("smtp", "tls=required") => (Encryption::Required, 587),
            ("smtps", query) if query.is_empty() || query.starts_with("tls=") => {
                (Encryption::Implicit, 465)
            }
            _ => return None,
        };
        let name = Some(url.path().trim_matches('/')).filter(|name| !name.is_empty());
        Some(Relay {
            tls: TlsParameters::new(host.clone()).ok()?,
            host,
            port: url.port().unwrap_or(port),
            encryption,
            credentials,
            hello: ClientId::Domain(name.unwrap_or(own_name).to_owned()),
        })
    }

    /// A connection that is ready for a letter.
    pub async fn open(&self) -> Result<AsyncSmtpConnection, Undelivered> {
        let mut connection = self.greet().await?;
        if connection.can_starttls() && self.encryption != Encryption::None {
            let upgrade = connection.starttls(self.tls.clone(), &self.hello);
            match step(Stage::Opening, COMMAND_TIMEOUT, upgrade).await {
                // A relay on the same machine often has a certificate that nobody signed.
                Err(_) if self.encryption == Encryption::BestEffort => {
                    connection = self.greet().await?
                }
                upgraded => upgraded?,
            }
        }
        if self.encryption == Encryption::Required && !connection.is_encrypted() {
            let cause = "the mail server does not offer STARTTLS. To send in plain all the same, \
                         with any password, end --smtp with ?tls=none";
            return Err(Undelivered { is_permanent: false, cause: cause.to_owned() });
        }
        if let Some(credentials) = &self.credentials {
            step(Stage::Opening, COMMAND_TIMEOUT, connection.auth(DEFAULT_MECHANISMS, credentials))
                .await?;
        }
        Ok(connection)
    }

    async fn greet(&self) -> Result<AsyncSmtpConnection, Undelivered> {
        let tls = (self.encryption == Encryption::Implicit).then(|| self.tls.clone());
        let (place, limit) = ((self.host.as_str(), self.port), Some(CONNECT_TIMEOUT));
        let connect = AsyncSmtpConnection::connect_tokio1(place, limit, &self.hello, tls, None);
        step(Stage::Opening, COMMAND_TIMEOUT, connect).await
    }
}
