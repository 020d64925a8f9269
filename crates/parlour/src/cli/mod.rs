//! The command line: options and wiring.

mod addresses;
mod arena;
mod board_options;
mod bot;
mod class_list;
mod completions;
mod data;
mod database;
mod desktop;
mod engine;
mod greeting;
mod mail;
mod observing;
mod open_files;
mod packs;
mod play;
mod players;
mod programs;
mod puzzles;
mod serve;
mod server;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::doors::programs::watchdog;

/// Parlour games for a family, a class or a camp
#[derive(Parser)]
#[command(name = "parlour", version)]
#[command(
    after_help = "With no command, in a terminal or by a double click, it serves and opens the browser."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server, and print where to open it
    Serve(Box<serve::Options>),
    /// Play in the terminal, at this keyboard or in a match on a server
    Play(Box<play::Options>),
    /// Play programs against each other and the computer, with no server
    Arena(Box<arena::Options>),
    /// Play a match or a tournament on a server with a program
    Bot(Box<bot::Options>),
    /// Work with lists of puzzles for the wheel
    Puzzles(puzzles::Options),
    /// Play gomoku for a tournament manager, by the Gomocup protocol
    Engine,
    /// Look after accounts and guests, and name operators
    Players(players::Options),
    /// Make a consistent SQLite copy of a database, also while the server runs
    Backup(data::Backup),
    /// Copy everything into an empty database of either kind
    Copy(data::Copy),
    /// Print a script that completes these commands in a shell
    Completions(completions::Options),
}

/// Why a command stopped: one line that says what to do.
type Failure = Box<dyn std::error::Error>;

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    if let [flag, run] = &Vec::from_iter(std::env::args_os().skip(1))[..]
        && flag == watchdog::FLAG
    {
        watchdog::keep_watch(&run.to_string_lossy());
        return ExitCode::SUCCESS;
    }
    let command = if engine::is_brain() {
        Command::Engine
    } else if desktop::is_wanted() {
        return desktop::run();
    } else {
        Cli::parse().command
    };
    let done = match command {
        Command::Serve(options) => serve::run(*options),
        Command::Play(options) => play::run(*options),
        Command::Arena(options) => arena::run(*options),
        Command::Bot(options) => bot::run(*options),
        Command::Puzzles(options) => puzzles::run(options),
        Command::Engine => engine::run(),
        Command::Players(options) => players::run(options),
        Command::Backup(options) => data::backup(options),
        Command::Copy(options) => data::copy(options),
        Command::Completions(options) => completions::run(options),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(std::io::stderr(), "parlour: {failure}");
            ExitCode::FAILURE
        }
    }
}
