//! The web manifest, with which a phone keeps Parlour on its home screen.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde_json::json;

use super::assets;
use crate::app::App;
use crate::doors::language::Wishes;

/// `--ground` of each theme in `web/styles/theme.css`. A test compares them.
pub(super) const LIGHT_GROUND: &str = "#f1e7d2";
pub(super) const DARK_GROUND: &str = "#0b271e";

pub(super) async fn manifest(State(app): State<App>, wishes: Wishes) -> impl IntoResponse {
    let language = wishes.usual(None);
    let home = format!("{}/", app.site.path());
    let icon = |name: &str, sizes: &str, kind: &str| {
        let source = format!("{home}{}/{name}", assets::folder());
        json!({"src": source, "sizes": sizes, "type": kind})
    };
    let manifest = json!({
        "id": home,
        "name": "Parlour",
        "short_name": "Parlour",
        "description": language.word("shell.description"),
        "lang": language,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "theme_color": LIGHT_GROUND,
        "background_color": LIGHT_GROUND,
        "icons": [
            icon("icon-192.png", "192x192", "image/png"),
            icon("icon-512.png", "512x512", "image/png"),
            icon("icon.svg", "any", "image/svg+xml"),
        ],
    });
    ([(header::CONTENT_TYPE, "application/manifest+json")], Json(manifest))
}
