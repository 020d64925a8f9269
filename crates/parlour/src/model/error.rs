//! Why something did not happen. Each door says it in its own dialect.

use parlour_rules::Refusal;
use serde::Serialize;
use utoipa::ToSchema;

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

    pub fn with_retry_after(self, seconds: u64) -> Error {
        Error { retry_after: Some(seconds), ..self }
    }

    pub fn player_gone() -> Error {
        Code::Forbidden
            .because("A player of this match has left for good.")
            .with_reason("player_gone")
    }

    pub fn dead_link() -> Error {
        Code::NotFound.because("This link has expired or has been used.").with_reason("dead_link")
    }
}
