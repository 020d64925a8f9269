//! The bundled pages, embedded in the binary.
//!
//! Their path holds a hash of them all, so browsers may keep them for good and still never mix
//! the files of two versions.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use sha2::{Digest, Sha256};

use super::gzip;
use crate::app::App;
use crate::wording::{self, Language};

#[derive(rust_embed::Embed)]
#[folder = "web/generated/assets"]
struct Files;

static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new();
    for file in Files::iter().filter_map(|name| Files::get(&name)) {
        hash.update(file.metadata.sha256_hash());
    }
    wording::hashes().for_each(|file| hash.update(file));
    format!("assets/{}", hex::encode(&hash.finalize()[..6]))
});

/// It differs whenever the pages do.
pub fn build() -> &'static str {
    folder().trim_start_matches("assets/")
}

pub fn folder() -> &'static str {
    &FOLDER
}

/// A script or a style sheet, for a page that is saved as one file.
pub fn text(name: &str) -> String {
    String::from_utf8_lossy(&Files::get(name).expect("a bundled file").data).into_owned()
}

pub(super) fn routes() -> Router<App> {
    Router::new().route("/assets/{build}/{*name}", get(file))
}

pub(super) fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

/// A bundled file, or wording at `words/TAG/SCRIPT.js`.
fn content(name: &str) -> Option<Cow<'static, [u8]>> {
    let Some(words) = name.strip_prefix("words/") else { return Some(Files::get(name)?.data) };
    let (tag, script) = words.strip_suffix(".js")?.split_once('/')?;
    Some(Language::find(tag)?.script(script)?.as_bytes().into())
}

async fn file(Path((build, name)): Path<(String, String)>, request: HeaderMap) -> Response {
    let Some(file) = content(&name) else { return StatusCode::NOT_FOUND.into_response() };
    // A debug build reads the files from disk, where they change.
    let is_lasting = !cfg!(debug_assertions) && folder().strip_prefix("assets/") == Some(&build);
    let caching = if is_lasting { "public, max-age=31536000, immutable" } else { "no-store" };
    let kind = media_type(&name);
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)];
    // A PNG is compressed already.
    if kind == "image/png" {
        return (headers, file).into_response();
    }
    (headers, gzip::file(&request, file)).into_response()
}
