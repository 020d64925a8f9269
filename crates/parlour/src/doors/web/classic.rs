//! The classroom's canvas page: one file, which is the same on the server and on a pupil's disk.

use std::sync::LazyLock;

use axum::Router;
use axum::extract::RawQuery;
use axum::http::header;
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::app::App;

const PAGE: &str = include_str!("../../../web/classic.html");

static POLICY: LazyLock<String> = LazyLock::new(|| {
    let (script, style) = (hash_of("script"), hash_of("style"));
    format!(
        "default-src 'none'; script-src '{script}'; style-src '{style}'; img-src data:; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
});

pub(super) fn routes() -> Router<App> {
    Router::new().route("/classic", get(page))
}

async fn page(RawQuery(query): RawQuery) -> impl IntoResponse {
    let disposition = match query.as_deref() {
        Some("download") => "attachment; filename=\"tic-tac-toe.html\"",
        _ => "inline",
    };
    let policy = (header::CONTENT_SECURITY_POLICY, POLICY.as_str());
    ([policy, (header::CONTENT_DISPOSITION, disposition)], Html(PAGE))
}

/// The page has one element with this tag.
fn hash_of(tag: &str) -> String {
    let (_, rest) = PAGE.split_once(&format!("<{tag}>")).expect("an opening tag");
    let (content, _) = rest.split_once(&format!("</{tag}>")).expect("a closing tag");
    // Browsers hash it with Unix line ends, whatever the checkout has.
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content.replace("\r\n", "\n"))))
}
