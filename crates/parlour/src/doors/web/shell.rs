//! The HTML around every page, with what the page needs before its first request.

use askama::Template;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use serde::Serialize;

use super::assets;
use crate::app::{App, Error, Site};
use crate::doors::{api, credentials};
use crate::model::{Moment, Player};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

pub(super) struct Shell {
    /// A module in `web/pages/`.
    pub page: &'static str,
    pub title: Option<&'static str>,
    pub status: StatusCode,
}

#[derive(Template)]
#[template(path = "shell.html")]
struct Markup<'a> {
    page: &'a str,
    title: Option<&'a str>,
    base: &'a str,
    assets: &'a str,
    boot: String,
}

#[derive(Serialize)]
struct Boot<'a> {
    player: Option<Player>,
    games: Vec<api::GameView>,
    server: &'a Site,
    /// For countdowns, since a device's own clock may be wrong.
    now: Moment,
}

impl Shell {
    pub fn of(page: &'static str) -> Shell {
        Shell { page, title: None, status: StatusCode::OK }
    }

    pub fn missing() -> Shell {
        Shell { status: StatusCode::NOT_FOUND, ..Shell::of("missing") }
    }

    pub async fn respond(self, app: &App, request: &HeaderMap) -> Response {
        let (mut player, mut renewal) = (None, HeaderMap::new());
        if let Some(token) = credentials::cookie_token(request)
            && let Ok(Some(pass)) = app.players().admit(token).await
        {
            (player, renewal) =
                (Some(pass.player), credentials::remember(&pass.token, request, &app.site));
        }
        let boot = Boot { player, games: api::catalog(), server: &app.site, now: app.now() };
        let markup = Markup {
            page: self.page,
            title: self.title,
            base: app.site.path(),
            assets: assets::folder(),
            boot: serde_json::to_string(&boot).expect("plain data"),
        };
        // The address of a match is all that it takes to watch, so it is passed to no other site.
        let guards =
            [(header::CONTENT_SECURITY_POLICY, POLICY), (header::REFERRER_POLICY, "same-origin")];
        (self.status, guards, renewal, markup.render().map(Html).map_err(Error::internal))
            .into_response()
    }
}
