//! QR codes for links.

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use crate::app::{App, Code, Result};
use crate::doors::extract::Query;
use crate::model::causes::RequestCause;
use crate::model::{MatchId, QuizId, TournamentId};

/// Twice what a host's link needs. The largest codes take long to draw.
const LONGEST_PAGE: usize = 160;

#[derive(Deserialize)]
pub(super) struct Choice {
    /// Which of the server's addresses to use.
    #[serde(default)]
    address: usize,
    /// A token that adds a host. The link then leads to the host's page.
    host: Option<String>,
    /// A code that moves an attempt at a quiz to the device that scans it.
    #[serde(rename = "move")]
    move_code: Option<String>,
}

pub(super) async fn of_home(
    State(app): State<App>,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    draw(&app, choice.address, "/", "", "address")
}

pub(super) async fn of_match(
    State(app): State<App>,
    id: MatchId,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let page = choice.host.map_or(String::new(), |token| format!("/host#{token}"));
    draw(&app, choice.address, &format!("/m/{id}"), &page, "host")
}

pub(super) async fn of_quiz(
    State(app): State<App>,
    id: QuizId,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let page = choice.move_code.map_or(String::new(), |code| format!("#move={code}"));
    draw(&app, choice.address, &format!("/q/{id}"), &page, "move")
}

pub(super) async fn of_tournament(
    State(app): State<App>,
    id: TournamentId,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    draw(&app, choice.address, &format!("/t/{id}"), "", "address")
}

/// `page` follows `path`, and comes from the request's `field`.
fn draw(app: &App, address: usize, path: &str, page: &str, field: &str) -> Result<Response> {
    let url = app.site.addresses().urls.into_iter().nth(address);
    let url = url.ok_or_else(|| Code::NotFound.because(RequestCause::UnknownAddress))?;
    let code = (page.len() <= LONGEST_PAGE).then(|| QrCode::new(format!("{url}{path}{page}")).ok());
    let code = code
        .flatten()
        .ok_or_else(|| Code::InvalidRequest.because(RequestCause::LongHostToken).in_field(field))?;
    let image = code.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], image).into_response())
}
