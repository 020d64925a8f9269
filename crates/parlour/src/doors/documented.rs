//! Routes that describe themselves at `/openapi.json`.

use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use utoipa::openapi::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use crate::app::{App, Site};

pub type Part = fn() -> OpenApiRouter<App>;

/// `complete` adds what holds for all of them. As a tree the document takes megabytes, so only its
/// text is kept, and only once someone has asked for it.
pub fn routes(parts: &'static [Part], complete: fn(OpenApi, &Site) -> OpenApi) -> Router<App> {
    let text = Arc::new(OnceLock::new());
    let document = async move |State(app): State<App>| {
        let text = text.get_or_init(|| {
            let all = parts.iter().fold(OpenApiRouter::new(), |all, part| all.merge(part()));
            complete(all.into_openapi(), &app.site).to_json().expect("plain data")
        });
        ([(CONTENT_TYPE, "application/json")], text.clone())
    };
    let described = Router::new().route("/openapi.json", get(document));
    parts.iter().fold(described, |all, part| all.merge(Router::from(part())))
}
