//! Why something did not happen. Each door says it in its own dialect.

use parlour_rules::Statement;
use serde::Serialize;
use utoipa::ToSchema;

use super::causes::{Cause, MatchCause, PlayerCause};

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
    /// The reason and its `args`, for programs and translations.
    pub statement: Box<Statement>,
    /// Names the cause for a person. It holds no secret.
    pub detail: String,
    /// In seconds.
    pub retry_after: Option<u64>,
}

impl Code {
    pub fn because(self, cause: impl Cause) -> Error {
        Error {
            code: self,
            statement: Box::new(Statement::of(&cause)),
            detail: cause.to_string(),
            retry_after: (self == Code::Busy).then_some(1),
        }
    }
}

impl Error {
    pub fn reason(&self) -> &str {
        &self.statement.reason
    }

    /// Names the field of the request that caused it, as a path such as `seats[1].name`.
    pub fn in_field(mut self, field: impl Into<String>) -> Error {
        self.statement.args.insert("field".to_owned(), field.into().into());
        self
    }

    pub fn with_retry_after(self, seconds: u64) -> Error {
        Error { retry_after: Some(seconds), ..self }
    }

    pub fn player_gone() -> Error {
        Code::Forbidden.because(MatchCause::PlayerGone)
    }

    pub fn dead_link() -> Error {
        Code::NotFound.because(PlayerCause::DeadLink)
    }
}
