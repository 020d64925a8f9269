//! `parlour play`: a match in the terminal, at this keyboard or on a server.
//!
//! Input is read a line at a time and the terminal's modes are never changed, so none has to be
//! restored when the process ends.

mod console;
mod games;
pub mod local;
mod narration;
mod players;
pub mod remote;
mod screen;

use super::text;

/// Why play stopped before its end.
#[derive(Debug)]
enum Stop {
    /// The player quit, the input ended, or nobody reads the output any more.
    Left,
    Failed(String),
}

type Result<T = (), E = Stop> = std::result::Result<T, E>;

/// Leaving is no failure.
fn settle(played: Result) -> Result<(), String> {
    match played {
        Ok(()) | Err(Stop::Left) => Ok(()),
        Err(Stop::Failed(cause)) => Err(text::harmless(&cause)),
    }
}
