//! The errors that several use cases share, and what a failure of the store means to a caller.

use crate::model::{Code, Error};
use crate::store;

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn no_such_match() -> Error {
        Code::NotFound.because("There is no match with this id.")
    }

    pub fn no_such_player(name: impl std::fmt::Display) -> Error {
        Code::NotFound.because(format!("No player is called {name}.")).with_reason("unknown_player")
    }

    pub fn internal(cause: impl std::fmt::Display) -> Error {
        tracing::error!(%cause, "a request failed");
        Code::Internal.because("The server failed. Its log has the cause.")
    }
}

impl From<store::Error> for Error {
    fn from(cause: store::Error) -> Error {
        match cause {
            store::Error::Conflict => Code::Busy.because("Others got in first. Try again."),
            store::Error::Unavailable(cause) => {
                tracing::warn!(%cause, "the database is unavailable");
                Code::Busy.because("The database is busy or away. Try again shortly.")
            }
            store::Error::Full => {
                tracing::error!("the database's disk is full or failing");
                let detail =
                    "The server's disk is full or failing, so nothing was stored. Try again later.";
                Code::Busy.because(detail).with_reason("disk_full")
            }
            store::Error::Damaged => {
                store::log_damage();
                let detail =
                    "The server's database is damaged. Whoever runs it must restore a backup.";
                Code::Busy.because(detail).with_reason("database_damaged").with_retry_after(60)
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
