//! Guests and their names.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::players::{NewGuest, ProfileChange, SignedIn};
use crate::app::{App, Caller, Result};
use crate::doors::credentials::{self, Reader};
use crate::doors::extract::Body;
use crate::model::Player;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_guest))
        .routes(routes!(current_session))
        .routes(routes!(me, change_profile))
}

#[derive(Serialize, ToSchema)]
struct Session {
    /// Null if the request had no token and no cookie that works.
    #[schema(required)]
    player: Option<Player>,
}

/// Become a guest
#[utoipa::path(post, path = "/guests", tag = "Players", request_body = NewGuest,
    responses((status = 201, description = "The guest", body = SignedIn)))]
async fn create_guest(
    State(app): State<App>,
    headers: HeaderMap,
    Body(request): Body<NewGuest>,
) -> Result<(StatusCode, HeaderMap, Json<SignedIn>)> {
    let guest = app.players().create_guest(request).await?;
    Ok((StatusCode::CREATED, credentials::remember(&guest.token, &headers, &app.site), Json(guest)))
}

/// Tell who is signed in, if anyone
#[utoipa::path(get, path = "/sessions/current", tag = "Players", security((), ("token" = [])),
    responses((status = 200, description = "The session", body = Session)))]
async fn current_session(Reader(player): Reader) -> Json<Session> {
    Json(Session { player })
}

/// Get the caller's profile
#[utoipa::path(get, path = "/me", tag = "Players", security(("token" = [])),
    responses((status = 200, description = "The caller", body = Player)))]
async fn me(caller: Caller) -> Json<Player> {
    Json(caller.player)
}

/// Change the caller's profile
#[utoipa::path(patch, path = "/me", tag = "Players", security(("token" = [])),
    request_body = ProfileChange, responses((status = 200, description = "The caller", body = Player)))]
async fn change_profile(
    State(app): State<App>,
    caller: Caller,
    Body(change): Body<ProfileChange>,
) -> Result<Json<Player>> {
    Ok(Json(app.players().change_profile(&caller, change).await?))
}
