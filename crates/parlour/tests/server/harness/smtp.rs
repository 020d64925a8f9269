//! An SMTP server on loopback that keeps what it is sent.

#![expect(deprecated, reason = "ring is the provider that the binary uses")]

use std::sync::{Arc, Mutex};

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring::default_provider;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

#[derive(Clone, Copy, PartialEq)]
pub enum Security {
    Plain,
    /// It takes a password in plain too.
    StartTls,
    Tls,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Willing,
    /// Hangs up at once.
    Down,
    /// Takes the connection and never speaks.
    Silent,
    /// Answers a command, or `.` for the end of the text, with this reply and the recipient.
    Refusing(&'static str, &'static str),
    /// Keeps the mail, and takes so many seconds to say so.
    Slow(u64),
}

#[derive(Clone, Debug, Default)]
pub struct Received {
    /// The argument of `EHLO`.
    pub hello: String,
    pub to: String,
    pub raw: String,
    pub is_encrypted: bool,
    /// The argument of `AUTH PLAIN`.
    pub credentials: String,
}

#[derive(Default)]
struct Shared {
    mood: Mood,
    connections: usize,
    passwords_in_plain: usize,
    inbox: Vec<Received>,
}

#[derive(Clone)]
pub struct Smtp {
    pub address: std::net::SocketAddr,
    pub port: u16,
    pub certificate: String,
    shared: Arc<Mutex<Shared>>,
}

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

impl Smtp {
    pub async fn start(security: Security) -> Smtp {
        Smtp::start_at("127.0.0.1", security).await
    }

    pub async fn start_at(host: &str, security: Security) -> Smtp {
        let made = rcgen::generate_simple_self_signed([host.to_owned()]).unwrap();
        let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
        let config = ServerConfig::builder_with_provider(Arc::new(default_provider()))
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![made.cert.der().clone()], key.into());
        let tls = TlsAcceptor::from(Arc::new(config.unwrap()));
        let listener = TcpListener::bind((host, 0)).await.unwrap();
        let smtp = Smtp {
            address: listener.local_addr().unwrap(),
            port: listener.local_addr().unwrap().port(),
            certificate: made.cert.pem(),
            shared: Arc::default(),
        };
        let serving = smtp.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(serving.clone().converse(Box::new(stream), tls.clone(), security));
            }
        });
        smtp
    }

    pub fn set(&self, mood: Mood) {
        self.shared.lock().unwrap().mood = mood;
    }

    pub fn connections(&self) -> usize {
        self.shared.lock().unwrap().connections
    }

    pub fn passwords_in_plain(&self) -> usize {
        self.shared.lock().unwrap().passwords_in_plain
    }

    /// The oldest mail that has not been taken yet.
    pub async fn next(&self) -> Received {
        super::eventually(async || {
            let inbox = &mut self.shared.lock().unwrap().inbox;
            (!inbox.is_empty()).then(|| inbox.remove(0))
        })
        .await
    }

    async fn converse(
        self,
        mut stream: Box<dyn Stream>,
        tls: TlsAcceptor,
        security: Security,
    ) -> std::io::Result<()> {
        let mood = {
            let mut shared = self.shared.lock().unwrap();
            shared.connections += 1;
            shared.mood
        };
        match mood {
            Mood::Down => return Ok(()),
            Mood::Silent => std::future::pending().await,
            _ if security == Security::Tls => stream = Box::new(tls.accept(stream).await?),
            _ => {}
        }
        let mut mail = Received { is_encrypted: security == Security::Tls, ..Received::default() };
        let (mut stream, mut reply) = (BufReader::new(stream), "220 ready".to_owned());
        loop {
            stream.write_all(format!("{reply}\r\n").as_bytes()).await?;
            let mut line = String::new();
            stream.read_line(&mut line).await?;
            let argument =
                line.split([' ', ':']).nth(2).unwrap_or_default().trim().trim_matches(['<', '>']);
            if let Some(name) = line.strip_prefix("EHLO ") {
                mail.hello = name.trim().into();
            }
            reply = match (line.get(..4), mood) {
                (Some(command), Mood::Refusing(refused, reply)) if command == refused => {
                    format!("{reply} <{argument}>")
                }
                (Some("EHLO"), _) if security == Security::StartTls && !mail.is_encrypted => {
                    "250-hello\r\n250-AUTH PLAIN\r\n250 STARTTLS".into()
                }
                (Some("EHLO"), _) => "250-hello\r\n250 AUTH PLAIN".into(),
                (Some("STAR"), _) => {
                    stream.write_all(b"220 go ahead\r\n").await?;
                    stream = BufReader::new(Box::new(tls.accept(stream.into_inner()).await?));
                    stream.read_line(&mut line).await?;
                    mail.is_encrypted = true;
                    "250-hello\r\n250 AUTH PLAIN".into()
                }
                (Some("AUTH"), _) => {
                    mail.credentials = argument.into();
                    self.shared.lock().unwrap().passwords_in_plain +=
                        usize::from(!mail.is_encrypted);
                    "235 welcome".into()
                }
                (Some("RCPT"), _) => {
                    mail.to = argument.into();
                    "250 ok".into()
                }
                (Some("DATA"), _) => {
                    stream.write_all(b"354 go ahead\r\n").await?;
                    while !mail.raw.ends_with("\r\n.\r\n")
                        && stream.read_line(&mut mail.raw).await? > 0
                    {}
                    mail.raw = mail.raw.trim_end_matches(".\r\n").replace("\r\n..", "\r\n.");
                    if let Mood::Refusing(".", refusal) = mood {
                        refusal.into()
                    } else {
                        self.shared.lock().unwrap().inbox.push(mail.clone());
                        if let Mood::Slow(seconds) = mood {
                            tokio::time::sleep(std::time::Duration::from_secs(seconds)).await;
                        }
                        "250 kept".into()
                    }
                }
                (Some("QUIT") | None, _) => return stream.write_all(b"221 bye\r\n").await,
                _ => "250 ok".into(),
            };
        }
    }
}

impl Received {
    pub fn parsed(&self) -> mail_parser::Message<'_> {
        mail_parser::MessageParser::new().parse(&self.raw).unwrap()
    }

    pub fn subject(&self) -> String {
        self.parsed().subject().unwrap().to_owned()
    }

    pub fn body(&self) -> String {
        self.parsed().body_text(0).unwrap().replace("\r\n", "\n")
    }

    /// The path of the first link that starts with `site`.
    pub fn link(&self, site: &str) -> String {
        self.body().split_whitespace().find_map(|word| word.strip_prefix(site)).unwrap().to_owned()
    }
}
