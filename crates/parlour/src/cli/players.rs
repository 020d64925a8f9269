//! `parlour players`: what an operator can do about a player, also while the server runs.

use std::io::Write;

use super::Failure;
use super::database::DatabaseOption;
use crate::app::{App, Result};
use crate::model::Name;

#[derive(clap::Args)]
#[command(
    after_help = "A PLAYER is a name, or an id as the API shows it. A guest is known only by id."
)]
pub struct Options {
    #[command(flatten)]
    database: DatabaseOption,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make an account and print its password
    Add { name: Name },
    /// Give an account a new password and print it. Its sessions and tokens stop working
    ResetPassword { player: Name },
    /// Change a player's name, and clear their screen name
    Rename { player: Name, new_name: Name },
    /// Shut a player out, resign their matches and take them off the rankings
    Ban { player: Name },
    /// Let a banned player back in
    Unban { player: Name },
    /// Delete a player for good. Opponents keep their history
    Delete { player: Name },
}

pub fn run(options: Options) -> std::result::Result<(), Failure> {
    let said = options.database.operate(async |app| carry_out(app, options.command).await)?;
    Ok(writeln!(std::io::stdout(), "{said}")?)
}

async fn carry_out(app: &App, command: Command) -> Result<String> {
    let players = app.players();
    let (player, done) = match command {
        Command::Add { name } => return players.add_account(name).await,
        Command::ResetPassword { player } => {
            return players.reset_password(&players.identify(&player).await?).await;
        }
        Command::Rename { player, new_name } => {
            players.rename(players.identify(&player).await?, new_name).await?;
            (player, "renamed")
        }
        Command::Ban { player } => {
            players.set_banned(&players.identify(&player).await?, true).await?;
            (player, "banned")
        }
        Command::Unban { player } => {
            players.set_banned(&players.identify(&player).await?, false).await?;
            (player, "let back in")
        }
        Command::Delete { player } => {
            players.erase(players.identify(&player).await?.id).await?;
            (player, "deleted")
        }
    };
    Ok(format!("{player} was {done}."))
}
