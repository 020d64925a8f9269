//! Drives the real binary over real sockets.

#[allow(dead_code, unused_imports, reason = "the benchmarks share it")]
mod harness;

mod accounts;
mod bad_input;
mod board_games;
mod bots;
mod browsers;
#[cfg(target_os = "linux")]
mod clock_steps;
mod crowding;
mod data;
mod endpoints;
mod fair_play;
mod groovlet;
mod hosting;
mod http;
mod invitations;
mod languages;
mod limits;
mod live;
mod mail;
mod mail_relays;
mod match_files;
mod matches;
mod moderation;
mod nodes;
mod offers;
mod operating;
mod oversight;
mod own_stream;
mod pack_edits;
mod pack_memory;
mod packs;
mod party;
mod play_again;
mod postgres;
mod quiz_privacy;
mod quiz_reports;
mod quizzes;
mod races;
mod recovery;
mod refusals;
mod released;
mod rematches;
mod reviews;
mod schemas;
mod scores;
mod sqlite;
mod starting;
mod terms;
mod tournaments;
mod wheel;
