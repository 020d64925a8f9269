//! The rules of Parlour's games. No I/O, no clock, no async.
//!
//! A game implements [`Game`]. Everything outside this crate reaches it through [`catalog`] and a
//! [`Position`], which shows nothing but views and notices.
//!
//! This crate is a part of the `parlour` binary and changes with it. Programs should use the HTTP
//! API or the command line, which are kept compatible.

pub mod alphabet;
mod board;
pub mod catalog;
mod cause;
mod chance;
#[cfg(test)]
mod conformance;
mod deck;
mod former_names;
mod game;
pub mod grid;
mod hand;
mod hosting;
mod marks;
mod position;
mod public_json;
mod puzzle;
mod refusal;
mod rules;
mod rulings;
mod schemas;
mod seat;
#[doc(hidden)]
pub mod solo;
mod statement;
mod supply;
mod unreadable_option;
pub mod wheel;

#[doc(hidden)]
pub use board::sketch_tiles;
#[doc(hidden)]
pub use cause::Cause;
pub use chance::Chance;
pub use deck::{Deck, DeckRequest};
pub use former_names::*;
pub use game::{DealCounts, Game, Hosting, Input, Outcome, Reason, Setup, Status, Turn, Viewer};
#[doc(hidden)]
pub use hand::{Hand, Origin};
#[doc(hidden)]
pub use marks::{Cue, Mark, Marking, Progress, PuzzleOutcome};
pub use position::{Events, Position, Unreadable};
pub use public_json::PublicJson;
pub use refusal::Refusal;
pub use rules::Rules;
#[doc(hidden)]
pub use schemas::{NamedSchema, Schemas};
pub use seat::{Seat, Seats};
#[doc(hidden)]
pub use statement::Statement;
