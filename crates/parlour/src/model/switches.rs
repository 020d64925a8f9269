//! What the operator can turn on and off while the server runs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    SignUp,
    Lobby,
    NameFilter,
    Phones,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Switches {
    /// Whether anyone may make an account.
    pub sign_up: bool,
    /// Whether matches and tournaments can be listed for anyone to join.
    pub lobby: bool,
    /// Whether rude names are refused.
    pub name_filter: bool,
    /// Whether a Parlour that was started with no arguments listens on the local network.
    pub phones: bool,
}

impl Default for Switches {
    fn default() -> Switches {
        Switches { sign_up: true, lobby: true, name_filter: false, phones: false }
    }
}

impl Switch {
    pub const ALL: [Switch; 4] =
        [Switch::SignUp, Switch::Lobby, Switch::NameFilter, Switch::Phones];

    pub fn as_str(self) -> &'static str {
        match self {
            Switch::SignUp => "sign_up",
            Switch::Lobby => "lobby",
            Switch::NameFilter => "name_filter",
            Switch::Phones => "phones",
        }
    }
}

impl Switches {
    pub fn get_mut(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::SignUp => &mut self.sign_up,
            Switch::Lobby => &mut self.lobby,
            Switch::NameFilter => &mut self.name_filter,
            Switch::Phones => &mut self.phones,
        }
    }
}
