//! Drives the real binary over real sockets.

#[allow(dead_code, unused_imports, reason = "the benchmarks share it")]
mod harness;

mod bad_input;
mod browsers;
mod live;
mod matches;
mod races;
mod starting;
mod wheel;
