//! The public side of a game.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

/// A view, a notice or an action, as JSON that is safe to send to its viewer.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Shown(Box<RawValue>);

impl Shown {
    pub fn new(value: &impl Serialize) -> Shown {
        Shown(to_raw_value(value).expect("views, notices and actions are plain data"))
    }

    pub fn json(&self) -> &str {
        self.0.get()
    }

    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.json())
    }
}

impl PartialEq for Shown {
    fn eq(&self, other: &Shown) -> bool {
        self.json() == other.json()
    }
}
