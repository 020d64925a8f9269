//! The command line: options and wiring.

mod addresses;
mod database;
mod mail;
mod players;
mod serve;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Parlour games for a family, a class or a camp
#[derive(Parser)]
#[command(name = "parlour", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server, and print where to open it
    Serve(Box<serve::Options>),
    /// Manage accounts
    Players(players::Options),
}

/// Why a command stopped: one line that says what to do.
type Failure = Box<dyn std::error::Error>;

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Serve(options) => serve::run(*options),
        Command::Players(options) => players::run(options),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(std::io::stderr(), "parlour: {failure}");
            ExitCode::FAILURE
        }
    }
}
