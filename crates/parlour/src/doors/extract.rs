//! The parts of a request, each refused with its cause.
//!
//! A handler lists them in the order in which their errors rank: caller, match, then body.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::app::{App, Code, Error, Peer, Result};
use crate::model::{Match, MatchId};

const LARGEST_BODY: usize = 64 * 1024;
/// A body gets this long, and as long again for each further MiB that it may have.
const BODY_TIMEOUT: Duration = Duration::from_secs(15);

/// A body of at most `LIMIT` bytes.
pub struct Raw<const LIMIT: usize = LARGEST_BODY>(pub Bytes);

/// A JSON object, whatever the content type says. No body at all counts as `{}`.
pub struct Body<T, const LIMIT: usize = LARGEST_BODY>(pub T);

pub struct Query<T>(pub T);

/// The match that the path names, as last seen.
pub struct Seen(pub Arc<Match>);

impl<const LIMIT: usize> FromRequest<App> for Raw<LIMIT> {
    type Rejection = Error;

    async fn from_request(mut request: Request, app: &App) -> Result<Raw<LIMIT>> {
        let limit = if LIMIT < 1 << 20 {
            format!("{} KiB", LIMIT >> 10)
        } else {
            format!("{} MiB", LIMIT >> 20)
        };
        DefaultBodyLimit::max(LIMIT).apply(&mut request);
        let patience = BODY_TIMEOUT * (1 + (LIMIT >> 20) as u32);
        match tokio::time::timeout(patience, Bytes::from_request(request, app)).await {
            Ok(Ok(bytes)) => Ok(Raw(bytes)),
            Ok(Err(cause)) if cause.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(Code::TooLarge.because(format!("This request's body has at most {limit}.")))
            }
            Ok(Err(_)) => Err(Code::InvalidRequest.because("The body was cut short.")),
            Err(_) => Err(Code::InvalidRequest
                .because(format!("The body took over {} s to arrive.", patience.as_secs()))),
        }
    }
}

impl<T: DeserializeOwned + Send + 'static, const LIMIT: usize> FromRequest<App> for Body<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Body<T, LIMIT>> {
        let Raw(bytes) = Raw::<LIMIT>::from_request(request, app).await?;
        match bytes.len() {
            0 => read_json(b"{}"),
            1..=LARGEST_BODY => read_json(&bytes),
            _ => tokio::task::spawn_blocking(move || read_json(&bytes)).await?,
        }
        .map(Body)
    }
}

pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let invalid = |detail: String| Code::InvalidRequest.because(detail);
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    // serde would also take a list, in the order of the fields.
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(invalid("The body must be a JSON object.".to_owned()));
    }
    serde_json::from_slice(bytes).map_err(|cause| {
        // Read again, the slow way, to name the field.
        let json = &mut serde_json::Deserializer::from_slice(bytes);
        match serde_path_to_error::deserialize::<_, T>(json) {
            Err(placed) if cause.is_data() => {
                invalid(format!("The body cannot be used: {placed}."))
            }
            _ => invalid(format!("The body is not JSON: {cause}.")),
        }
    })
}

impl<T: DeserializeOwned> FromRequestParts<App> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Query<T>> {
        let query = axum::extract::Query::try_from_uri(&parts.uri).map_err(|cause| {
            let text = cause.body_text();
            let cause = text.split_once(": ").map_or(text.as_str(), |(_, cause)| cause);
            Code::InvalidRequest.because(format!("The query cannot be used: {cause}."))
        })?;
        Ok(Query(query.0))
    }
}

impl FromRequestParts<App> for MatchId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<MatchId> {
        #[derive(Deserialize)]
        struct Named {
            id: MatchId,
        }
        let path = Path::<Named>::from_request_parts(parts, app).await;
        path.map(|path| path.id).map_err(|_| Error::no_such_match())
    }
}

impl FromRequestParts<App> for Seen {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Seen> {
        app.matches().recall(MatchId::from_request_parts(parts, app).await?).await.map(Seen)
    }
}

/// The one free-text part of a path, such as a name or a room code.
pub struct Segment(pub String);

impl FromRequestParts<App> for Segment {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Segment> {
        let path = Path::<String>::from_request_parts(parts, app).await.ok();
        let text = path.map(|path| path.0).filter(|text| !text.contains(char::is_control));
        text.map(Segment).ok_or_else(|| Code::NotFound.because("Nothing has such a name."))
    }
}

impl FromRequestParts<App> for Peer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Peer> {
        parts.extensions.get().copied().ok_or_else(|| Error::internal("a request has no peer"))
    }
}
