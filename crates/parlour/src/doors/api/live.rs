//! The two WebSockets: one follows a match, and the other all of a player's.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use parlour_rules::Seat;
use serde::Deserialize;
use serde_json::Value;
use tokio_util::sync::DropGuard;

use super::matches::MatchPath;
use super::socket::{self, Feed, Upgrade};
use crate::app::matches::{ActionRequest, PlayerStream};
use crate::app::players::Pass;
use crate::app::{App, Caller, Error, Peer, Result};
use crate::doors::credentials::Bearer;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::read_json;
use crate::live::Watch;
use crate::model::{Match, MatchId};

pub(super) fn routes() -> Vec<Route> {
    routes_of![live, my_live]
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
    upgrade: Upgrade,
) -> Result<Response> {
    let (current, watch) = app.matches().watch(id).await?;
    let reader = pass.as_ref().filter(|_| upgrade.is_ok()).map(|pass| &pass.player);
    let _presence = app.presence(id, reader).await;
    socket::serve(app, from, upgrade, pass, OneMatch { current, is_sent: false, watch, _presence })
}

/// Follow all of the caller's matches over a WebSocket
///
/// The server sends `{"type":"match","match":…}` for each of the caller's live matches, and after
/// each change or invitation. A client may send the body of an `actions` request with the id of its
/// `match`, and any `id`, which a refusal repeats: `{"type":"problem","problem":…,"id":…}`.
#[utoipa::path(get, path = "/me/live", tag = "Matches", security(("token" = [])),
    responses((status = 101, description = "The socket is open")))]
async fn my_live(
    State(app): State<App>,
    pass: Pass,
    from: Peer,
    upgrade: Upgrade,
) -> Result<Response> {
    let stream = app.matches().stream(pass.player.id)?;
    socket::serve(app, from, upgrade, Some(pass), stream)
}

struct OneMatch {
    current: Arc<Match>,
    is_sent: bool,
    watch: Watch,
    _presence: Option<DropGuard>,
}

impl Feed for OneMatch {
    const IS_PRIVATE: bool = false;

    async fn next(&mut self) -> Result<Arc<Match>> {
        if std::mem::replace(&mut self.is_sent, true) {
            self.current = self.watch.after(self.current.version).await;
        }
        Ok(self.current.clone())
    }

    async fn act(&mut self, app: &App, caller: &Caller, body: &[u8]) -> Result<()> {
        self.current = app.matches().act(self.current.clone(), caller, read_json(body)?).await?;
        self.is_sent = false;
        Ok(())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AddressedAction {
    #[serde(rename = "match")]
    at: String,
    action: Value,
    version: Option<i64>,
    seat: Option<Seat>,
    #[serde(rename = "id")]
    _id: Option<Value>,
}

impl Feed for PlayerStream {
    const IS_PRIVATE: bool = true;

    async fn next(&mut self) -> Result<Arc<Match>> {
        PlayerStream::next(self).await
    }

    async fn act(&mut self, app: &App, caller: &Caller, body: &[u8]) -> Result<()> {
        let AddressedAction { at, action, version, seat, .. } = read_json(body)?;
        let seen = app.matches().recall(at.parse().map_err(|_| Error::no_such_match())?).await?;
        app.matches().act(seen, caller, ActionRequest { action, version, seat }).await.map(drop)
    }

    fn id_in(body: &[u8]) -> Option<Value> {
        read_json::<Value>(body).ok()?.get_mut("id").map(Value::take)
    }
}
