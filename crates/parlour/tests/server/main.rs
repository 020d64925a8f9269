//! Drives the real binary over real sockets.

#[allow(dead_code, unused_imports, reason = "the benchmarks share it")]
mod harness;

mod accounts;
mod bad_input;
mod board_games;
mod browsers;
mod data;
mod endpoints;
mod groovlet;
mod hosting;
mod invitations;
mod limits;
mod live;
mod mail;
mod matches;
mod nodes;
mod offers;
mod operating;
mod own_stream;
mod packs;
mod party;
mod races;
mod released;
mod rematches;
mod scores;
mod starting;
mod terms;
mod wheel;
