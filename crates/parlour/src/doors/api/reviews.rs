//! What the computer makes of a match that is over.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::IntoParams;

use super::matches::MatchPath;
use crate::app::views::{Analysis, LineStep, Mistake};
use crate::app::{App, Page, Peer, Requester, Result};
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Query;
use crate::model::{Match, MatchId};

pub(super) fn routes() -> Vec<Route> {
    routes_of![review, analysis, best_line]
}

/// Anyone who may watch may ask, so a token mostly says whose share the work comes out of.
async fn load(
    app: &App,
    reader: Result<Reader>,
    from: Peer,
    id: MatchId,
) -> Result<(Arc<Match>, Requester)> {
    let reader = reader.ok().and_then(|Reader(player)| player);
    let current = app.matches().load_for(id, reader.as_ref()).await?;
    Ok((current, Requester::of_reader(reader.as_ref(), from)))
}

/// List the moves that threw away a win or a draw
///
/// Only for a match that has ended, and only moves for which that is proved: in gomoku and ultimate
/// there may be more. The first request takes a few seconds, and after 25 is answered with `busy`: ask again.
#[utoipa::path(get, path = "/matches/{id}/review", tag = "Matches", params(MatchPath),
    responses((status = 200, description = "The mistakes", body = Page<Mistake>)))]
async fn review(
    State(app): State<App>,
    reader: Result<Reader>,
    from: Peer,
    id: MatchId,
) -> Result<Json<Page<Mistake>>> {
    let (current, requester) = load(&app, reader, from, id).await?;
    Ok(Json(Page::whole(app.matches().review(current, requester).await?)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Known {
    /// Waits up to 10 s, until it is complete or has more than so many `items`.
    known: Option<usize>,
}

/// Get the chances and the best play in each position
///
/// Only for a match that has ended. The first request starts the work, and each answers with what is
/// known so far: ask again until it is `complete`. A game that is no board game has no items.
#[utoipa::path(get, path = "/matches/{id}/analysis", tag = "Matches", params(MatchPath, Known),
    responses((status = 200, description = "The analysis so far", body = Analysis)))]
async fn analysis(
    State(app): State<App>,
    reader: Result<Reader>,
    from: Peer,
    id: MatchId,
    query: Result<Query<Known>>,
) -> Result<Json<Analysis>> {
    let (current, requester) = load(&app, reader, from, id).await?;
    app.matches().analysis(current, requester, query?.0.known).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LineStart {
    /// That of an item of the analysis.
    version: i64,
}

/// Play out the best line from a position
///
/// The `line` of one item of the analysis, with the view after each move.
#[utoipa::path(get, path = "/matches/{id}/analysis/line", tag = "Matches", params(MatchPath, LineStart),
    responses((status = 200, description = "The moves", body = Page<LineStep>)))]
async fn best_line(
    State(app): State<App>,
    reader: Result<Reader>,
    from: Peer,
    id: MatchId,
    query: Result<Query<LineStart>>,
) -> Result<Json<Page<LineStep>>> {
    let (current, requester) = load(&app, reader, from, id).await?;
    Ok(Json(Page::whole(app.matches().best_line(current, requester, query?.0.version).await?)))
}
