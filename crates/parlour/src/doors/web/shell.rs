//! The HTML around every page, with what the page needs before its first request.

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use html_escape::{encode_quoted_attribute as attribute, encode_text};
use serde::Serialize;

use super::{assets, gzip, manifest};
use crate::app::players::Pass;
use crate::app::views::{MatchView, SiteView};
use crate::app::{App, Error, Site};
use crate::doors::{api, credentials, problem};
use crate::model::{Match, Moment, Name, Player};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; \
    frame-ancestors 'none'";

/// The whole room sees this page, and it may be open in the host's or a player's own browser.
pub(super) const BIG_SCREEN: &str = "screen";

/// Quizzes, tournaments, the replay and the operator have a bundle each, so that the first page stays small.
fn own_bundle(page: &str) -> Option<&'static str> {
    let page = if page == "daily" { "quiz" } else { page };
    ["quiz", "tournament", "replay", "operator"].into_iter().find(|bundle| page.starts_with(bundle))
}

pub(super) struct Shell {
    /// A module in `web/pages/`.
    pub page: &'static str,
    /// The match that the page shows, if it could be read.
    pub current: Option<Arc<Match>>,
    pub status: StatusCode,
}

#[derive(Serialize)]
struct Boot {
    player: Option<Player>,
    is_operator: bool,
    games: Vec<api::GameView>,
    server: SiteView,
    /// For countdowns, since a device's own clock may be wrong.
    now: Moment,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    current: Option<MatchView>,
    /// To offer to a visitor who has no player yet.
    made_up_name: Name,
}

impl Shell {
    pub fn of(page: &'static str) -> Shell {
        Shell { page, current: None, status: StatusCode::OK }
    }

    pub fn missing() -> Shell {
        Shell { status: StatusCode::NOT_FOUND, ..Shell::of("missing") }
    }

    /// For a page whose subject could not be read. Unless that is gone, it keeps trying.
    pub fn after(error: &Error, page: &'static str) -> Shell {
        match problem::status(error.code) {
            StatusCode::NOT_FOUND => Shell::missing(),
            status => Shell { status, ..Shell::of(page) },
        }
    }

    pub fn for_lookup<T>(found: Result<T, Error>, page: &'static str) -> Shell {
        found.map_or_else(|error| Shell::after(&error, page), |_| Shell::of(page))
    }

    pub async fn respond(self, app: &App, request: &HeaderMap) -> Response {
        let (mut player, mut renewal) = (None, HeaderMap::new());
        let pass = visitor(app, request).await;
        let is_operator = pass.as_ref().is_some_and(|pass| pass.is_operator);
        if let Some(pass) = pass {
            (player, renewal) =
                (Some(pass.player), credentials::remember(&pass.token, request, &app.site));
        }
        let reader = player.as_ref().filter(|_| self.page != BIG_SCREEN);
        let boot = Boot {
            current: self.current.as_ref().map(|current| app.match_view(current, reader)),
            player,
            is_operator,
            games: api::catalog(),
            server: app.site_view(),
            now: app.now(),
            made_up_name: app.players().made_up_name(),
        };
        let markup = self.markup(&app.site, &boot);
        // The address of a match is all that it takes to watch, so it is passed to no other site.
        let guards =
            [(header::CONTENT_SECURITY_POLICY, POLICY), (header::REFERRER_POLICY, "same-origin")];
        let kind = [(header::CONTENT_TYPE, "text/html; charset=utf-8")];
        let page = gzip::file(request, markup.into_bytes().into());
        (self.status, guards, renewal, kind, page).into_response()
    }

    fn markup(&self, site: &Site, boot: &Boot) -> String {
        let (assets, bundle) = (assets::folder(), own_bundle(self.page));
        let link = |name| format!(r#"<link rel="stylesheet" href="{assets}/{name}.css">"#);
        let title = self.current.as_ref().map(|current| format!("{} · ", current.rules.title));
        format!(
            include_str!("shell.html"),
            light = manifest::LIGHT_GROUND,
            dark = manifest::DARK_GROUND,
            description = manifest::DESCRIPTION,
            title = encode_text(&title.unwrap_or_default()),
            base = attribute(site.path()),
            assets = assets,
            style_sheets = Vec::from_iter(["main"].into_iter().chain(bundle).map(link)).join("\n"),
            script = bundle.unwrap_or("main"),
            page = self.page,
            boot = attribute(&serde_json::to_string(boot).expect("plain data")),
        )
    }
}

/// Whoever the cookie names. A page is served even if that cannot be found out.
pub(super) async fn visitor(app: &App, request: &HeaderMap) -> Option<Pass> {
    app.players().admit(credentials::cookie_token(request)?).await.ok()?
}
