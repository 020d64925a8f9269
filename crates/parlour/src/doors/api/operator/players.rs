//! What an operator can do about players.

use axum::Json;
use axum::extract::Request;
use axum::http::StatusCode;
use parlour_import::LARGEST_FILE;
use utoipa::IntoParams;

use crate::app::operator::{Card, Cards, ClassList, NewAccounts, Operator};
use crate::app::operator::{PlayerChange, PlayerEntry, PlayerSearch, Tokens};
use crate::app::players::Password;
use crate::app::{Page, Paging, Result, Work};
use crate::doors::body::{Body, Upload};
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Query;
use crate::model::PlayerId;

pub(super) fn routes() -> Vec<Route> {
    routes_of![
        find_players,
        get_player,
        change_player,
        delete_player,
        give_password,
        read_class_list,
        add_accounts
    ]
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
struct PlayerPath {
    /// The player's `id`.
    #[expect(dead_code, reason = "it only describes the path")]
    id: String,
}

/// Find players, guests included
#[utoipa::path(get, path = "/operator/players", tag = "Operator", security(("token" = [])), params(PlayerSearch, Paging),
    responses((status = 200, description = "Newest first", body = Page<PlayerEntry>)))]
async fn find_players(
    operator: Operator,
    Query(search): Query<PlayerSearch>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<PlayerEntry>>> {
    Ok(Json(operator.in_turn(operator.requester(), operator.search(&search, &paging)).await?))
}

/// Get a player
#[utoipa::path(get, path = "/operator/players/{id}", tag = "Operator", security(("token" = [])), params(PlayerPath),
    responses((status = 200, description = "The player", body = PlayerEntry)))]
async fn get_player(operator: Operator, id: PlayerId) -> Result<Json<PlayerEntry>> {
    Ok(Json(operator.player(id).await?))
}

/// Rename or ban a player, or undo that
#[utoipa::path(patch, path = "/operator/players/{id}", tag = "Operator", security(("token" = [])), params(PlayerPath),
    request_body = PlayerChange, responses((status = 200, description = "The player", body = PlayerEntry)))]
async fn change_player(
    operator: Operator,
    id: PlayerId,
    Body(change): Body<PlayerChange>,
) -> Result<Json<PlayerEntry>> {
    Ok(Json(operator.change_player(id, change).await?))
}

/// Delete a player
#[utoipa::path(delete, path = "/operator/players/{id}", tag = "Operator", security(("token" = [])), params(PlayerPath),
    responses((status = 204, description = "Deleted")))]
async fn delete_player(operator: Operator, id: PlayerId) -> Result<StatusCode> {
    operator.delete_player(id).await.map(|()| StatusCode::NO_CONTENT)
}

/// Give an account a new password
///
/// Its sessions end. The tokens of its programs go on working.
#[utoipa::path(post, path = "/operator/players/{id}/password", tag = "Operator", security(("token" = [])), params(PlayerPath),
    responses((status = 200, description = "The new password", body = Card)))]
async fn give_password(operator: Operator, id: PlayerId) -> Result<Json<Card>> {
    Ok(Json(operator.reset_password(id, Password::for_a_card(), Tokens::Kept).await?))
}

/// Read the names in a class list
///
/// Nothing is stored.
#[utoipa::path(post, path = "/operator/class-lists", tag = "Operator", security(("token" = [])),
    request_body(content = String, description = "Text, CSV, a workbook or a document", content_type = "application/octet-stream"),
    responses((status = 200, description = "What each line would come to", body = ClassList)))]
async fn read_class_list(operator: Operator, request: Request) -> Result<Json<ClassList>> {
    let Upload { bytes, permit } =
        Upload::receive(&operator, operator.requester(), request, LARGEST_FILE, Work::of_file)
            .await?;
    Ok(Json(operator.read_class_list(permit, bytes).await?))
}

/// Make an account for each name
#[utoipa::path(post, path = "/operator/accounts", tag = "Operator", security(("token" = [])),
    request_body = NewAccounts, responses((status = 200, description = "Their passwords", body = Cards)))]
async fn add_accounts(operator: Operator, Body(request): Body<NewAccounts>) -> Result<Json<Cards>> {
    Ok(Json(operator.add_accounts(request).await?))
}
