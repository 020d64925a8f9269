//! Swagger UI for the API, served from the binary so that it works offline.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use utoipa_swagger_ui::Config;

use crate::app::App;

/// Swagger UI sets styles inline and draws its icons from data URLs.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'";

pub(super) fn routes() -> Router<App> {
    explorer("/api/docs", "/api/v1/openapi.json")
}

pub fn explorer(path: &'static str, document: &'static str) -> Router<App> {
    let folder =
        async move |State(app): State<App>| Redirect::to(&format!("{}{path}/", app.site.path()));
    let index = async move |State(app): State<App>, request: HeaderMap| {
        file(&app, &request, document, "index.html")
    };
    let other =
        async move |State(app): State<App>, Path(name): Path<String>, request: HeaderMap| {
            file(&app, &request, document, &name)
        };
    Router::new()
        .route(path, get(folder))
        .route(&format!("{path}/"), get(index))
        .route(&format!("{path}/{{name}}"), get(other))
}

fn file(app: &App, request: &HeaderMap, document: &str, name: &str) -> Response {
    let document = format!("{}{document}", app.site.path());
    let config = Config::new([document]).use_base_layout().validator_url("none");
    match utoipa_swagger_ui::serve(name, Arc::new(config)) {
        Ok(Some(file)) => {
            let headers = [
                (header::CONTENT_TYPE, file.content_type.as_str()),
                (header::CONTENT_SECURITY_POLICY, POLICY),
            ];
            (headers, super::gzip::file(request, file.bytes)).into_response()
        }
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}
