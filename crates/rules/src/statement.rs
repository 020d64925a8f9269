//! A refusal as programs and translations read it.

use serde::Serialize;
use serde_json::{Map, Value};

/// It is made from an enum with `#[serde(tag = "reason")]`, whose `Display` is the English detail.
///
/// A variant's name is the reason, and its members are the `args`. Where one reason has several
/// causes, `args.case` tells them apart: a variant is renamed `REASON.CASE`, or has a member `case`.
#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub reason: String,
    pub args: Map<String, Value>,
}

impl Statement {
    pub fn of(refusal: &impl Serialize) -> Statement {
        let Ok(Value::Object(mut args)) = serde_json::to_value(refusal) else {
            unreachable!("a tagged enum is an object")
        };
        let Some(Value::String(mut reason)) = args.remove("reason") else {
            unreachable!("the tag is `reason`")
        };
        if let Some(dot) = reason.find('.') {
            args.insert("case".to_owned(), reason[dot + 1..].into());
            reason.truncate(dot);
        }
        Statement { reason, args }
    }
}
