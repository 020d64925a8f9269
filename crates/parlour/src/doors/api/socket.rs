//! What every WebSocket does: it sends its news, takes actions, pings, and closes in good order.

use std::error::Error as _;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use bytes::Bytes;
use serde::Serialize;
use serde_json::Value;
use tokio::time::{Instant, interval_at, timeout};

use crate::app::players::Pass;
use crate::app::{App, Caller, Code, Error, Peer, Result};
use crate::doors::credentials;
use crate::doors::problem::Problem;
use crate::model::causes::RequestCause;
use crate::model::tournament::Tournament;
use crate::model::{Match, Quiz};

const AROUND_A_MATCH: [&[u8]; 2] = [br#"{"type":"match","match":"#, b"}"];
const LARGEST_MESSAGE: usize = 4 * 1024;
/// Keeps proxies from closing a quiet socket. A peer that has not answered by the next is gone.
const PING_PERIOD: Duration = Duration::from_secs(25);
const SEND_TIMEOUT: Duration = Duration::from_secs(20);

pub(super) type Upgrade = std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

pub(super) enum News {
    Match(Arc<Match>),
    Quiz(Arc<Quiz>),
    Tournament(Arc<Tournament>),
}

/// What a socket follows.
pub(super) trait Feed: Send + 'static {
    /// Whether it is for its player alone, and so must end when their token is revoked.
    fn is_private(&self) -> bool;

    /// The next version to send. Safe to cancel.
    fn next(&mut self) -> impl Future<Output = Result<News>> + Send;

    /// Plays the action in a client's message. The new version comes from [`Feed::next`].
    fn act(
        &mut self,
        app: &App,
        caller: &Caller,
        body: &[u8],
    ) -> impl Future<Output = Result<()>> + Send;

    /// What the refusal of this message repeats.
    fn id_in(_body: &[u8]) -> Option<Value> {
        None
    }
}

pub(super) fn serve(
    app: App,
    from: Peer,
    upgrade: Upgrade,
    pass: Option<Pass>,
    feed: impl Feed,
) -> Result<Response> {
    let upgrade =
        upgrade.map_err(|_| Code::InvalidRequest.because(RequestCause::NeedsWebsocket))?;
    let slot = app.admit_socket(from, pass.as_ref().map(|pass| pass.player.id))?;
    // The defaults are 128 KiB for each socket and 64 MiB for a message.
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| {
        let tasks = app.tasks.clone();
        tasks.track_future(async move {
            Connection { app, socket, pass, feed }.run().await;
            drop(slot);
        })
    }))
}

struct Connection<F> {
    app: App,
    socket: WebSocket,
    pass: Option<Pass>,
    feed: F,
}

/// The socket is of no more use.
struct Gone;

type Alive = std::result::Result<(), Gone>;

#[derive(Serialize)]
#[serde(tag = "type", rename = "problem")]
struct Refusal {
    problem: Problem,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
}

impl<F: Feed> Connection<F> {
    async fn run(&mut self) {
        let stopping = self.app.stopping.clone();
        if stopping.run_until_cancelled(self.converse()).await.is_none() {
            let _ = self.close(close_code::RESTART, "The server is stopping.").await;
        }
    }

    async fn converse(&mut self) -> Alive {
        let mut pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut has_answered = true;
        loop {
            tokio::select! {
                biased;
                later = self.feed.next() => self.show(later).await?,
                message = self.socket.recv() => {
                    has_answered = true;
                    self.receive(message.ok_or(Gone)?).await?;
                }
                _ = pings.tick() => {
                    if !std::mem::take(&mut has_answered) {
                        return Err(Gone);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn receive(&mut self, message: std::result::Result<Message, axum::Error>) -> Alive {
        let body = match &message {
            Ok(Message::Text(text)) => text.as_bytes(),
            Ok(Message::Binary(bytes)) => bytes,
            Ok(_) => return Ok(()),
            Err(cause) => {
                let (code, reason) = closing_for(cause);
                return self.close(code, reason).await;
            }
        };
        // Boxed, so that a socket that only waits stays small.
        let Err(refusal) = Box::pin(self.act(body)).await else { return Ok(()) };
        let refusal = Refusal { problem: refusal.into(), id: F::id_in(body) };
        self.send(Message::text(serde_json::to_string(&refusal).expect("plain data"))).await
    }

    async fn act(&mut self, body: &[u8]) -> Result<()> {
        self.app.players().renew(&mut self.pass).await?;
        let pass = self.pass.as_ref().ok_or_else(credentials::unauthenticated)?;
        self.feed.act(&self.app, &Caller::new(pass.player.clone()), body).await
    }

    async fn show(&mut self, mut news: Result<News>) -> Alive {
        if self.feed.is_private() && self.pass.is_some() {
            news = Box::pin(self.app.players().renew(&mut self.pass)).await.and(news);
            if self.pass.is_none() {
                return self.close(close_code::POLICY, "The token was revoked.").await;
            }
        }
        let text = match news {
            Ok(news) => self.as_text(news).await,
            Err(error) => Err(error),
        };
        match text {
            Ok(text) => self.send(Message::Text(text.try_into().map_err(|_| Gone)?)).await,
            Err(Error { code: Code::NotFound, .. }) => {
                self.close(close_code::POLICY, "It is gone, or no longer yours.").await
            }
            Err(_) => self.close(close_code::AGAIN, "The database is busy or away.").await,
        }
    }

    async fn as_text(&mut self, news: News) -> Result<Bytes> {
        let (app, reader) = (&self.app, self.pass.as_ref().map(|pass| &pass.player));
        Ok(match news {
            News::Match(current) => {
                if !current.is_open_to(reader.map(|reader| reader.id)) {
                    Box::pin(app.matches().require_open(&current, reader)).await?;
                }
                app.match_view_as_text(&current, reader, AROUND_A_MATCH)
            }
            News::Quiz(quiz) => {
                format!(r#"{{"type":"quiz","quiz":{}}}"#, app.quizzes().view_as_text(&quiz, reader))
                    .into()
            }
            News::Tournament(current) => {
                let view = app.tournaments().view_as_text(&current, reader);
                [&br#"{"type":"tournament","tournament":"#[..], &view, b"}"].concat().into()
            }
        })
    }

    async fn send(&mut self, message: Message) -> Alive {
        timeout(SEND_TIMEOUT, self.socket.send(message)).await.map_err(|_| Gone)?.map_err(|_| Gone)
    }

    async fn close(&mut self, code: u16, reason: &'static str) -> Alive {
        let frame = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        let _ = timeout(Duration::from_secs(1), self.socket.send(frame)).await;
        Err(Gone)
    }
}

/// The close code that RFC 6455 gives a message that cannot be read.
fn closing_for(cause: &axum::Error) -> (u16, &'static str) {
    match cause.source().and_then(|source| source.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => (close_code::SIZE, "A message has at most 4 KiB."),
        Some(tungstenite::Error::Utf8(_)) => (close_code::INVALID, "A text message must be UTF-8."),
        _ => (close_code::PROTOCOL, "A frame broke the WebSocket protocol."),
    }
}
