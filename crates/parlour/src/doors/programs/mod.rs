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
mod launch;
mod line_protocol;
mod lineup;
mod process;
mod session;
mod turn;
pub mod watchdog;

pub use contestant::Contestant;
pub use fault::Fault;
pub use lineup::Lineup;
pub use session::Session;
pub use turn::{Timing, Turn, mark};
