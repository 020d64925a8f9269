//! A quiz as a state machine: who may do what, now, and which step comes of it. No I/O, no async.
//!
//! A join is no step. It is judged here, and stored without changing the quiz's version, so that a
//! class can arrive at once. Moves do not touch the quiz at all.

mod admission;
mod command;
mod decide;
mod leaders;
mod open;
mod plans;
#[cfg(test)]
mod tests;

pub use admission::{Admission, JoinRequest, admit};
pub use command::{Actor, Command, HostCommand};
pub use decide::{Edit, Step, decide, require_host};
pub use leaders::{Leader, leaders};
pub use open::{
    LIFETIME_DAYS, LONGEST_NAME, MOST_PEOPLE, MOST_PUZZLES, Settings, USUAL_SECONDS, open,
    open_daily,
};
pub use plans::{attempt_plan, board, practice_plan};
