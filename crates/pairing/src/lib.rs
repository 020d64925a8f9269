//! Who meets whom in a tournament, and who stands where. Pure functions of its [`Record`].
//!
//! This crate is a part of the `parlour` binary and changes with it. Programs should use the HTTP
//! API or the command line, which are kept compatible.

#[doc(hidden)]
pub mod knockout;
mod matching;
mod record;
#[doc(hidden)]
pub mod round_robin;
mod sides;
mod standings;
#[doc(hidden)]
pub mod swiss;
mod tie_breaks;

#[doc(hidden)]
pub use record::{Format, Meeting, Record, Seed, Tally};
#[doc(hidden)]
pub use standings::{Standing, standings};
#[doc(hidden)]
pub use tie_breaks::TieBreak;
