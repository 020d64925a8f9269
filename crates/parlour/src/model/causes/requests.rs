//! Requests that cannot be read, or that ask for what no route has.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{AddressFault, NameFault};

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum RequestCause {
    #[error("There is no such route. /api/docs lists them.")]
    UnknownRoute,
    #[serde(rename = "unknown_route.name")]
    #[error("Nothing has such a name.")]
    UnreadableSegment,
    #[serde(rename = "unknown_route.offer")]
    #[error("An offer is `take_back`, `draw` or `cancel`.")]
    UnknownOffer,
    #[serde(rename = "unknown_route.address")]
    #[error("The server has no such address.")]
    UnknownAddress,
    #[error("This route does not take {method}.")]
    WrongMethod { method: String },
    #[error("This route is a WebSocket.")]
    NeedsWebsocket,

    #[error("The query cannot be used: {cause}.")]
    MalformedQuery { cause: String },
    #[serde(rename = "malformed_query.limit")]
    #[error("`limit` must be at least {min}.")]
    SmallLimit { min: usize },
    #[serde(rename = "malformed_query.cursor")]
    #[error("`cursor` is not a `next` from this list.")]
    UnknownCursor,
    #[serde(rename = "malformed_query.host")]
    #[error("`host` is too long.")]
    LongHostToken,

    #[error("Idempotency-Key must be {min} to {max} ASCII characters.")]
    InvalidKey { min: usize, max: usize },
    #[error("This Idempotency-Key was used for a different request.")]
    KeyReused,

    #[error("This request's body has at most {}.", in_units(*.max_bytes))]
    BodyTooLarge { max_bytes: usize },
    #[serde(rename = "incomplete_body.cut")]
    #[error("The body was cut short.")]
    CutBody,
    #[serde(rename = "incomplete_body.slow")]
    #[error("The body took over {seconds} s to arrive.")]
    SlowBody { seconds: u64 },
    #[serde(rename = "incomplete_body.stalled")]
    #[error("Nothing of the body came for {seconds} s.")]
    StalledBody { seconds: u64 },
    #[serde(rename = "malformed_body.gzip")]
    #[error("The body is not gzip, as its header says.")]
    NotGzip,
    #[serde(rename = "malformed_body.json")]
    #[error("The body is not JSON: {cause}.")]
    NotJson { cause: String },
    #[serde(rename = "malformed_body.object")]
    #[error("The body must be a JSON object.")]
    NotAnObject,
    #[serde(rename = "malformed_body.value")]
    #[error("The body cannot be used: {cause}.")]
    UnusableBody { cause: String },

    #[error("The body cannot be used: {field}: {fault}.")]
    InvalidName {
        field: String,
        #[serde(flatten)]
        fault: NameFault,
    },
    #[error("The body cannot be used: {field}: {}.", AddressFault::NotAnAddress)]
    InvalidEmail { field: String },
}

fn in_units(bytes: usize) -> String {
    if bytes < 1 << 20 { format!("{} KiB", bytes >> 10) } else { format!("{} MiB", bytes >> 20) }
}
