//! Who sent a request: by bearer token, or by the pages' cookie.

use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};

use super::cookies;
use crate::app::Token;
use crate::app::players::Pass;
use crate::app::{App, Caller, Code, Error, Result, Site};
use crate::model::causes::PlayerCause;
use crate::model::{DAY, Player};

const COOKIE: &str = "parlour_session";
/// The longest that browsers allow. Each page view starts it again.
const COOKIE_LIFETIME: Duration = DAY.saturating_mul(400);

/// The sender of a request that anyone may make.
pub struct Reader(pub Option<Player>);

/// The same, with the token that they sent.
pub struct Bearer(pub Option<Pass>);

impl FromRequestParts<App> for Bearer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Bearer> {
        if let Some(token) = bearer(&parts.headers)? {
            let unknown = || Code::Unauthenticated.because(PlayerCause::DeadToken);
            return Ok(Bearer(Some(app.players().admit(token).await?.ok_or_else(unknown)?)));
        }
        // A big screen may be open in the host's own browser.
        let is_spectator = parts
            .uri
            .query()
            .is_some_and(|query| query.split('&').any(|pair| pair == "spectator=true"));
        let Some(token) = cookie_token(&parts.headers).filter(|_| !is_spectator) else {
            return Ok(Bearer(None));
        };
        if is_foreign(&parts.headers, &app.site) {
            return Err(Code::Forbidden.because(PlayerCause::ForeignOrigin));
        }
        // A cookie that has outlived its player must not lock a browser out of watching.
        Ok(Bearer(app.players().admit(token).await?))
    }
}

impl FromRequestParts<App> for Reader {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Reader> {
        Ok(Reader(Bearer::from_request_parts(parts, app).await?.0.map(|pass| pass.player)))
    }
}

impl FromRequestParts<App> for Pass {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Pass> {
        Bearer::from_request_parts(parts, app).await?.0.ok_or_else(unauthenticated)
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Caller> {
        let Reader(player) = Reader::from_request_parts(parts, app).await?;
        let key = parts.headers.get("idempotency-key");
        Ok(Caller {
            player: player.ok_or_else(unauthenticated)?,
            idempotency_key: key.map(|key| String::from_utf8_lossy(key.as_bytes()).into_owned()),
        })
    }
}

/// The token that a request came with, which may be nobody's.
pub fn any_token(headers: &HeaderMap) -> Option<Token> {
    bearer(headers).ok().flatten().or_else(|| cookie_token(headers))
}

pub fn unauthenticated() -> Error {
    Code::Unauthenticated.because(PlayerCause::NoToken)
}

fn bearer(headers: &HeaderMap) -> Result<Option<Token>> {
    let Some(value) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
    match value.to_str().ok().and_then(|text| text.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Ok(Some(Token::presented(token.trim())))
        }
        // A proxy in front may ask for a password of its own.
        Some((scheme, _)) if scheme.eq_ignore_ascii_case("basic") => Ok(None),
        _ => Err(unauthenticated()),
    }
}

pub fn cookie_token(headers: &HeaderMap) -> Option<Token> {
    cookies::value(headers, COOKIE).as_deref().map(Token::presented)
}

/// Whether another site's page made the request. Browsers name the origin of every socket and of
/// every request that can change something.
fn is_foreign(headers: &HeaderMap, site: &Site) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return false };
    let origin = origin.to_str().unwrap_or_default();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_this_host = origin.split_once("://").is_some_and(|(_, name)| Some(name) == host);
    !is_this_host && !site.has_origin(origin)
}

/// The header that keeps a browser signed in. Another site cannot swap a visitor's cookie.
pub fn remember(token: &Token, request: &HeaderMap, site: &Site) -> HeaderMap {
    lasting_cookie(COOKIE, token.reveal(), request, site)
}

pub fn lasting_cookie(name: &str, value: &str, request: &HeaderMap, site: &Site) -> HeaderMap {
    set_cookie(name, value, COOKIE_LIFETIME, request, site)
}

pub fn forget(request: &HeaderMap, site: &Site) -> HeaderMap {
    set_cookie(COOKIE, "", Duration::ZERO, request, site)
}

fn set_cookie(
    name: &str,
    value: &str,
    lifetime: Duration,
    request: &HeaderMap,
    site: &Site,
) -> HeaderMap {
    let line = cookies::line(name, value, site, "/", Some(lifetime));
    let value = HeaderValue::try_from(line).ok().filter(|_| !is_foreign(request, site));
    value.map(|value| (header::SET_COOKIE, value)).into_iter().collect()
}
