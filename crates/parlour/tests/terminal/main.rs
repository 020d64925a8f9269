//! `parlour play`, as a person or a script meets it: the real binary on pipes and on a terminal.

mod board_games;
mod bots;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(unix)]
mod editing;
#[allow(dead_code, unused_imports)]
#[path = "../server/harness/mod.rs"]
mod harness;
mod joining;
#[cfg(unix)]
mod memory;
mod options;
#[cfg(unix)]
mod other_servers;
mod player;
#[cfg(unix)]
mod pty;
mod puzzles;
mod room_codes;
mod solo;
mod tic_tac_toe;
mod wheel;
#[cfg(unix)]
mod words;
