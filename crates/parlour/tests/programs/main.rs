//! `parlour arena` and `parlour bot` with real programs. Most are shell scripts.
#![cfg(unix)]

mod arena;
mod bad_programs;
mod bots;
mod course;
mod desk;
mod gomocup;
#[allow(dead_code, unused_imports)]
#[path = "../server/harness/mod.rs"]
mod harness;
mod levels;
