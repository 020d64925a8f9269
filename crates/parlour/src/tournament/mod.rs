//! A tournament as a state machine: who is in it, which matches to open next, and what they came to.
//!
//! [`open`] makes one and [`decide`] makes each later version. Both are pure. Who meets whom, and
//! the standings, are the business of `parlour_pairing`.

mod command;
mod decide;
mod draft;
mod entering;
mod open;
mod permissions;
mod plans;
mod results;
mod rounds;
mod scoring;
#[cfg(test)]
mod tests;

pub use command::{Actor, Command, HostCommand, JoinRequest};
pub use decide::{decide, orders};
pub use draft::{Facts, Step};
pub use entering::{MOST_ENTRANTS, MOST_IN_ROUND_ROBIN, most_entrants, require_room};
pub use open::{LONGEST_NAME, MOST_MATCHES, MOST_ROUNDS, NewTournament, open};
pub use permissions::{HostRight, possible, require_host};
