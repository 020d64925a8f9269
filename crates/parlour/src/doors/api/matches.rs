//! Making, finding and playing matches.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::app::matches::{ActionRequest, MatchFilter, NewMatch, Resignation, SeatChoice};
use crate::app::views::MatchView;
use crate::app::{App, Caller, Page, Paging, Peer, Requester, Result};
use crate::doors::body::Body;
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::{Query, Seen, Segment};
use crate::doors::long_answers::JsonText;
use crate::model::{Match, MatchId};

const LONG_POLL: Duration = Duration::from_secs(25);

pub(super) fn routes() -> Vec<Route> {
    routes_of![
        create_match,
        list_matches,
        get_match,
        find_by_code,
        join,
        act,
        resign,
        cancel,
        decline,
        leave,
        lobby,
        rematch
    ]
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
pub(super) struct MatchPath {
    /// The match's `id`.
    id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wait {
    /// Waits up to 25 seconds for a version later than this, then answers with the match as it is.
    after: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WaitForAny {
    /// Answers as soon as the list is not empty, or after 25 seconds.
    wait: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct GameFilter {
    /// Left out, all games.
    pub game: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Empty {}

pub(super) fn view_for(app: &App, current: &Match, caller: &Caller) -> Json<MatchView> {
    Json(app.match_view(current, Some(&caller.player)))
}

/// Returns `None` once the time is up, or the server is stopping.
pub(super) async fn long_poll<T>(app: &App, news: impl Future<Output = T>) -> Option<T> {
    app.stopping.run_until_cancelled(tokio::time::timeout(LONG_POLL, news)).await?.ok()
}

/// Create a match
///
/// It starts when its last seat is taken.
#[utoipa::path(post, path = "/matches", tag = "Matches", security(("token" = [])),
    request_body = NewMatch, responses((status = 201, description = "The match", body = MatchView)))]
async fn create_match(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<NewMatch>,
) -> Result<(StatusCode, Json<MatchView>)> {
    let created = app.matches().create(&caller, request).await?;
    Ok((StatusCode::CREATED, view_for(&app, &created, &caller)))
}

/// List the caller's matches
///
/// The caller's turns come first, then their invitations, then the others in progress, then the ended ones.
#[utoipa::path(get, path = "/matches", tag = "Matches", security(("token" = [])),
    params(MatchFilter, Paging, WaitForAny),
    responses((status = 200, description = "The matches", body = Page<MatchView>)))]
async fn list_matches(
    State(app): State<App>,
    caller: Caller,
    from: Peer,
    Query(filter): Query<MatchFilter>,
    Query(WaitForAny { wait }): Query<WaitForAny>,
    Query(paging): Query<Paging>,
) -> Result<JsonText> {
    let (matches, player) = (app.matches(), &caller.player);
    if wait == Some(true) {
        let _slot = app.admit_socket(from, Some(player.id))?;
        long_poll(&app, matches.wait_for_any(player, filter, &paging)).await.transpose()?;
    }
    let reader = player.clone();
    let view = move |app: &App, current| app.match_view(&current, Some(&reader));
    app.listing(Requester::of(player.id), matches.list(player, filter, &paging), view)
        .await
        .map(JsonText)
}

/// List the matches that anyone may join
///
/// Those made with `listed`, newest first. Of each player's, only the newest three.
#[utoipa::path(get, path = "/lobby", tag = "Matches", security((), ("token" = [])),
    params(GameFilter, Paging),
    responses((status = 200, description = "The matches", body = Page<MatchView>)))]
async fn lobby(
    State(app): State<App>,
    Reader(reader): Reader,
    from: Peer,
    Query(filter): Query<GameFilter>,
    Query(paging): Query<Paging>,
) -> Result<JsonText> {
    let (matches, requester) = (app.matches(), Requester::of_reader(reader.as_ref(), from));
    let view = move |app: &App, current| app.match_view(&current, reader.as_ref());
    app.listing(requester, matches.lobby(filter.game.as_deref(), &paging), view).await.map(JsonText)
}

/// Get a match, or wait for it to change
///
/// Anyone with the id may watch, unless it is part of a quiz.
#[utoipa::path(get, path = "/matches/{id}", tag = "Matches", security((), ("token" = [])),
    params(MatchPath, Wait), responses((status = 200, description = "The match", body = MatchView)))]
