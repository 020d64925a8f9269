//! The pages. The server sends a shell; the modules in `web/` draw the rest through the API.

mod assets;
mod explorer;
mod qr;
mod shell;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use crate::app::{App, Result};
use crate::doors::extract::Seen;
use crate::doors::problem;
use shell::Shell;

pub(super) fn routes() -> Router<App> {
    let page = |name: &'static str| {
        get(async move |State(app): State<App>, headers: HeaderMap| {
            Shell::of(name).respond(&app, &headers).await
        })
    };
    let match_page = |name: &'static str| {
        get(async move |State(app): State<App>, headers: HeaderMap, seen: Result<Seen>| {
            shell_of_match(name, seen).respond(&app, &headers).await
        })
    };
    let files = Router::new().merge(assets::routes()).merge(explorer::routes());
    Router::new()
        .route("/", page("home"))
        .route("/matches", page("matches"))
        .route("/m/{id}", match_page("match"))
        .route("/m/{id}/replay", match_page("replay"))
        .route("/m/{id}/qr.svg", get(qr::of_match))
        .merge(files.layer(CompressionLayer::new()))
}

fn shell_of_match(page: &'static str, seen: Result<Seen>) -> Shell {
    match seen {
        Ok(Seen(seen)) => Shell { title: Some(seen.rules.title), ..Shell::of(page) },
        Err(error) => match problem::status(error.code) {
            StatusCode::NOT_FOUND => Shell::missing(),
            // The page keeps trying by itself.
            status => Shell { status, ..Shell::of(page) },
        },
    }
}

pub(super) async fn not_found(State(app): State<App>, headers: HeaderMap) -> Response {
    Shell::missing().respond(&app, &headers).await
}
