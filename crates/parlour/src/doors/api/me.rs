//! The caller's own profile, password, tokens and data.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::Serialize;

use super::matches::Empty;
use crate::app::players::{
    NewToken, Pass, PasswordChange, PasswordProof, Profile, ProfileChange, ProgramToken,
};
use crate::app::{App, Page, Result};
use crate::doors::body::Body;
use crate::doors::credentials;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Segment;

pub(super) fn routes() -> Vec<Route> {
    routes_of![
        me,
        change_profile,
        delete_me,
        change_password,
        resend_confirmation,
        list_tokens,
        make_token,
        revoke_token,
        recovery_link
    ]
}

/// Get the caller's profile
#[utoipa::path(get, path = "/me", tag = "Me", security(("token" = [])),
    responses((status = 200, description = "The caller", body = Profile)))]
async fn me(State(app): State<App>, pass: Pass) -> Result<Json<Profile>> {
    Ok(Json(app.players().profile(&pass.player).await?))
}

/// Change the caller's profile
#[utoipa::path(patch, path = "/me", tag = "Me", security(("token" = [])),
    request_body = ProfileChange, responses((status = 200, description = "The caller", body = Profile)))]
async fn change_profile(
    State(app): State<App>,
    pass: Pass,
    Body(change): Body<ProfileChange>,
) -> Result<Json<Profile>> {
    Ok(Json(app.players().change_profile(&pass.player, change).await?))
}

/// Delete the caller
///
/// Matches in progress are resigned. Opponents keep their history, with a nameless player in it.
#[utoipa::path(delete, path = "/me", tag = "Me", security(("token" = [])),
    request_body = PasswordProof, responses((status = 204, description = "Deleted")))]
async fn delete_me(
    State(app): State<App>,
    pass: Pass,
    headers: HeaderMap,
    Body(proof): Body<PasswordProof>,
) -> Result<(StatusCode, HeaderMap)> {
    app.players().delete(&pass.player, proof).await?;
    Ok((StatusCode::NO_CONTENT, credentials::forget(&headers, &app.site)))
}

/// Change the password
///
/// Other sessions are signed out. Programs' tokens stay, unless `revoke_tokens` is true.
#[utoipa::path(post, path = "/me/password", tag = "Me", security(("token" = [])),
    request_body = PasswordChange, responses((status = 204, description = "Changed")))]
async fn change_password(
    State(app): State<App>,
    pass: Pass,
    Body(change): Body<PasswordChange>,
) -> Result<StatusCode> {
    app.players().change_password(&pass.player, &pass.token, change).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Ask for the confirmation mail again
#[utoipa::path(post, path = "/me/confirmation", tag = "Me", security(("token" = [])),
    request_body = Empty, responses((status = 204, description = "It is on its way")))]
async fn resend_confirmation(
    State(app): State<App>,
    pass: Pass,
    _: Body<Empty>,
) -> Result<StatusCode> {
    app.resend_confirmation(&pass.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, utoipa::ToSchema)]
pub(super) struct Link {
    pub url: String,
}

/// Make a link that signs this guest in on any device
///
/// It replaces the one before, and stops working when the guest signs up.
#[utoipa::path(post, path = "/me/recovery-link", tag = "Me", security(("token" = [])),
    responses((status = 200, description = "The link", body = Link)))]
async fn recovery_link(State(app): State<App>, pass: Pass) -> Result<Json<Link>> {
    Ok(Json(Link { url: app.players().recovery_link(&pass.player).await? }))
}

/// List the tokens made for programs
#[utoipa::path(get, path = "/me/tokens", tag = "Me", security(("token" = [])),
    responses((status = 200, description = "The tokens", body = Page<ProgramToken>)))]
async fn list_tokens(State(app): State<App>, pass: Pass) -> Result<Json<Page<ProgramToken>>> {
    Ok(Json(Page::whole(app.players().program_tokens(&pass.player).await?)))
}

/// Make a token for a program
#[utoipa::path(post, path = "/me/tokens", tag = "Me", security(("token" = [])),
    request_body = NewToken, responses((status = 201, description = "The token", body = ProgramToken)))]
async fn make_token(
    State(app): State<App>,
    pass: Pass,
    Body(request): Body<NewToken>,
) -> Result<(StatusCode, Json<ProgramToken>)> {
    Ok((StatusCode::CREATED, Json(app.players().make_token(&pass.player, request).await?)))
}

/// Revoke a program's token
#[utoipa::path(delete, path = "/me/tokens/{id}", tag = "Me", security(("token" = [])),
    params(("id" = String, Path, description = "The token's `id`")),
    responses((status = 204, description = "Revoked")))]
async fn revoke_token(
    State(app): State<App>,
    pass: Pass,
    Segment(id): Segment,
) -> Result<StatusCode> {
    app.players().revoke_token(&pass.player, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
