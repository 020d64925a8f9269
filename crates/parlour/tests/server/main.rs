//! Drives the real binary over real sockets.

mod harness;

mod bad_input;
mod browsers;
mod live;
mod matches;
mod races;
mod starting;
