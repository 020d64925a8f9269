//! Every reason for a refusal, by subject.
//!
//! [`Statement`](parlour_rules::Statement) says how a variant becomes a `reason` with `args`. A
//! released reason never changes, and each needs its wording in each language's `refusals.ftl`.

mod flaws;
mod forms;
mod matches;
mod operators;
mod packs;
mod players;
mod quizzes;
mod requests;
mod server;
mod table;
mod tournaments;
#[cfg(test)]
mod wording_tests;

use std::fmt::Display;

use serde::Serialize;

pub use flaws::PuzzleFault;
pub use forms::Form;
pub use matches::MatchCause;
pub use operators::OperatorCause;
pub use packs::PackCause;
pub use parlour_rules::Cause as RulesCause;
pub use players::PlayerCause;
pub use quizzes::QuizCause;
pub use requests::RequestCause;
pub use server::ServerCause;
pub use table::TableCause;
pub use tournaments::TournamentCause;

/// What an [`Error`](super::Error) can be made from.
pub trait Cause: Serialize + Display {}

/// One list for both, so that no cause is missing from the OpenAPI document.
macro_rules! listed {
    ($($cause:ty),+) => {
        $(impl Cause for $cause {})+

        /// Every reason and case that a problem document can have.
        pub fn forms() -> Vec<Form> {
            [$(Form::all_of::<$cause>()),+].concat()
        }
    };
}

listed!(
    RequestCause,
    ServerCause,
    PlayerCause,
    OperatorCause,
    MatchCause,
    TableCause,
    PackCause,
    QuizCause,
    TournamentCause,
    RulesCause,
    parlour_import::Cause
);

/// These reach no problem document: an older dialect says them, or nobody is left to hear.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum UnlistedCause {
    #[error("{name} {cause}.")]
    InvalidParameter { name: String, cause: String },
    #[error("There is no such method. /_ah/api/explorer lists them.")]
    UnknownMethod,
    #[error("The board is full.")]
    BoardFull,
    #[error("The client has gone.")]
    ClientGone,
}

impl Cause for UnlistedCause {}
