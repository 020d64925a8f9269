//! Faults that are found while JSON is being read.
//!
//! serde keeps only the text of an error, so a fault travels through it as JSON, and whoever
//! called serde takes it out again.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The error with which a `Deserialize` reports `fault`.
pub fn pack_fault<E: serde::de::Error>(fault: impl Serialize) -> E {
    E::custom(serde_json::to_string(&fault).expect("plain data"))
}

/// The fault in an error from [`pack_fault`]. `None` for any other error or type of fault.
pub fn unpack_fault<Fault: DeserializeOwned>(error: &serde_json::Error) -> Option<Fault> {
    // serde_json adds the line and column after it.
    serde_json::Deserializer::from_str(&error.to_string()).into_iter().next()?.ok()
}
