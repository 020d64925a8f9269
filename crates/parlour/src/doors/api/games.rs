//! What this server offers.

use axum::Json;
use axum::extract::State;
use parlour_rules::Rules;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::views::SiteView;
use crate::app::views::schemas::OptionSchema;
use crate::app::{App, Page};
use crate::doors::documented::{Route, routes_of};

pub(super) fn routes() -> Vec<Route> {
    routes_of![games, server]
}

#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameView {
    id: &'static str,
    title: &'static str,
    min_seats: usize,
    max_seats: usize,
    /// Two seats move in turn with nothing hidden, so it has take-backs, a `clock` and an `opening`.
    board_game: bool,
    /// A JSON Schema for each option, by name.
    #[schema(value_type = std::collections::BTreeMap<String, OptionSchema>)]
    options: serde_json::Value,
}

pub fn catalog() -> Vec<GameView> {
    let describe = |rules: &Rules| GameView {
        id: rules.id,
        title: rules.title,
        min_seats: *rules.seats.start(),
        max_seats: *rules.seats.end(),
        board_game: rules.is_board_game,
        options: rules.options(),
    };
    parlour_rules::catalog::all().iter().map(describe).collect()
}

/// List the games and their options
#[utoipa::path(get, path = "/games", tag = "Server", responses((status = 200, description = "The games", body = Page<GameView>)))]
async fn games() -> Json<Page<GameView>> {
    Json(Page::whole(catalog()))
}

/// Tell where this server can be reached
#[utoipa::path(get, path = "/server", tag = "Server", responses((status = 200, description = "The server", body = SiteView)))]
async fn server(State(app): State<App>) -> Json<SiteView> {
    Json(app.site_view())
}
