//! Why a use case did not happen. Each door says it in its own dialect.

use parlour_rules::Refusal;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    InvalidRequest,
    Unauthenticated,
    Forbidden,
    NotFound,
    NotYourTurn,
    StaleVersion,
    MatchOver,
    MatchFull,
    NameTaken,
    TooLarge,
    IllegalAction,
    RateLimited,
    Busy,
    Internal,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    pub code: Code,
    /// A finer cause, for programs and translations.
    pub reason: Option<&'static str>,
    /// Names the cause for a person. It holds no secret.
    pub detail: String,
    /// In seconds.
    pub retry_after: Option<u64>,
}

impl Code {
    pub fn because(self, detail: impl Into<String>) -> Error {
        Error {
            code: self,
            reason: None,
            detail: detail.into(),
            retry_after: (self == Code::Busy).then_some(1),
        }
    }

    pub fn refusal(self, refusal: Refusal) -> Error {
        self.because(refusal.detail).with_reason(refusal.code)
    }
}

impl Error {
    pub fn with_reason(self, reason: &'static str) -> Error {
        Error { reason: Some(reason), ..self }
    }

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
            store::Error::Failed(cause) => Error::internal(cause),
        }
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(cause: tokio::task::JoinError) -> Error {
        Error::internal(cause)
    }
}
