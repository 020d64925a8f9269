//! QR codes for links.

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use crate::app::{App, Code, Result};
use crate::doors::extract::Query;
use crate::model::MatchId;
use crate::model::causes::RequestCause;

/// Twice what a host's link needs. The largest codes take long to draw.
const LONGEST_PAGE: usize = 160;

#[derive(Deserialize)]
pub(super) struct Choice {
    /// Which of the server's addresses to use.
    #[serde(default)]
    address: usize,
    /// A token that adds a host. The link then leads to the host's page.
    host: Option<String>,
}

pub(super) async fn of_match(
    State(app): State<App>,
    id: MatchId,
    Query(choice): Query<Choice>,
) -> Result<Response> {
    let url = app.site.urls().get(choice.address);
    let url = url.ok_or_else(|| Code::NotFound.because(RequestCause::UnknownAddress))?;
    let page = choice.host.map_or(String::new(), |token| format!("/host#{token}"));
    let code =
        (page.len() <= LONGEST_PAGE).then(|| QrCode::new(format!("{url}/m/{id}{page}")).ok());
    let code = code.flatten().ok_or_else(|| {
        Code::InvalidRequest.because(RequestCause::LongHostToken).in_field("host")
    })?;
    let image = code.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], image).into_response())
}
