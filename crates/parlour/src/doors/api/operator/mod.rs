//! The routes of whoever looks after the server.

mod players;
mod rooms;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::export::{FileKind, download};
use crate::app::operator::{Operator, Overview, SwitchChange};
use crate::app::players::Pass;
use crate::app::{App, Error, Page, Paging, Result};
use crate::doors::body::Body;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Query;
use crate::doors::{credentials, stream};
use crate::model::AuditEntry;

const SQLITE: &str = "application/vnd.sqlite3";

pub(super) fn routes() -> Vec<Route> {
    let own =
        routes_of![operator_overview, move_switches, audit_log, download_backup, operator_link];
    own.into_iter().chain(players::routes()).chain(rooms::routes()).collect()
}

impl FromRequestParts<App> for Operator {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Operator> {
        app.operator(&Pass::from_request_parts(parts, app).await?)
    }
}

/// Get the switches, and the state of the backups
#[utoipa::path(get, path = "/operator", tag = "Operator", security(("token" = [])),
    responses((status = 200, description = "The overview", body = Overview)))]
async fn operator_overview(operator: Operator) -> Json<Overview> {
    Json(operator.overview())
}

/// Move switches
///
/// Other nodes follow within two seconds.
#[utoipa::path(patch, path = "/operator/switches", tag = "Operator", security(("token" = [])),
    request_body = SwitchChange, responses((status = 200, description = "The overview", body = Overview)))]
async fn move_switches(
    operator: Operator,
    Body(change): Body<SwitchChange>,
) -> Result<Json<Overview>> {
    Ok(Json(operator.switch(change).await?))
}

/// List what operators have done in the last year
#[utoipa::path(get, path = "/operator/log", tag = "Operator", security(("token" = [])), params(Paging),
    responses((status = 200, description = "Newest first", body = Page<AuditEntry>)))]
async fn audit_log(
    operator: Operator,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<AuditEntry>>> {
    Ok(Json(operator.log(&paging).await?))
}

/// Download a backup
#[utoipa::path(get, path = "/operator/backup", tag = "Operator", security(("token" = [])),
    responses((status = 200, description = "A SQLite database", body = String, content_type = SQLITE)))]
async fn download_backup(operator: Operator) -> Result<Response> {
    let (mut file, permit) = operator.make_backup().await?;
    let length = [(header::CONTENT_LENGTH, file.size)];
    let body = stream::body(permit, move |mut out| async move {
        loop {
            let chunk;
            (file, chunk) = file.next_chunk().await?;
            if chunk.is_empty() {
                return Ok(());
            }
            out.bytes(&chunk).flush().await?;
        }
    });
    let name = format!("parlour-{}", operator.date_of(operator.now()));
    Ok(download(&name, &name, FileKind { media_type: SQLITE, extension: "db" }, (length, body)))
}

#[derive(Serialize, ToSchema)]
struct OperatorLink {
    /// Under the server's own. It works once, within an hour.
    path: String,
}

/// Make a link that makes a browser the operator's
///
/// This is how a second start with no arguments opens the first. The token is not a player's, but
/// the key that the first has left in a private file beside its database.
#[utoipa::path(post, path = "/operator/links", tag = "Operator", security(("token" = [])),
    responses((status = 200, description = "The link", body = OperatorLink)))]
async fn operator_link(State(app): State<App>, headers: HeaderMap) -> Result<Json<OperatorLink>> {
    let key = credentials::any_token(&headers).ok_or_else(credentials::unauthenticated)?;
    Ok(Json(OperatorLink { path: app.operator_link(&key)? }))
}
