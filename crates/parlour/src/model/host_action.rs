//! Reading what the host of a quiz or a tournament asks for.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::causes::{RulesCause, TableCause};
use super::{Code, Error, unpack_fault};

/// An action with no arguments may be given by its `type` alone.
pub fn read_host_action<Command: DeserializeOwned>(action: &Value) -> Result<Command, Error> {
    let malformed = |cause| Code::InvalidRequest.because(RulesCause::MalformedHostAction { cause });
    let read = match action {
        Value::String(kind) => Command::deserialize(json!({"type": kind})),
        Value::Object(_) => Command::deserialize(action),
        _ => return Err(malformed("it must be an object with a `type`".to_owned())),
    };
    read.map_err(|error| match unpack_fault(&error) {
        Some(fault) => Code::InvalidRequest
            .because(TableCause::InvalidNameInAction { fault })
            .in_field("action.name"),
        None => malformed(error.to_string()),
    })
}
