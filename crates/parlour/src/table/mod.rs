//! The table as a state machine: who may do what, now, and which step comes of it.
//!
//! [`open`] makes a match and [`decide`] makes each later version. Both are pure: they are handed
//! the time and a source of chance, and ask for anything else with a [`Lookup`].

mod attempt;
mod command;
mod context;
mod dealing;
mod decide;
mod draft;
mod duties;
mod expulsion;
mod hosting;
mod in_memory;
mod names;
mod offers;
mod open;
mod order;
mod permissions;
mod play;
mod possible;
mod rematch;
mod rewind;
mod roles;
mod room;
mod seating;
#[cfg(test)]
pub mod tests;

pub use command::{Actor, Command, HostCommand, NewSeat, Request};
pub use context::{Choice, Context, Facts, Halt, Lookup, Rewind, Unveiling};
pub use decide::decide;
pub use in_memory::InMemory;
pub use offers::needs_consent;
pub use open::{Opened, Plan, open};
pub use permissions::{Right, check};
pub use play::seat_to_hint;
pub use possible::{Possibility, Possible};
pub use rematch::{PackConsent, Sequel, pack_consent, rematch_plan};
pub use rewind::Search;
pub use seating::{MOST_IN_TEAMS, admit_by_code};
