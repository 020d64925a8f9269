//! The `parlour` binary's code. Its lasting interfaces are the command line and the HTTP API.
//!
//! Imports point down this list, never up: `cli`, `doors`, `work`, `app`, `live`, `store`,
//! `quiz`, `tournament`, `table`, `model`, `wording`.

mod app;
mod cli;
mod doors;
mod live;
mod model;
mod quiz;
mod store;
mod table;
mod tournament;
mod wording;
mod work;

pub use cli::run;
