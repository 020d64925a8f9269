//! The operator's page, and what the operator has ruled out.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum OperatorCause {
    #[error("Only an operator may do that. `parlour players promote` names one.")]
    OperatorOnly,
    #[error("{name} is an operator. Use `parlour players` in a shell.")]
    ProtectedOperator { name: String },
    #[error("Only a Parlour that was started with no arguments has this switch. Use `--lan`.")]
    PhonesFixed,
    #[error("This server was started with `--no-sign-up`.")]
    SignUpFixed,
    #[error("The backup failed: {failure}")]
    BackupFailed { failure: String },

    #[serde(rename = "invalid_class_list.columns")]
    #[error("It is not clear which columns hold the names. Put `Name` above the right one.")]
    UnclearColumns,
    #[serde(rename = "invalid_class_list.empty")]
    #[error("The list has no names.")]
    NoNames,
    #[serde(rename = "invalid_class_list.long")]
    #[error("Give at most {max} names at a time.")]
    LongClassList { max: usize },

    #[error(
        "This server's filter takes that for a rude name. Choose another, or ask whoever runs it."
    )]
    RudeName,
    #[error("Whoever runs this server has named you {name}, and only they can change that.")]
    NameHeld { name: String },
    #[error("This server has no public lobby. Leave `listed` out, and share the link.")]
    LobbyClosed,
}
