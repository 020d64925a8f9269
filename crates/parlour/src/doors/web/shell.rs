//! The HTML around every page, with what the page needs before its first request.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use html_escape::{encode_quoted_attribute as attribute, encode_text};
use serde::Serialize;
use serde_json::{Value, json};

use super::{assets, gzip, manifest};
use crate::app::players::Pass;
use crate::app::views::{MatchView, SiteView};
use crate::app::{App, Error, Site};
use crate::doors::language::Wishes;
use crate::doors::{api, credentials, problem};
use crate::model::{Match, Moment, Name, Player, PlayerId};
use crate::wording::{self, Language};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; \
    frame-ancestors 'none'";

/// The whole room sees this page, and it may be open in the host's or a player's own browser.
pub(super) const BIG_SCREEN: &str = "screen";

/// Packs, quizzes, tournaments, the replay and the operator have a bundle each, so that the first page
/// stays small.
fn own_bundle(page: &str) -> Option<&'static str> {
    let page = match page {
        "daily" => "quiz",
        "pack" | "packs" | "shared-pack" => "puzzles",
        page => page,
    };
    wording::SCRIPTS.iter().map(|&(bundle, _)| bundle).find(|bundle| page.starts_with(bundle))
}

/// A request for a page.
pub(super) struct Visit {
    pub headers: HeaderMap,
    pub wishes: Wishes,
}

impl FromRequestParts<App> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Visit, Infallible> {
        let wishes = Wishes::from_request_parts(parts, app).await?;
        Ok(Visit { headers: parts.headers.clone(), wishes })
    }
}

pub(super) struct Shell {
    /// A module in `web/pages/`.
    pub page: &'static str,
    /// The match that the page shows, if it could be read.
    pub current: Option<Arc<Match>>,
    /// Who hosts what the page shows.
    pub host: Option<PlayerId>,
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
    languages: Languages,
}

/// `web/session.js` explains each.
#[derive(Serialize)]
struct Languages {
    all: Vec<Value>,
    page: Language,
    usual: Language,
    screens: Option<Language>,
}

impl Shell {
    pub fn of(page: &'static str) -> Shell {
        Shell { page, current: None, host: None, status: StatusCode::OK }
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

    pub fn for_lookup(host: Result<Option<PlayerId>, Error>, page: &'static str) -> Shell {
        host.map_or_else(
            |error| Shell::after(&error, page),
            |host| Shell { host, ..Shell::of(page) },
        )
    }

    pub async fn respond(self, app: &App, visit: &Visit) -> Response {
        let request = &visit.headers;
        let (mut player, mut renewal) = (None, HeaderMap::new());
        let pass = visitor(app, request).await;
        let is_operator = pass.as_ref().is_some_and(|pass| pass.is_operator);
        if let Some(pass) = pass {
            (player, renewal) =
                (Some(pass.player), credentials::remember(&pass.token, request, &app.site));
        }
        let reader = player.as_ref().filter(|_| self.page != BIG_SCREEN);
        let languages = self.languages(app, visit.wishes, player.as_ref()).await;
        let language = languages.page;
        let boot = Boot {
            current: self.current.as_ref().map(|current| app.match_view(current, reader)),
            player,
            is_operator,
            games: api::catalog(),
            server: app.site_view(),
            now: app.now(),
            made_up_name: app.players().made_up_name(language),
            languages,
        };
        let markup = self.markup(&app.site, &boot);
        // The address of a match is all that it takes to watch, so it is passed to no other site.
        let guards =
            [(header::CONTENT_SECURITY_POLICY, POLICY), (header::REFERRER_POLICY, "same-origin")];
        let kind = [
            (header::CONTENT_TYPE, "text/html; charset=utf-8"),
            (header::CONTENT_LANGUAGE, language.tag()),
        ];
        let page = gzip::file(request, markup.into_bytes().into());
        (self.status, guards, renewal, kind, page).into_response()
    }

    async fn languages(&self, app: &App, wishes: Wishes, player: Option<&Player>) -> Languages {
        let own = app.players().languages(player.map(|player| player.id)).await;
        let host = self.host.filter(|_| self.page.ends_with(BIG_SCREEN));
        let (usual, of_host) =
            (wishes.usual(own.own), app.players().languages(host).await.of_screens());
        Languages {
            all: Language::all().map(|it| json!({"tag": it, "name": it.name()})).collect(),
            page: wishes.in_address.or(of_host).unwrap_or(usual),
            usual,
            screens: own.of_screens(),
        }
    }

    fn markup(&self, site: &Site, boot: &Boot) -> String {
        let (assets, bundle) = (assets::folder(), own_bundle(self.page));
        let link = |name| format!(r#"<link rel="stylesheet" href="{assets}/{name}.css">"#);
        let language = boot.languages.page;
        let words = |name| format!("words/{}/{name}", language.tag());
        let scripts = ["main"].into_iter().chain(bundle).map(words);
        let scripts = scripts.chain([bundle.unwrap_or("main").to_owned()]);
        let script = |path| format!(r#"<script defer src="{assets}/{path}.js"></script>"#);
        let game = self.current.as_ref().map(|current| current.rules.id);
        let title = game.map(|game| language.word(&format!("title.{game}")) + " · ");
        format!(
            include_str!("shell.html"),
            light = manifest::LIGHT_GROUND,
            dark = manifest::DARK_GROUND,
            language = language.tag(),
            direction = if language.is_right_to_left() { "rtl" } else { "ltr" },
            description = attribute(&language.word("shell.description")),
            no_script = encode_text(&language.word("shell.no_script")),
            old_browser = encode_text(&language.word("shell.old_browser")),
            title = encode_text(&title.unwrap_or_default()),
            base = attribute(site.path()),
            assets = assets,
            style_sheets = Vec::from_iter(["main"].into_iter().chain(bundle).map(link)).join("\n"),
            scripts = Vec::from_iter(scripts.map(script)).join("\n"),
            page = self.page,
            boot = attribute(&serde_json::to_string(boot).expect("plain data")),
        )
    }
}

/// Whoever the cookie names. A page is served even if that cannot be found out.
pub(super) async fn visitor(app: &App, request: &HeaderMap) -> Option<Pass> {
    app.players().admit(credentials::cookie_token(request)?).await.ok()?
}