async fn get_match(
    State(app): State<App>,
    Reader(reader): Reader,
    id: MatchId,
    from: Peer,
    wait: Result<Query<Wait>>,
) -> Result<Json<MatchView>> {
    let (mut current, mut watch) = app.matches().watch_for(id, reader.as_ref()).await?;
    if let Some(after) = wait?.0.after.filter(|&after| after >= current.version) {
        let _slot = app.admit_socket(from, reader.as_ref().map(|reader| reader.id))?;
        let _presence = app.presence(id, reader.as_ref()).await;
        current = match long_poll(&app, watch.after(after)).await {
            Some(later) => later,
            None => app.matches().recall_for(id, async { Ok(reader.clone()) }).await?,
        };
        app.matches().require_open(&current, reader.as_ref()).await?;
    }
    Ok(Json(app.match_view(&current, reader.as_ref())))
}

/// Find a match by its room code
///
/// A code works until its match has ended, to join or to watch. A locked room is shown only to its own people.
#[utoipa::path(get, path = "/codes/{code}", tag = "Matches", security((), ("token" = [])),
    params(("code" = String, Path, description = "Five letters, in any case")),
    responses((status = 200, description = "The match", body = MatchView),
        (status = 409, description = "`match_full`: the room is locked", body = crate::doors::problem::Problem, content_type = "application/problem+json")))]
async fn find_by_code(
    State(app): State<App>,
    Reader(reader): Reader,
    from: Peer,
    Segment(code): Segment,
) -> Result<Json<MatchView>> {
    let found = app.match_by_code(from, reader.as_ref(), &code).await?;
    Ok(Json(app.match_view(&found, reader.as_ref())))
}

/// Take a seat
///
/// Joining again gives the same seat.
#[utoipa::path(post, path = "/matches/{id}/join", tag = "Matches", security(("token" = [])),
    params(MatchPath), request_body = SeatChoice,
    responses((status = 200, description = "The match", body = MatchView)))]
async fn join(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    Body(choice): Body<SeatChoice>,
) -> Result<Json<MatchView>> {
    let current = app.matches().join(seen, &caller, choice).await?;
    Ok(view_for(&app, &current, &caller))
}

/// Play an action
///
/// It is on disk before the answer is sent.
#[utoipa::path(post, path = "/matches/{id}/actions", tag = "Matches", security(("token" = [])),
    params(MatchPath), request_body = ActionRequest,
    responses((status = 200, description = "The match after the action", body = MatchView)))]
async fn act(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    Body(request): Body<ActionRequest>,
) -> Result<Json<MatchView>> {
    let current = app.matches().act(seen, &caller, request).await?;
    Ok(view_for(&app, &current, &caller))
}

/// Resign
#[utoipa::path(post, path = "/matches/{id}/resign", tag = "Matches", security(("token" = [])),
    params(MatchPath), request_body = Resignation,
    responses((status = 200, description = "The match", body = MatchView)))]
async fn resign(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    Body(request): Body<Resignation>,
) -> Result<Json<MatchView>> {
    let current = app.matches().resign(seen, &caller, request).await?;
    Ok(view_for(&app, &current, &caller))
}

/// Leave a team, a hosted match, or a match that has not started
#[utoipa::path(post, path = "/matches/{id}/leave", tag = "Matches", security(("token" = [])),
    params(MatchPath), request_body = Empty,
    responses((status = 200, description = "The match", body = MatchView)))]
async fn leave(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    _: Body<Empty>,
) -> Result<Json<MatchView>> {
    let current = app.matches().leave(seen, &caller).await?;
    Ok(view_for(&app, &current, &caller))
}

/// Decline an invitation
#[utoipa::path(post, path = "/matches/{id}/decline", tag = "Matches", security(("token" = [])),
    params(MatchPath), request_body = Empty,
    responses((status = 200, description = "The match, cancelled", body = MatchView)))]
async fn decline(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    _: Body<Empty>,
) -> Result<Json<MatchView>> {
    let current = app.matches().decline(seen, &caller).await?;
    Ok(view_for(&app, &current, &caller))
}

/// Call a match off, with no result
///
/// Once both sides of a rated match have moved, this is an offer until every seat has made it.
#[utoipa::path(post, path = "/matches/{id}/cancel", tag = "Matches", security(("token" = [])),
    params(MatchPath), request_body = Empty,
    responses((status = 200, description = "The match", body = MatchView)))]
async fn cancel(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    _: Body<Empty>,
) -> Result<Json<MatchView>> {
    let current = app.matches().cancel(seen, &caller).await?;
    Ok(view_for(&app, &current, &caller))
}

/// Offer or accept a rematch
///
/// The same players, each one seat further on. It starts when all of them have asked.
#[utoipa::path(post, path = "/matches/{id}/rematch", tag = "Matches", security(("token" = [])),
    params(MatchPath), request_body = Empty,
    responses((status = 200, description = "The new match", body = MatchView)))]
async fn rematch(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    _: Body<Empty>,
) -> Result<Json<MatchView>> {
    let sequel = app.matches().rematch(seen.id, &caller, None).await?;
    Ok(view_for(&app, &sequel, &caller))
}
