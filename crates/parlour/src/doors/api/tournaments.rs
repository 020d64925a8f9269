//! Making, entering and running a tournament.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use utoipa::IntoParams;

use super::matches::{Empty, long_poll};
use crate::app::tournaments::{TournamentHostRequest, TournamentSummary, TournamentView};
use crate::app::{App, Caller, Page, Paging, Peer, Result};
use crate::doors::body::Body;
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::{Query, Segment};
use crate::doors::long_answers::JsonText;
use crate::model::tournament::Tournament;
use crate::model::{Kind, TournamentId};
use crate::tournament::{JoinRequest, NewTournament};

pub(super) fn routes() -> Vec<Route> {
    routes_of![
        create_tournament,
        list_tournaments,
        listed_tournaments,
        tournament_results,
        get_tournament,
        join_tournament,
        leave_tournament,
        run_tournament
    ]
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
pub(super) struct TournamentPath {
    /// The tournament's `id`.
    id: String,
}

#[derive(serde::Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WaitForTournament {
    /// Waits up to 25 seconds for a version later than this, then answers with the tournament as it is.
    after: Option<i64>,
}

fn view_for(app: &App, current: &Tournament, caller: &Caller) -> JsonText {
    JsonText(app.tournaments().view_as_text(current, Some(&caller.player)))
}

/// Create a tournament
///
/// The caller is its host, and can also join it. It waits for `start`.
#[utoipa::path(post, path = "/tournaments", tag = "Tournaments", security(("token" = [])),
    request_body = NewTournament, responses((status = 201, description = "The tournament", body = TournamentView)))]
async fn create_tournament(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<NewTournament>,
) -> Result<(StatusCode, Json<TournamentView>)> {
    let created = app.tournaments().create(&caller, request).await?;
    Ok((StatusCode::CREATED, Json(app.tournaments().view(&created, Some(&caller.player)))))
}

/// List the tournaments that the caller hosts or has entered
#[utoipa::path(get, path = "/tournaments", tag = "Tournaments", security(("token" = [])), params(Paging),
    responses((status = 200, description = "The tournaments, newest first", body = Page<TournamentSummary>)))]
async fn list_tournaments(
    State(app): State<App>,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<TournamentSummary>>> {
    app.tournaments().own(caller.player.id, &paging).await.map(Json)
}

/// List the listed tournaments that are not over
#[utoipa::path(get, path = "/lobby/tournaments", tag = "Tournaments", security((), ("token" = [])), params(Paging),
    responses((status = 200, description = "The tournaments, newest first", body = Page<TournamentSummary>)))]
async fn listed_tournaments(
    State(app): State<App>,
    Reader(reader): Reader,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<TournamentSummary>>> {
    app.tournaments().lobby(reader.map(|reader| reader.id), &paging).await.map(Json)
}

/// List an account's places in finished tournaments
#[utoipa::path(get, path = "/players/{name}/tournaments", tag = "Tournaments", security((), ("token" = [])),
    params(("name" = String, Path), Paging),
    responses((status = 200, description = "The tournaments, newest first", body = Page<TournamentSummary>)))]
async fn tournament_results(
    State(app): State<App>,
    Reader(reader): Reader,
    Segment(name): Segment,
    paging: Result<Query<Paging>>,
) -> Result<Json<Page<TournamentSummary>>> {
    let player = app.players().named(Kind::Account, &name).await?.player.id;
    app.tournaments().results(player, reader.map(|reader| reader.id), &paging?.0).await.map(Json)
}

/// Get a tournament, or wait for it to change
///
/// Anyone with the id may.
#[utoipa::path(get, path = "/tournaments/{id}", tag = "Tournaments", security((), ("token" = [])),
    params(TournamentPath, WaitForTournament),
    responses((status = 200, description = "The tournament", body = TournamentView)))]
async fn get_tournament(
    State(app): State<App>,
    Reader(reader): Reader,
    id: TournamentId,
    from: Peer,
    wait: Result<Query<WaitForTournament>>,
) -> Result<JsonText> {
    let player = reader.as_ref().map(|reader| reader.id);
    let mut feed = app.tournaments().follow(id, player, false).await?;
    let mut current = feed.latest();
    if let Some(after) = wait?.0.after.filter(|&after| after >= current.version) {
        let _slot = app.admit_socket(from, player)?;
        current = match long_poll(&app, feed.after_version(after)).await {
            Some(later) => later?,
            None => app.tournaments().get(id).await?,
        };
    }
    Ok(JsonText(app.tournaments().view_as_text(&current, reader.as_ref())))
}

/// Enter a tournament
///
/// While it is `locked`, the caller is `waiting` until the host admits them. Their matches start by
/// themselves, and are in `GET /matches`.
#[utoipa::path(post, path = "/tournaments/{id}/join", tag = "Tournaments", security(("token" = [])),
    params(TournamentPath), request_body = JoinRequest,
    responses((status = 200, description = "The tournament", body = TournamentView)))]
async fn join_tournament(
    State(app): State<App>,
    caller: Caller,
    id: TournamentId,
    request: Result<Body<JoinRequest>>,
) -> Result<JsonText> {
    app.tournaments().get(id).await?;
    Ok(view_for(&app, &*app.tournaments().join(id, &caller, request?.0).await?, &caller))
}

/// Withdraw from a tournament
///
/// It resigns the caller's match in play, and forfeits the rest of that pairing.
#[utoipa::path(post, path = "/tournaments/{id}/leave", tag = "Tournaments", security(("token" = [])),
    params(TournamentPath), request_body = Empty,
    responses((status = 200, description = "The tournament", body = TournamentView)))]
async fn leave_tournament(
    State(app): State<App>,
    caller: Caller,
    id: TournamentId,
    _: Body<Empty>,
) -> Result<JsonText> {
    Ok(view_for(&app, &*app.tournaments().leave(id, &caller).await?, &caller))
}

/// Do something as a tournament's host
#[utoipa::path(post, path = "/tournaments/{id}/host-actions", tag = "Tournaments", security(("token" = [])),
    params(TournamentPath), request_body = TournamentHostRequest,
    responses((status = 200, description = "The tournament", body = TournamentView)))]
async fn run_tournament(
    State(app): State<App>,
    caller: Caller,
    id: TournamentId,
    request: Result<Body<TournamentHostRequest>>,
) -> Result<JsonText> {
    let seen = app.tournaments().get(id).await?;
    Ok(view_for(&app, &*app.tournaments().host_act(&seen, &caller, request?.0).await?, &caller))
}
