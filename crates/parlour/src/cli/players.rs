//! `parlour players`: what an operator can do about an account, also while the server runs.

use std::io::Write;

use super::Failure;
use super::database::DatabaseOption;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    database: DatabaseOption,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Give an account a new password and print it. Its sessions and tokens stop working
    ResetPassword { name: String },
}

pub fn run(options: Options) -> Result<(), Failure> {
    let said = options.database.operate(async |app| match &options.command {
        Command::ResetPassword { name } => app.players().reset_by_name(name).await,
    })?;
    Ok(writeln!(std::io::stdout(), "{said}")?)
}
