//! Matches: loading one, asking the table, storing its decision, and publishing it.
//!
//! No rule is here. Within this module, a file uses only those listed before it: `load`, `history`,
//! `record`, `fair_play`, `analyst`, `facts`, `commit`, `commands`, `caps`, `open`, `computer`,
//! `rematch`, and then the rest, which do not use each other.

mod analyst;
mod attempts;
mod caps;
#[cfg(test)]
mod clock_tests;
mod commands;
mod commit;
mod computer;
mod create;
mod duties;
mod facts;
mod fair_play;
mod history;
mod host_devices;
mod hosting;
mod list;
mod load;
mod named;
mod nodes;
mod open;
mod orders;
mod record;
mod rematch;
#[cfg(test)]
mod replay_tests;
mod review;
mod stream;
#[cfg(test)]
mod tests;

pub(super) use analyst::AnalysesUnderWay;
pub use commands::{ActionRequest, Resignation, SeatChoice};
pub use create::NewMatch;
pub use host_devices::HostLink;
pub use hosting::HostRequest;
pub use list::MatchFilter;
pub use stream::PlayerStream;

use super::App;

#[derive(Clone, Copy)]
pub struct Matches<'a> {
    pub(super) app: &'a App,
}
