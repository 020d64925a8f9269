//! The public side of a game.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

/// A view, a notice or an action, as JSON that is safe to send to its viewer.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicJson(String);

impl PublicJson {
    pub fn new(value: &impl Serialize) -> PublicJson {
        PublicJson(serde_json::to_string(value).expect("views, notices and actions are plain data"))
    }

    pub fn json(&self) -> &str {
        &self.0
    }

    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.json())
    }
}

impl Serialize for PublicJson {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let raw: &RawValue = serde_json::from_str(&self.0).map_err(serde::ser::Error::custom)?;
        raw.serialize(serializer)
    }
}
