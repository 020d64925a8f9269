//! `FORMAT=HTML`: the answer over a board of forms. It needs no JavaScript.

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use parlour_rules::grid::Sandbox;

use super::command::{coordinate, value};
use crate::app::App;
use crate::doors::web;

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; \
    base-uri 'none'; frame-ancestors 'none'";

const COMPUTER_BUTTONS: &str = r#"<input type="hidden" name="CMD" value="PLAY">
<button name="value" value="x">Computer plays x</button>
<button name="value" value="o">Computer plays o</button>"#;
const OTHER_BUTTONS: &str = r#"<button name="CMD" value="RESET">Empty the board</button>
<button name="CMD" value="HELP">Help</button>"#;

/// What the forms send back, to say which board they were made for.
pub(super) fn fingerprint(sandbox: &Sandbox) -> String {
    sandbox.board().symbols().collect()
}

pub(super) fn render(app: &App, answer: &str, sandbox: &Sandbox, target: &str) -> Response {
    let (board, seen) = (sandbox.board(), fingerprint(sandbox));
    let form = |class: &str, controls: &str| {
        format!(
            r#"<form class="{class}" method="post" action="{}">
<input type="hidden" name="FORMAT" value="HTML">
<input type="hidden" name="seen" value="{}">
{controls}
</form>"#,
            attribute(target),
            attribute(&seen)
        )
    };
    let field = |cell| match (coordinate(cell), board.mark(cell).map(value)) {
        (at, Some(stone)) => {
            format!(r#"<p class="card {stone}"><small>{at}</small> <b>{stone}</b></p>"#)
        }
        (at, None) => form("card", &stone_buttons(&at)),
    };
    let page = format!(
        include_str!("page.html"),
        assets = attribute(&format!("{}/{}", app.site.path(), web::assets_folder())),
        answer = encode_text(answer),
        fields = Vec::from_iter(board.cells().map(field)).join("\n"),
        computer = form("row", COMPUTER_BUTTONS),
        others = form("row", OTHER_BUTTONS),
    );
    // The address may hold the session's id.
    let guards =
        [(header::CONTENT_SECURITY_POLICY, POLICY), (header::REFERRER_POLICY, "no-referrer")];
    (guards, Html(page)).into_response()
}

fn stone_buttons(at: &str) -> String {
    format!(
        r#"<small>{at}</small>
<input type="hidden" name="CMD" value="SET">
<input type="hidden" name="coordinate" value="{at}">
<button name="value" value="x" aria-label="x on {at}">x</button>
<button name="value" value="o" aria-label="o on {at}">o</button>"#
    )
}
