//! Rankings, profiles and results.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::IntoParams;

use super::matches::GameFilter;
use crate::app::scores::{PublicProfile, Ranking, Score};
use crate::app::{App, Page, Paging, Result};
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::{Query, Segment};
use crate::model::{Kind, Order};

pub(super) fn routes() -> Vec<Route> {
    routes_of![rankings, profile, scores]
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Table {
    /// An `id` from the list of games.
    game: String,
    #[param(inline)]
    order: Option<Order>,
}

/// List a game's players, the best first
///
/// Only rated matches count, and players who have finished none are left out.
#[utoipa::path(get, path = "/rankings", tag = "Scores", params(Table, Paging),
    responses((status = 200, description = "The rankings", body = Page<Ranking>)))]
async fn rankings(
    State(app): State<App>,
    Query(table): Query<Table>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Ranking>>> {
    let order = table.order.unwrap_or_default();
    Ok(Json(app.scores().rankings(&table.game, Kind::Account, order, &paging).await?))
}

/// Get an account's profile
#[utoipa::path(get, path = "/players/{name}", tag = "Scores", params(("name" = String, Path)),
    responses((status = 200, description = "The profile", body = PublicProfile)))]
async fn profile(State(app): State<App>, Segment(name): Segment) -> Result<Json<PublicProfile>> {
    Ok(Json(app.scores().profile(&name).await?))
}

/// List an account's results, latest first
#[utoipa::path(get, path = "/players/{name}/scores", tag = "Scores", security((), ("token" = [])),
    params(("name" = String, Path), GameFilter, Paging),
    responses((status = 200, description = "The results", body = Page<Score>)))]
async fn scores(
    State(app): State<App>,
    Reader(reader): Reader,
    Segment(name): Segment,
    Query(filter): Query<GameFilter>,
    paging: Result<Query<Paging>>,
) -> Result<Json<Page<Score>>> {
    let player = app.players().named(Kind::Account, &name).await?.player.id;
    Ok(Json(
        app.scores().of_player(player, reader.as_ref(), filter.game.as_deref(), &paging?.0).await?,
    ))
}
