//! The parts of a request before its body, each refused with its cause.
//!
//! A handler lists them in the order in which their errors rank: caller, match, then body.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::credentials::Reader;
use crate::app::{App, Code, Error, Peer, Result};
use crate::model::causes::RequestCause;
use crate::model::{AddressFault, Match, MatchId, PlayerId, QuizId, TournamentId, unpack_fault};

pub struct Query<T>(pub T);

/// The match that the path names, as last seen.
pub struct Seen(pub Arc<Match>);

pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let invalid = |cause: RequestCause| Code::InvalidRequest.because(cause);
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    // serde would also take a list, in the order of the fields.
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(invalid(RequestCause::NotAnObject));
    }
    let not_json =
        |cause: &serde_json::Error| invalid(RequestCause::NotJson { cause: cause.to_string() });
    let json = &mut serde_json::Deserializer::from_slice(bytes);
    match serde_path_to_error::deserialize(&mut *json) {
        Ok(read) => json.end().map(|()| read).map_err(|cause| not_json(&cause)),
        Err(placed) if placed.inner().is_data() => Err(unusable(placed)),
        Err(placed) => Err(not_json(placed.inner())),
    }
}

/// What people type, names and addresses, has reasons of its own.
fn unusable(error: serde_path_to_error::Error<serde_json::Error>) -> Error {
    let field = error.path().to_string();
    let refuse = |cause: RequestCause| Code::InvalidRequest.because(cause);
    if let Some(fault) = unpack_fault(error.inner()) {
        return refuse(RequestCause::InvalidName { field, fault });
    }
    if let Some(AddressFault::NotAnAddress) = unpack_fault(error.inner()) {
        return refuse(RequestCause::InvalidEmail { field });
    }
    let refusal = refuse(RequestCause::UnusableBody { cause: error.to_string() });
    if error.path().iter().len() == 0 { refusal } else { refusal.in_field(field) }
}

impl<T: DeserializeOwned> FromRequestParts<App> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Query<T>> {
        let query = axum::extract::Query::try_from_uri(&parts.uri).map_err(|cause| {
            let text = cause.body_text();
            let cause = text.split_once(": ").map_or(text.as_str(), |(_, cause)| cause);
            Code::InvalidRequest.because(RequestCause::MalformedQuery { cause: cause.to_owned() })
        })?;
        Ok(Query(query.0))
    }
}

/// The `id` in the path. One that is no id is as good as one that is not there.
async fn id_in<Id: DeserializeOwned + Send>(parts: &mut Parts, app: &App) -> Option<Id> {
    #[derive(Deserialize)]
    struct Named<Id> {
        id: Id,
    }
    Some(Path::<Named<Id>>::from_request_parts(parts, app).await.ok()?.0.id)
}

impl FromRequestParts<App> for MatchId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<MatchId> {
        id_in(parts, app).await.ok_or_else(Error::no_such_match)
    }
}

impl FromRequestParts<App> for PlayerId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<PlayerId> {
        id_in(parts, app).await.ok_or_else(|| Error::no_such_player("that"))
    }
}

impl FromRequestParts<App> for QuizId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<QuizId> {
        id_in(parts, app).await.ok_or_else(Error::no_such_quiz)
    }
}

impl FromRequestParts<App> for TournamentId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<TournamentId> {
        id_in(parts, app).await.ok_or_else(Error::no_such_tournament)
    }
}

impl FromRequestParts<App> for Seen {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Seen> {
        let id = MatchId::from_request_parts(parts, app).await?;
        let reader = async { Ok(Reader::from_request_parts(parts, app).await?.0) };
        app.matches().recall_for(id, reader).await.map(Seen)
    }
}

/// The one free-text part of a path, such as a name or a room code.
pub struct Segment(pub String);

impl FromRequestParts<App> for Segment {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Segment> {
        let path = Path::<String>::from_request_parts(parts, app).await.ok();
        let text = path.map(|path| path.0).filter(|text| !text.contains(char::is_control));
        text.map(Segment).ok_or_else(|| Code::NotFound.because(RequestCause::UnreadableSegment))
    }
}

impl FromRequestParts<App> for Peer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Peer> {
        parts.extensions.get().copied().ok_or_else(|| Error::internal("a request has no peer"))
    }
}
