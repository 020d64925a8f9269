//! Other people's programs as players, for `parlour arena` and `parlour bot`. The server runs none.
//!
//! This is no sandbox: a program can do whatever its user can. It only cannot stall its runner, or
//! outlive it by accident.

mod advice;
mod contestant;
pub mod diagram;
mod fault;
mod files;
mod gomocup;
mod java;
mod launch;
mod line_protocol;
mod lineup;
mod naming;
mod process;
mod session;
mod turn;
pub mod watchdog;

pub use contestant::Contestant;
pub use fault::Fault;
pub use files::is_program;
pub use lineup::{Lineup, Skipped};
pub use session::Session;
pub use turn::{Timing, Turn, mark};
