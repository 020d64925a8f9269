//! `FORMAT=HTML`: the answer over a board of forms. It needs no JavaScript.

use askama::Template;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use parlour_rules::grid::Sandbox;

use super::command::{coordinate, value};
use crate::app::{App, Error};
use crate::doors::web;

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; \
    base-uri 'none'; frame-ancestors 'none'";

#[derive(Template)]
#[template(path = "groovlet.html")]
struct Page<'a> {
    assets: String,
    answer: &'a str,
    target: &'a str,
    seen: String,
    /// Row by row: each coordinate, with its stone.
    fields: Vec<(String, Option<&'static str>)>,
}

/// What the forms send back, to say which board they were made for.
pub(super) fn fingerprint(sandbox: &Sandbox) -> String {
    sandbox.board().symbols().collect()
}

pub(super) fn render(app: &App, answer: &str, sandbox: &Sandbox, target: &str) -> Response {
    let board = sandbox.board();
    let fields =
        board.cells().map(|cell| (coordinate(cell), board.mark(cell).map(value))).collect();
    let page = Page {
        assets: format!("{}/{}", app.site.path(), web::assets_folder()),
        answer,
        target,
        seen: fingerprint(sandbox),
        fields,
    };
    // The address may hold the session's id.
    let guards =
        [(header::CONTENT_SECURITY_POLICY, POLICY), (header::REFERRER_POLICY, "no-referrer")];
    (guards, page.render().map(Html).map_err(Error::internal)).into_response()
}
