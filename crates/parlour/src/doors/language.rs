//! Which language a request is answered in: that of `?lang=`, the player's choice, the choice made in
//! this browser, `Accept-Language`, or else English.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use utoipa::IntoParams;

use super::{cookies, credentials};
use crate::app::{App, Site};
use crate::model::Player;
use crate::wording::Language;

const COOKIE: &str = "parlour_language";

/// What a request itself says.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub in_address: Option<Language>,
    of_browser: Language,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only documents what `Wishes` reads")]
pub struct LanguageParameter {
    /// The language of the headings. Left out: the caller's, then that of `Accept-Language`, then `en`.
    lang: Option<String>,
}

impl FromRequestParts<App> for Wishes {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Wishes, Infallible> {
        let mut pairs = parts.uri.query().unwrap_or_default().split('&');
        let in_address = pairs.find_map(|pair| Language::find(pair.strip_prefix("lang=")?));
        let chosen = cookies::value(&parts.headers, COOKIE).and_then(|tag| Language::find(&tag));
        let accepted = parts.headers.get(header::ACCEPT_LANGUAGE);
        let accepted = || Language::accepted(accepted?.to_str().ok()?);
        let of_browser = chosen.or_else(accepted).unwrap_or_else(Language::english);
        Ok(Wishes { in_address, of_browser })
    }
}

impl Wishes {
    /// Apart from the address, for a player who has `chosen` that.
    pub fn usual(self, chosen: Option<Language>) -> Language {
        chosen.unwrap_or(self.of_browser)
    }

    pub async fn language_for(self, app: &App, reader: Option<&Player>) -> Language {
        match self.in_address {
            Some(asked) => asked,
            None => self.usual(app.players().languages(reader.map(|it| it.id)).await.own),
        }
    }
}

/// The header with which a browser keeps the choice.
pub fn remember(language: Language, request: &HeaderMap, site: &Site) -> HeaderMap {
    credentials::lasting_cookie(COOKIE, language.tag(), request, site)
}
