//! Swagger UI for the API, served from the binary so that it works offline.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::sync::Mutex;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;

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
    let content = match name {
        "swagger-initializer.js" => {
            Some(initializer(&format!("{}{document}", app.site.path())).into_bytes().into())
        }
        _ => unpacked(name).map(Cow::Borrowed),
    };
    let Some(content) = content else { return StatusCode::NOT_FOUND.into_response() };
    let headers = [
        (header::CONTENT_TYPE, super::assets::media_type(name)),
        (header::CONTENT_SECURITY_POLICY, POLICY),
    ];
    (headers, super::gzip::file(request, content)).into_response()
}

fn initializer(document: &str) -> String {
    let settings = serde_json::json!({
        "dom_id": "#swagger-ui",
        "url": document,
        "deepLinking": true,
        "validatorUrl": "none",
        "layout": "BaseLayout",
    });
    format!("window.onload = () => {{ window.ui = SwaggerUIBundle({settings:#}); }};\n")
}

/// A file of the archive's `dist` folder. Each is unpacked once, when it is first asked for.
fn unpacked(name: &str) -> Option<&'static [u8]> {
    static FILES: Mutex<BTreeMap<String, &[u8]>> = Mutex::new(BTreeMap::new());
    let mut files = FILES.lock().expect("no panic holds this lock");
    if !files.contains_key(name) {
        let mut archive = zip::ZipArchive::new(Cursor::new(SWAGGER_UI_VENDORED)).ok()?;
        let root = archive.by_index(0).ok()?.name().ok()?.split('/').next()?.to_owned();
        let mut file = archive.by_name(&format!("{root}/dist/{name}")).ok()?;
        let mut content = Vec::with_capacity(file.size() as usize);
        file.read_to_end(&mut content).ok()?;
        files.insert(name.to_owned(), content.leak());
    }
    files.get(name).copied()
}
