//! Becoming a guest, signing up, and signing in and out.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::players::{
    Credentials, NewAccount, NewGuest, NewPassword, Pass, ResetRequest, SignedIn,
};
use crate::app::{App, Peer, Result, Token};
use crate::doors::body::Body;
use crate::doors::credentials::{self, Bearer, Reader};
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::{Query, Segment};
use crate::doors::language::Wishes;
use crate::model::Player;

pub(super) fn routes() -> Vec<Route> {
    routes_of![
        create_guest,
        sign_up,
        sign_in,
        current_session,
        sign_out,
        request_reset,
        recover,
        reset_password
    ]
}

#[derive(Serialize, ToSchema)]
struct Session {
    /// Null if the request had no token and no cookie that works.
    #[schema(required)]
    player: Option<Player>,
}

type Welcome = (StatusCode, HeaderMap, Json<SignedIn>);

fn welcome(app: &App, request: &HeaderMap, signed_in: SignedIn) -> Welcome {
    (
        StatusCode::CREATED,
        credentials::remember(&signed_in.token, request, &app.site),
        Json(signed_in),
    )
}

/// Become a guest
#[utoipa::path(post, path = "/guests", tag = "Players", request_body = NewGuest,
    responses((status = 201, description = "The guest", body = SignedIn)))]
async fn create_guest(
    State(app): State<App>,
    from: Peer,
    headers: HeaderMap,
    wishes: Wishes,
    Body(mut request): Body<NewGuest>,
) -> Result<Welcome> {
    request.name.get_or_insert_with(|| app.players().made_up_name(wishes.usual(None)));
    app.players().refuse_if_banned(credentials::cookie_token(&headers)).await?;
    Ok(welcome(&app, &headers, app.players().create_guest(Some(from), request).await?))
}

/// Sign up
///
/// Sent with a guest's token, the account keeps that guest's matches.
#[utoipa::path(post, path = "/players", tag = "Players", security((), ("token" = [])),
    request_body = NewAccount, responses((status = 201, description = "The account", body = SignedIn)))]
async fn sign_up(
    State(app): State<App>,
    Bearer(sender): Bearer,
    from: Peer,
    headers: HeaderMap,
    Body(request): Body<NewAccount>,
) -> Result<Welcome> {
    app.players().refuse_if_banned(credentials::cookie_token(&headers)).await?;
    Ok(welcome(&app, &headers, app.players().sign_up(Some(from), sender, request).await?))
}

/// Sign in
#[utoipa::path(post, path = "/sessions", tag = "Players", request_body = Credentials,
    responses((status = 201, description = "The account", body = SignedIn)))]
async fn sign_in(
    State(app): State<App>,
    from: Peer,
    headers: HeaderMap,
    Body(request): Body<Credentials>,
) -> Result<Welcome> {
    Ok(welcome(&app, &headers, app.players().sign_in(from, request).await?))
}

/// Tell who is signed in, if anyone
#[utoipa::path(get, path = "/sessions/current", tag = "Players", security((), ("token" = [])),
    responses((status = 200, description = "The session", body = Session)))]
async fn current_session(Reader(player): Reader) -> Json<Session> {
    Json(Session { player })
}

/// Sign out
///
/// The token that is sent stops working.
#[utoipa::path(delete, path = "/sessions/current", tag = "Players", security(("token" = [])),
    responses((status = 204, description = "Signed out")))]
async fn sign_out(
    State(app): State<App>,
    pass: Pass,
    headers: HeaderMap,
) -> Result<(StatusCode, HeaderMap)> {
    app.players().sign_out(&pass.token).await?;
    Ok((StatusCode::NO_CONTENT, credentials::forget(&headers, &app.site)))
}

/// Ask for a mail that resets a password
///
/// The answer is the same whether or not there is such an account with a confirmed address.
#[utoipa::path(post, path = "/password-resets", tag = "Players", request_body = ResetRequest,
    responses((status = 204, description = "Asked for")))]
async fn request_reset(
    State(app): State<App>,
    from: Peer,
    Body(request): Body<ResetRequest>,
) -> Result<StatusCode> {
    app.players().request_reset(from, request).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Choose a new password
///
/// All of the account's earlier tokens stop working.
#[utoipa::path(post, path = "/password-resets/{token}", tag = "Players",
    params(("token" = String, Path, description = "The end of the link in the mail")),
    request_body = NewPassword, responses((status = 201, description = "The account", body = SignedIn)))]
async fn reset_password(
    State(app): State<App>,
    Segment(link): Segment,
    headers: HeaderMap,
    Body(request): Body<NewPassword>,
) -> Result<Welcome> {
    Ok(welcome(
        &app,
        &headers,
        app.players().reset_by_link(&Token::presented(&link), request).await?,
    ))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Recovery {
    /// Moves the packs of the guest who sends this to the link's guest. If they do not all fit,
    /// none moves and nobody is signed in.
    bring_packs: Option<bool>,
}

/// Sign a guest in with a recovery link
#[utoipa::path(post, path = "/recoveries/{token}", tag = "Players", security((), ("token" = [])),
    params(("token" = String, Path, description = "The end of the link"), Recovery),
    responses((status = 201, description = "The guest", body = SignedIn)))]
async fn recover(
    State(app): State<App>,
    Segment(link): Segment,
    sender: Result<Reader>,
    Query(Recovery { bring_packs }): Query<Recovery>,
    headers: HeaderMap,
) -> Result<Welcome> {
    // The link is proof enough, so a dead token matters only if its packs are wanted.
    let leaving = if bring_packs == Some(true) { sender?.0 } else { None };
    Ok(welcome(&app, &headers, app.players().recover(&Token::presented(&link), leaving).await?))
}
