//! Limits on load, and failures of the server itself.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum ServerCause {
    #[error("Too many {what}. Try again in {seconds} s.")]
    TooOften { what: &'static str, seconds: u64 },
    #[error("Too many {what} of yours are under way. Wait for them.")]
    TooMuchAtOnce { what: &'static str },
    #[serde(rename = "too_many_connections.address")]
    #[error("An address may have {max} connections at once.")]
    ConnectionsOfAnAddress { max: usize },
    #[serde(rename = "too_many_connections.sockets")]
    #[error("An address may have {max} sockets and long polls at once.")]
    SocketsOfAnAddress { max: usize },
    #[serde(rename = "too_many_connections.player")]
    #[error("A player may have {max} sockets for all of their matches at once.")]
    StreamsOfAPlayer { max: usize },
    #[error("The server has as many connections as it can hold. Try again shortly.")]
    ServerFull,
    #[error("The server is busy with other {what}. Try again shortly.")]
    Crowded { what: &'static str },
    #[error("Others got in first. Try again.")]
    Contended,

    #[error("The database is busy or away. Try again shortly.")]
    DatabaseUnavailable,
    #[error("The server's disk is full or failing, so nothing was stored. Try again later.")]
    DiskFull,
    #[error("The server's database is damaged. Whoever runs it must restore a backup.")]
    DatabaseDamaged,
    #[error("The server failed. Its log has the cause.")]
    Internal,
}
