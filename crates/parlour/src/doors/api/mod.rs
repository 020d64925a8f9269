//! The HTTP API, under `/api/v1`.

mod document;
mod export;
mod games;
mod history;
mod hosting;
mod live;
mod match_files;
mod matches;
mod me;
mod offers;
mod operator;
mod packs;
mod pairings;
mod players;
mod quizzes;
mod reports;
mod reviews;
mod rooms;
mod scores;
mod socket;
mod tournaments;

use axum::Router;
use axum::http::{Method, StatusCode, header};
use tower_http::cors::{AllowHeaders, Any, CorsLayer};

pub use games::{GameView, catalog};

use super::documented::{self, Part};
use super::long_answers;
use super::problem::Problem;
use crate::app::{App, Code, Error};
use crate::model::causes::RequestCause;

const PREFIX: &str = "/api/v1";

const PARTS: &[Part] = &[
    players::routes,
    me::routes,
    scores::routes,
    games::routes,
    matches::routes,
    rooms::routes,
    offers::routes,
    history::routes,
    reviews::routes,
    match_files::routes,
    hosting::routes,
    live::routes,
    packs::routes,
    quizzes::routes,
    reports::routes,
    tournaments::routes,
    pairings::routes,
    export::routes,
    operator::routes,
];

pub(super) fn routes(app: &App) -> Router<App> {
    let routes = documented::routes(PARTS, document::complete)
        .fallback(no_such_route)
        .method_not_allowed_fallback(wrong_method)
        .layer(axum::middleware::from_fn_with_state(app.clone(), long_answers::hold))
        .layer(any_origin());
    Router::new().nest(PREFIX, routes)
}

/// Without credentials: a foreign page has to bring a token of its own.
pub(super) fn any_origin() -> CorsLayer {
    CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([header::RETRY_AFTER, header::LOCATION])
}

async fn no_such_route() -> Error {
    Code::NotFound.because(RequestCause::UnknownRoute)
}

async fn wrong_method(method: Method) -> Problem {
    let error =
        Code::InvalidRequest.because(RequestCause::WrongMethod { method: method.to_string() });
    Problem::with_status(error, StatusCode::METHOD_NOT_ALLOWED)
}
