//! `parlour play`, as a person or a script meets it: the real binary on pipes and on a terminal.

mod board_games;
#[allow(dead_code, unused_imports)]
#[path = "../server/harness/mod.rs"]
mod harness;
mod joining;
mod options;
#[cfg(unix)]
mod other_servers;
mod player;
#[cfg(unix)]
mod pty;
mod puzzles;
mod solo;
mod tic_tac_toe;
mod wheel;
