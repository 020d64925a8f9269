//! `parlour play`: a match in the terminal, at this keyboard or on a server.

mod console;
mod games;
pub mod local;
mod memory;
mod narration;
mod players;
mod questions;
pub mod remote;
mod screen;
mod words;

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
