//! Importing, keeping and sharing puzzles.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use parlour_import::{Hints, LARGEST_FILE};
use serde::Deserialize;
use utoipa::IntoParams;

use super::export;
use crate::app::packs::{Board, BoardRequest, NewPack, PackChange, PackView, SharedPack};
use crate::app::{App, Caller, Page, Result, Work};
use crate::doors::body::Upload;
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::{Query, Segment};
use crate::doors::long_answers::JsonText;
use crate::doors::stream;

/// The largest file's puzzles, as JSON.
const LARGEST_PACK: usize = 2 * LARGEST_FILE;
/// Fifty puzzles of the greatest length.
const LARGEST_PREVIEW: usize = 256 * 1024;

pub(super) fn routes() -> Vec<Route> {
    routes_of![
        import,
        boards,
        list_packs,
        create_pack,
        get_pack,
        change_pack,
        delete_pack,
        share_pack,
        stop_sharing,
        get_shared_pack,
        copy_shared_pack
    ]
}

/// What is left out is worked out from the content.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Overrides {
    encoding: Option<String>,
    language: Option<String>,
    /// Whether the first row names the columns.
    header: Option<bool>,
    /// A column's number from 1, its letter or its name.
    answer: Option<String>,
    /// The same, or `none`.
    category: Option<String>,
    /// The same, or `none`.
    clue: Option<String>,
    /// One or more characters, `tab`, `space` or `none`.
    separator: Option<String>,
    /// How the cells make puzzles, as an alternative's `options` name it.
    layout: Option<String>,
}

/// Read a puzzle file
///
/// The body is the file, of up to 10 MiB. Nothing is stored.
#[utoipa::path(post, path = "/imports", tag = "Packs", security(("token" = [])), params(Overrides),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "Its puzzles, and how it was read", body = parlour_import::Report)))]
async fn import(
    State(app): State<App>,
    caller: Caller,
    Query(given): Query<Overrides>,
    request: Request,
) -> Result<JsonText> {
    let Upload { bytes, permit } =
        Upload::receive(&app, caller.requester(), request, LARGEST_FILE, Work::of_file).await?;
    let Overrides { encoding, language, header, answer, category, clue, separator, layout } = given;
    let hints = Hints { encoding, language, header, answer, category, clue, separator };
    app.packs().read_file(permit, bytes, hints, layout).await.map(JsonText)
}

/// Lay puzzles out on their boards
#[utoipa::path(post, path = "/boards", tag = "Packs", security(("token" = [])), request_body = BoardRequest,
    responses((status = 200, description = "A board for each", body = Page<Board>)))]
async fn boards(
    State(app): State<App>,
    caller: Caller,
    request: Request,
) -> Result<Json<Page<Board>>> {
    let upload =
        Upload::receive(&app, caller.requester(), request, LARGEST_PREVIEW, Work::of_body).await?;
    let (request, permit) = upload.json().await?;
    Ok(Json(Page::whole(app.packs().boards(permit, request).await?)))
}

/// List the caller's packs, then the operator's
#[utoipa::path(get, path = "/packs", tag = "Packs", security((), ("token" = [])),
    responses((status = 200, description = "The packs", body = Page<PackView>)))]
async fn list_packs(
    State(app): State<App>,
    Reader(reader): Reader,
) -> Result<Json<Page<PackView>>> {
    Ok(Json(Page::whole(app.packs().list(reader.as_ref()).await?)))
}

/// Save a pack
///
/// Play it by giving its `id` as the wheel's option `pack`.
#[utoipa::path(post, path = "/packs", tag = "Packs", security(("token" = [])), request_body = NewPack,
    responses((status = 201, description = "The pack", body = PackView)))]
async fn create_pack(
    State(app): State<App>,
    caller: Caller,
    request: Request,
) -> Result<(StatusCode, Json<PackView>)> {
    let upload =
        Upload::receive(&app, caller.requester(), request, LARGEST_PACK, Work::of_body).await?;
    let (pack, permit) = upload.json().await?;
    Ok((StatusCode::CREATED, Json(app.packs().create(permit, Some(&caller), pack).await?)))
}

/// Get a pack with its puzzles
#[utoipa::path(get, path = "/packs/{id}", tag = "Packs", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The pack", body = PackView)))]
async fn get_pack(
    State(app): State<App>,
    caller: Caller,
    Segment(id): Segment,
) -> Result<Response> {
    let pack = app.packs().get(&caller.player, &id).await?;
    Ok(stream::json(export::permit(&app, &caller.player)?, move |mut out| async move {
        export::write_pack(&mut out, &app, &pack).await?;
        out.flush().await
    }))
}

/// Change a pack
#[utoipa::path(patch, path = "/packs/{id}", tag = "Packs", security(("token" = [])), params(("id" = String, Path)),
    request_body = PackChange, responses((status = 200, description = "The pack", body = PackView)))]
async fn change_pack(
    State(app): State<App>,
    caller: Caller,
    Segment(id): Segment,
    request: Request,
) -> Result<Json<PackView>> {
    let upload =
        Upload::receive(&app, caller.requester(), request, LARGEST_PACK, Work::of_body).await?;
    let (change, permit) = upload.json().await?;
    Ok(Json(app.packs().change(permit, &caller.player, &id, change).await?))
}

/// Delete a pack
#[utoipa::path(delete, path = "/packs/{id}", tag = "Packs", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 204, description = "Deleted")))]
async fn delete_pack(
    State(app): State<App>,
    caller: Caller,
    Segment(id): Segment,
) -> Result<StatusCode> {
    app.packs().delete(Some(&caller.player), &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make a link that gives a copy of a pack
#[utoipa::path(post, path = "/packs/{id}/share", tag = "Packs", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The pack, with `share_url`", body = PackView)))]
async fn share_pack(
    State(app): State<App>,
    caller: Caller,
    Segment(id): Segment,
) -> Result<Json<PackView>> {
    Ok(Json(app.packs().set_shared(&caller.player, &id, true).await?))
}

/// End that link
#[utoipa::path(delete, path = "/packs/{id}/share", tag = "Packs", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The pack", body = PackView)))]
async fn stop_sharing(
    State(app): State<App>,
    caller: Caller,
    Segment(id): Segment,
) -> Result<Json<PackView>> {
    Ok(Json(app.packs().set_shared(&caller.player, &id, false).await?))
}

/// Describe a shared pack
#[utoipa::path(get, path = "/shared-packs/{token}", tag = "Packs", params(("token" = String, Path)),
    responses((status = 200, description = "Its name and size", body = SharedPack)))]
async fn get_shared_pack(
    State(app): State<App>,
    Segment(token): Segment,
) -> Result<Json<SharedPack>> {
    Ok(Json(app.packs().describe_shared(token).await?))
}

/// Take a copy of a shared pack
#[utoipa::path(post, path = "/shared-packs/{token}/copy", tag = "Packs", security(("token" = [])), params(("token" = String, Path)),
    responses((status = 201, description = "The copy", body = PackView)))]
async fn copy_shared_pack(
    State(app): State<App>,
    caller: Caller,
    Segment(token): Segment,
) -> Result<(StatusCode, Json<PackView>)> {
    Ok((StatusCode::CREATED, Json(app.packs().copy_shared(&caller, token).await?)))
}
