//! A match that a program lost by a fault of its own. The JSON form is stored.

use parlour_rules::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Forfeit {
    pub seat: Seat,
    pub cause: ForfeitCause,
}

/// The program answered with no legal move, ended before it answered, or took too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ForfeitCause {
    IllegalMove,
    Crashed,
    Timeout,
}
