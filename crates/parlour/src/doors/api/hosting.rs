//! Hosting a match.

use axum::Json;
use axum::extract::State;

use super::matches::{MatchPath, view_for};
use crate::app::matches::{HostLink, HostRequest};
use crate::app::views::{HostView, MatchView};
use crate::app::{App, Caller, Result};
use crate::doors::body::Body;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Seen;
use crate::model::MatchId;

pub(super) fn routes() -> Vec<Route> {
    routes_of![host_view, host_act, host_link, add_host]
}

/// Get a match as its host
///
/// No other route, and no socket, ever has the answer early.
#[utoipa::path(get, path = "/matches/{id}/host", tag = "Hosting", security(("token" = [])), params(MatchPath),
    responses((status = 200, description = "The match, with its answer", body = HostView)))]
async fn host_view(State(app): State<App>, caller: Caller, id: MatchId) -> Result<Json<HostView>> {
    Ok(Json(
        app.host_view(&*app.matches().load_for(id, Some(&caller.player)).await?, &caller.player)?,
    ))
}

/// Do something as the host
///
/// `TableHostAction` is for any game, and a game may have more of its own. `add_seat` and
/// `delete_seat` come before the start. `play_again` answers with the new match.
#[utoipa::path(post, path = "/matches/{id}/host-actions", tag = "Hosting", security(("token" = [])), params(MatchPath),
    request_body = HostRequest, responses((status = 200, description = "The match", body = MatchView)))]
async fn host_act(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    Body(request): Body<HostRequest>,
) -> Result<Json<MatchView>> {
    let current = app.matches().host_act(seen, &caller, request).await?;
    Ok(view_for(&app, &current, &caller))
}

/// Make a token that adds one more device as a host
#[utoipa::path(post, path = "/matches/{id}/host-link", tag = "Hosting", security(("token" = [])), params(MatchPath),
    responses((status = 200, description = "The token", body = HostLink)))]
async fn host_link(State(app): State<App>, caller: Caller, id: MatchId) -> Result<Json<HostLink>> {
    Ok(Json(
        app.matches()
            .host_link(&*app.matches().load_for(id, Some(&caller.player)).await?, &caller)
            .await?,
    ))
}

/// Become a host with that token
#[utoipa::path(post, path = "/matches/{id}/hosts", tag = "Hosting", security(("token" = [])), params(MatchPath),
    request_body = HostLink, responses((status = 200, description = "The match", body = MatchView)))]
async fn add_host(
    State(app): State<App>,
    caller: Caller,
    id: MatchId,
    link: Result<Body<HostLink>>,
) -> Result<Json<MatchView>> {
    let current = app
        .matches()
        .add_host(app.matches().load_for(id, Some(&caller.player)).await?, &caller, link?.0)
        .await?;
    Ok(view_for(&app, &current, &caller))
}
