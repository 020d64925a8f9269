//! The ways in. A door parses, calls `app` and formats; it holds no rule and no SQL.

mod api;
pub mod arena;
mod body;
pub mod bot;
pub mod client;
mod cookies;
mod credentials;
mod documented;
mod endpoints;
mod extract;
mod flags;
pub mod gomocup;
mod groovlet;
mod health;
pub mod interrupt;
pub mod lan;
mod language;
mod listener;
mod long_answers;
pub mod metrics;
pub mod private_file;
mod problem;
pub mod programs;
mod sgf;
pub mod spreadsheet;
mod stream;
pub mod terminal;
pub mod text;
mod web;
mod wire;

use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use jiff::fmt::rfc2822::DateTimePrinter;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::set_header::SetResponseHeaderLayer;

pub use groovlet::line::serve as serve_lines;
pub use listener::{Entrance, MOST_LINGERING, listen, listen_from};
pub use web::build;

use crate::app::{App, Error};

/// `compat` opens the two older HTTP dialects.
pub fn router(app: &App, compat: bool) -> Router {
    let mut routes =
        Router::new().merge(api::routes(app)).merge(web::routes()).merge(health::routes());
    if compat {
        routes = routes.merge(endpoints::routes()).merge(groovlet::routes());
    }
    let routes = routes.fallback(web::not_found);
    let routes = match app.site.path() {
        "" => routes,
        // Nesting at `/games/` would leave out `/games`, and nesting at `/games` the reverse.
        path => {
            let home = Redirect::permanent(&format!("{path}/"));
            // Not a page: behind a proxy that drops the path, its scripts would not load either.
            let advice = format!("Parlour is served under {path}/. A proxy must keep that path.\n");
            Router::new()
                .nest(&format!("{path}/"), routes)
                .route(path, get(async || home))
                .fallback(async || (StatusCode::NOT_FOUND, advice))
        }
    };
    routes
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(SetResponseHeaderLayer::overriding(
            header::X_CONTENT_TYPE_OPTIONS,
            HeaderValue::from_static("nosniff"),
        ))
        .layer(SetResponseHeaderLayer::if_not_present(
            header::CACHE_CONTROL,
            HeaderValue::from_static("no-store"),
        ))
        .layer(SetResponseHeaderLayer::overriding(header::DATE, |_: &Response| date()))
        .with_state(app.clone())
}

/// Pages set their countdowns by it. hyper's own would stand still after the clock is set back.
fn date() -> Option<HeaderValue> {
    let text = DateTimePrinter::new().timestamp_to_rfc9110_string(&jiff::Timestamp::now());
    text.ok()?.try_into().ok()
}
