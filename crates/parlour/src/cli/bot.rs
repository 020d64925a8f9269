//! `parlour bot`.

use std::time::Duration;

use super::Failure;
use super::programs::{self, board_games, span};
use crate::doors::bot::{self, Plan, Target};
use crate::doors::client::{Link, Server, TOKEN_VARIABLE, token_from_environment};
use crate::doors::interrupt::{self, Ending};
use crate::doors::programs::Lineup;
use crate::model::Name;

const MORE: &str = "\
Examples:
  parlour bot http://192.168.1.20:8080/t/ID -- python3 mine.py    A whole tournament
  parlour bot http://192.168.1.20:8080/t/ID -- class/             Every program in a folder
  PARLOUR_TOKEN=… parlour bot http://192.168.1.20:8080 --accept -- ./mine

The programs are those of `parlour arena`, whose --help has the protocol. They run on this machine,
and in no sandbox. A bot is the same guest in each run, or the account of PARLOUR_TOKEN.";

#[derive(clap::Args)]
#[command(after_help = MORE)]
pub struct Options {
    /// The link or room code of a match or a tournament. With --accept, a server's address will do
    link: Link,

    /// The bot's name [default: its program's]
    #[arg(long)]
    name: Option<Name>,

    /// Also accept every invitation and rematch, until Ctrl-C
    #[arg(long)]
    accept: bool,

    /// Decline invitations to other games. Repeat it for more than one
    #[arg(long, value_parser = board_games())]
    game: Vec<String>,

    /// The server on which a room code is looked up
    #[arg(long, env = "PARLOUR_SERVER", value_name = "ADDRESS")]
    server: Option<Server>,

    /// The time that the program is given for a move [default: as the clock allows, or 5s]
    #[arg(long, value_name = "TIME", value_parser = span)]
    move_time: Option<Duration>,

    /// More time for its first move, in a match with no clock
    #[arg(long, value_name = "TIME", default_value = programs::START_TIME, value_parser = span)]
    start_time: Duration,

    /// Hold each move back until this much time has passed, so that people can follow the match
    #[arg(long, value_name = "TIME", value_parser = span)]
    pace: Option<Duration>,

    /// How many matches it plays at once. Further invitations wait
    #[arg(long, value_name = "N", default_value = "16", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: u8,

    /// The program and its arguments, or any PLAYER of `parlour arena`
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<String>,
}

pub fn run(options: Options) -> Result<(), Failure> {
    let token = token_from_environment();
    let (server, target) = match (options.link, options.server) {
        (Link::Room(server, room), _) => (server, Some(Target::Room(room))),
        (Link::Code(code), Some(server)) => (server, Some(Target::Code(code))),
        (Link::Code(_), None) => return Err("a room code needs --server ADDRESS.".into()),
        (Link::Server(_), _) if !options.accept => {
            return Err(
                "give the link of a match or a tournament, or --accept to wait for invitations."
                    .into(),
            );
        }
        (Link::Server(_), _) if token.is_none() => {
            let advice =
                format!("Make one, and a token on its account page, and set {TOKEN_VARIABLE}.");
            return Err(format!("only an account can be invited. {advice}").into());
        }
        (Link::Server(server), _) => (server, None),
    };
    let lineup = programs::prepare(|| Lineup::of_command(&options.command))?;
    if lineup.contestants.len() > 1 && (token.is_some() || options.name.is_some()) {
        return Err(format!("each program of a folder is a guest of its own, so leave out --name and {TOKEN_VARIABLE}.").into());
    }
    let ending = bot::run(Plan {
        server,
        target,
        contestants: lineup.contestants.clone(),
        name: options.name,
        token,
        accepts: options.accept,
        games: options.game,
        move_time: options.move_time,
        start_time: options.start_time,
        pace: options.pace.unwrap_or_default(),
        jobs: options.jobs.into(),
    })?;
    if ending == Ending::Interrupted {
        drop(lineup);
        programs::remark(
            "\nStopped, and nothing was resigned. The same command takes its matches up again.",
        );
        std::process::exit(interrupt::STATUS);
    }
    Ok(())
}
