//! `parlour players`: what an operator can do about a player, also while the server runs.

use std::io::Write;

use anstyle::Style;

use super::database::DatabaseOption;
use super::{Failure, class_list};
use crate::app::operator::{Operator, PlayerEntry, PlayerSearch, Tokens};
use crate::app::players::Password;
use crate::app::{Paging, Result};
use crate::doors::text::{harmless, padded, widest};
use crate::model::Name;

#[derive(clap::Args)]
#[command(
    after_help = "A PLAYER is a name, or an id as `list` shows it. A guest is known only by id."
)]
pub struct Options {
    #[command(flatten)]
    database: DatabaseOption,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List accounts and guests with their ids, the newest last
    List {
        /// Only those who have this in their name
        text: Option<String>,
        /// Print an array of objects
        #[arg(long)]
        json: bool,
    },
    /// Make an account and print its password
    Add { name: Name },
    /// Make an account for each name in a class list, and print their passwords as CSV
    Import(class_list::Options),
    /// Give an account a new password and print it. Its sessions and tokens stop working
    ResetPassword {
        player: Name,
        /// Let the tokens that were made for programs go on working
        #[arg(long)]
        keep_tokens: bool,
    },
    /// Change a player's name, and clear their screen name. They cannot change either back
    Rename { player: Name, new_name: Name },
    /// Let a renamed player choose their own names again
    ReleaseName { player: Name },
    /// Shut a player out, resign their matches and take them off the rankings
    Ban { player: Name },
    /// Let a banned player back in
    Unban { player: Name },
    /// Delete a player for good. Opponents keep their history
    Delete { player: Name },
    /// Give a player the operator's page
    Promote { player: Name },
    /// Take the operator's page from a player, in every browser
    Demote { player: Name },
}

pub fn run(Options { database, command }: Options) -> std::result::Result<(), Failure> {
    database.operate(async |app| Ok(carry_out(&app.operator_in_shell(&user()), command).await))?
}

/// For the record of who did what. It is the shell's word, and no proof.
fn user() -> String {
    let name = ["SUDO_USER", "USER", "USERNAME"].into_iter().find_map(|it| std::env::var(it).ok());
    name.unwrap_or_default()
}

async fn carry_out(operator: &Operator, command: Command) -> std::result::Result<(), Failure> {
    let id = async |player| operator.identify(player).await;
    let was = |player, done| format!("{player} was {done}.");
    let said = match &command {
        Command::Import(options) => return class_list::import(operator, options).await,
        Command::List { text, json: true } => serde_json::to_string(&all(operator, text).await?)?,
        Command::List { text, json: false } => table(&all(operator, text).await?),
        Command::Add { name } => {
            operator.add_account(name.clone(), Password::strong()).await?.password
        }
        Command::ResetPassword { player, keep_tokens } => {
            let tokens = if *keep_tokens { Tokens::Kept } else { Tokens::Revoked };
            operator.reset_password(id(player).await?, Password::strong(), tokens).await?.password
        }
        Command::Rename { player, new_name } => {
            operator.rename(id(player).await?, new_name.clone()).await?;
            was(player, "renamed")
        }
        Command::ReleaseName { player } => {
            operator.release_name(id(player).await?).await?;
            format!("{player} can choose a name again.")
        }
        Command::Ban { player } => {
            operator.set_banned(id(player).await?, true).await?;
            was(player, "banned")
        }
        Command::Unban { player } => {
            operator.set_banned(id(player).await?, false).await?;
            was(player, "let back in")
        }
        Command::Delete { player } => {
            operator.delete_player(id(player).await?).await?;
            was(player, "deleted")
        }
        Command::Promote { player } => {
            operator.set_operator(id(player).await?, true).await?;
            format!("{player} is an operator. The page is /operator.")
        }
        Command::Demote { player } => {
            operator.set_operator(id(player).await?, false).await?;
            format!("{player} is no operator.")
        }
    };
    Ok(writeln!(std::io::stdout(), "{said}")?)
}

async fn all(operator: &Operator, text: &Option<String>) -> Result<Vec<PlayerEntry>> {
    let search = PlayerSearch { query: text.clone(), here: None };
    let (mut players, mut cursor) = (Vec::new(), None);
    loop {
        let page = operator.search(&search, &Paging::batch(cursor)).await?;
        players.extend(page.items);
        cursor = page.next;
        if cursor.is_none() {
            players.reverse();
            return Ok(players);
        }
    }
}

fn table(players: &[PlayerEntry]) -> String {
    let names = Vec::from_iter(players.iter().map(|player| harmless(player.name.as_str())));
    let width = widest(&names);
    let row = |(player, name): (&PlayerEntry, &String)| {
        let marks = [
            (player.operator, "  operator"),
            (player.banned, "  banned"),
            (player.name_held, "  name held"),
            (player.bot, "  bot"),
        ];
        let marks: String = marks.iter().filter(|(is_so, _)| *is_so).map(|(_, it)| *it).collect();
        let name = padded(name, width, Style::new());
        format!("{}  {:7}  {name}{marks}", player.id, player.kind).trim_end().to_owned()
    };
    match players {
        [] => "Nobody was found.".to_owned(),
        _ => Vec::from_iter(players.iter().zip(&names).map(row)).join("\n"),
    }
}
