//! A chess clock: total time for each seat of a board game, and more for each move made.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The computer plans as if it had this many moves still to make.
const MOVES_AHEAD: u32 = 20;

/// In milliseconds, for each of the two seats.
pub type TimeLeft = [u64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// Each seat's total time, up to 30 days.
    #[schema(minimum = 1, maximum = 2592000)]
    pub seconds: u32,
    /// The seconds that a seat gains with each of its moves, up to a day.
    #[serde(default)]
    #[schema(maximum = 86400)]
    pub increment: u32,
}

impl TimeControl {
    pub fn at_start(self) -> TimeLeft {
        [u64::from(self.seconds) * 1000; 2]
    }

    pub fn increment_ms(self) -> u64 {
        u64::from(self.increment) * 1000
    }

    /// What the computer may spend on one move: a share of what is left and most of the increment.
    pub fn allowance(self, left: Duration) -> Duration {
        (left / MOVES_AHEAD + Duration::from_millis(self.increment_ms()) * 3 / 4).min(left / 2)
    }
}
