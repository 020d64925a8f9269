//! How strongly the computer plays.

use serde::{Deserialize, Serialize};

/// From 1, for children, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Level(u8);

impl Level {
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];
    pub const MIDDLE: Level = Level(3);
    pub const BEST: Level = Level(5);

    pub fn number(self) -> u8 {
        self.0
    }

    /// This level's entry in a table that runs from level 1 to level 5.
    pub(crate) fn of<T>(self, table: &[T; 5]) -> &T {
        &table[usize::from(self.0 - 1)]
    }
}

impl TryFrom<i64> for Level {
    type Error = String;

    fn try_from(number: i64) -> Result<Level, String> {
        match number {
            1..=5 => Ok(Level(number as u8)),
            _ => Err(format!("a computer's level is 1 to 5, not {number}")),
        }
    }
}

impl From<Level> for i64 {
    fn from(level: Level) -> i64 {
        level.0.into()
    }
}
