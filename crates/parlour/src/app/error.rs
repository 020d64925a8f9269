//! The errors that several use cases share, and what a failure of the store means to a caller.

use crate::model::causes::{MatchCause, PlayerCause, ServerCause};
use crate::model::{Code, Error};
use crate::store;

pub type Result<T> = std::result::Result<T, Error>;

/// Turns `not_found` into `None`.
pub(super) fn unless_gone<T>(found: Result<T>) -> Result<Option<T>> {
    match found {
        Err(error) if error.code == Code::NotFound => Ok(None),
        found => found.map(Some),
    }
}

impl Error {
    pub fn no_such_match() -> Error {
        Code::NotFound.because(MatchCause::UnknownMatch)
    }

    pub fn no_such_player(name: impl std::fmt::Display) -> Error {
        Code::NotFound.because(PlayerCause::UnknownPlayer { name: name.to_string() })
    }

    pub(super) fn unreadable_file(cause: parlour_import::Cause) -> Error {
        let is_large = cause.to_error().is_too_large();
        if is_large { Code::TooLarge } else { Code::InvalidRequest }.because(cause)
    }

    pub fn internal(cause: impl std::fmt::Display) -> Error {
        tracing::error!(%cause, "a request failed");
        Code::Internal.because(ServerCause::Internal)
    }
}

impl From<store::Error> for Error {
    fn from(cause: store::Error) -> Error {
        match cause {
            store::Error::Conflict => Code::Busy.because(ServerCause::Contended),
            store::Error::Unavailable(cause) => {
                tracing::warn!(%cause, "the database is unavailable");
                Code::Busy.because(ServerCause::DatabaseUnavailable)
            }
            store::Error::Full => {
                tracing::error!("the database's disk is full or failing");
                Code::Busy.because(ServerCause::DiskFull)
            }
            store::Error::Damaged => {
                store::log_damage();
                Code::Busy.because(ServerCause::DatabaseDamaged).with_retry_after(60)
            }
            store::Error::Failed(cause) => Error::internal(cause),
        }
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(cause: tokio::task::JoinError) -> Error {
        Error::internal(cause)
    }
}
