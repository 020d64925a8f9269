//! The WebSocket that follows one match.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use serde_json::json;
use tokio::time::{Instant, interval_at, timeout};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::matches::MatchPath;
use crate::app::players::Pass;
use crate::app::{App, Caller, Code, Peer, Result};
use crate::doors::credentials::{self, Bearer};
use crate::doors::extract::read_json;
use crate::doors::problem::Problem;
use crate::live::Watch;
use crate::model::{Match, MatchId};

const AROUND_A_MATCH: [&[u8]; 2] = [br#"{"type":"match","match":"#, b"}"];
const LARGEST_MESSAGE: usize = 4 * 1024;
/// Keeps proxies from closing a quiet socket. A peer that has not answered by the next is gone.
const PING_PERIOD: Duration = Duration::from_secs(25);
const SEND_TIMEOUT: Duration = Duration::from_secs(20);

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(live))
}

/// Follow a match over a WebSocket
///
/// The server sends `{"type":"match","match":…}` on connecting and after every change. A client may
/// send the body of an `actions` request; a refusal comes back as `{"type":"problem","problem":…}`.
/// With `?spectator=true`, here and on any other read, a cookie is ignored.
#[utoipa::path(get, path = "/matches/{id}/live", tag = "Matches", security((), ("token" = [])),
    params(MatchPath), responses((status = 101, description = "The socket is open")))]
async fn live(
    State(app): State<App>,
    Bearer(pass): Bearer,
    from: Peer,
    id: MatchId,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let (current, watch) = app.matches().watch(id).await?;
    let upgrade =
        upgrade.map_err(|_| Code::InvalidRequest.because("This route is a WebSocket."))?;
    let permit = app.socket_permit(from)?;
    let presence = app.presence(id, pass.as_ref().map(|pass| &pass.player)).await;
    // The defaults are 128 KiB for each socket and 64 MiB for a message.
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| {
        let tasks = app.tasks.clone();
        tasks.track_future(async move {
            Line { app, socket, pass, current }.run(watch).await;
            drop((permit, presence));
        })
    }))
}

struct Line {
    app: App,
    socket: WebSocket,
    pass: Option<Pass>,
    /// The version that was sent last.
    current: Arc<Match>,
}

/// The socket is of no more use.
struct Gone;

impl Line {
    async fn run(&mut self, mut watch: Watch) {
        let stopping = self.app.stopping.clone();
        if stopping.run_until_cancelled(self.converse(&mut watch)).await.is_none() {
            self.close(close_code::RESTART, "The server is stopping.").await;
        }
    }

    async fn converse(&mut self, watch: &mut Watch) -> std::result::Result<(), Gone> {
        self.show(self.current.clone()).await?;
        let mut pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut has_answered = true;
        loop {
            tokio::select! {
                biased;
                later = watch.after(self.current.version) => self.show(later).await?,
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

    async fn receive(
        &mut self,
        message: std::result::Result<Message, axum::Error>,
    ) -> std::result::Result<(), Gone> {
        let acted = match message {
            Ok(Message::Text(text)) => self.act(text.as_bytes()).await,
            Ok(Message::Binary(bytes)) => self.act(&bytes).await,
            Ok(_) => return Ok(()),
            // Either the message was too large, or the peer will not hear this anyway.
            Err(_) => {
                self.close(close_code::SIZE, "A message has at most 4 KiB.").await;
                return Err(Gone);
            }
        };
        match acted {
            Ok(later) => self.show(later).await,
            Err(refusal) => {
                let text =
                    format!(r#"{{"type":"problem","problem":{}}}"#, json!(Problem::from(refusal)));
                self.send(Message::text(text)).await
            }
        }
    }

    async fn act(&mut self, body: &[u8]) -> Result<Arc<Match>> {
        self.app.players().renew(&mut self.pass).await?;
        let pass = self.pass.as_ref().ok_or_else(credentials::unauthenticated)?;
        let caller = Caller::new(pass.player.clone());
        // Boxed, so that a socket that only waits stays small.
        Box::pin(self.app.matches().act(self.current.clone(), &caller, read_json(body)?)).await
    }

    async fn show(&mut self, current: Arc<Match>) -> std::result::Result<(), Gone> {
        let reader = self.pass.as_ref().map(|pass| &pass.player);
        let text = self.app.matches().view_as_text(&current, reader, AROUND_A_MATCH);
        self.current = current;
        self.send(Message::Text(text.try_into().map_err(|_| Gone)?)).await
    }

    async fn send(&mut self, message: Message) -> std::result::Result<(), Gone> {
        timeout(SEND_TIMEOUT, self.socket.send(message)).await.map_err(|_| Gone)?.map_err(|_| Gone)
    }

    async fn close(&mut self, code: u16, reason: &'static str) {
        let frame = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        let _ = timeout(Duration::from_secs(1), self.socket.send(frame)).await;
    }
}
