//! `parlour arena`.

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use parlour_rules::catalog;

use super::Failure;
use super::board_options::{self, BoardOptions};
use super::programs::{self, board_games, span};
use crate::doors::arena::{self, Output, OutputFile, Plan, Sprt};
use crate::doors::interrupt::{self, Ending};
use crate::doors::programs::{Lineup, Timing};

const USUAL_GAMES: u32 = 10;
/// A sequential test stops long before this, unless the truth is between bounds that are very close.
const MOST_TESTED_GAMES: u32 = 100_000;
const MOST_PLAYERS: usize = 256;

const PLAYERS: &str = "\
A PLAYER is one of these, with NAME= before it to name it:
  random, level:1 … level:5   Built in
  \"python3 mine.py\"           Any command, in quotes
  mine.py                     A file in Python, JavaScript, Java, C, C++, Rust, Ruby or shell
  class/                      Every program in a folder
  gomocup:COMMAND             An engine that speaks the Gomocup protocol

A program is started for each match. For each turn it reads a line, and writes one of its moves:
  GAME MARK MILLISECONDS BOARD MOVE MOVE…
  tic-tac-toe O 1000 X../.../... 0,1 0,2 1,0 1,1 1,2 2,0 2,1 2,2

This is no sandbox: a program can do whatever you can.";

#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
pub struct Options {
    /// A board game
    #[arg(value_parser = board_games())]
    game: String,

    /// Two or more. Each meets every other
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,

    /// How many matches each pair plays, taking turns to start [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,

    /// The time for each move, such as 100ms or 2s
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = span)]
    move_time: Duration,

    /// More time for a program's first move, in which it starts
    #[arg(long, value_name = "TIME", default_value = programs::START_TIME, value_parser = span)]
    start_time: Duration,

    /// Random openings are level, and each is played from both sides [default: none, or random with --sprt]
    #[arg(long, value_enum)]
    openings: Option<Openings>,

    /// Fixes the openings and the built-in players' luck [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many matches are played at once [default: half of the cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,

    /// Stop once it is settled which of two Elo leads the first of two players has [default: 0,20]
    #[arg(long, value_name = "ELO0,ELO1", num_args = 0..=1, default_missing_value = "0,20")]
    sprt: Option<Sprt>,

    /// Show the first match move by move. Without --games, two players play only that one
    #[arg(long)]
    watch: bool,

    /// Print the standings and every match as JSON
    #[arg(long)]
    json: bool,

    /// Save the standings for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Save the matches as a page that replays them offline
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Save what each match's programs were sent, answered and logged
    #[arg(long, value_name = "FOLDER")]
    log: Option<PathBuf>,

    #[command(flatten)]
    board: BoardOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Openings {
    None,
    Random,
}

pub fn run(options: Options) -> Result<(), Failure> {
    let rules = catalog::find(&options.game).ok_or("no such game")?;
    let game_options = board_options::of_game(rules, options.board.given())?;
    let [csv, html] =
        [options.csv, options.html].map(|path| path.map(OutputFile::check).transpose());
    let output = Output { is_json: options.json, csv: csv?, html: html? };
    let lineup = programs::prepare(|| Lineup::of_players(&options.players))?;
    let count = lineup.contestants.len();
    match count {
        ..2 => return Err("give two or more players, as in: mine.py level:1".into()),
        3.. if options.sprt.is_some() => {
            return Err(format!("--sprt compares two players, not {count}.").into());
        }
        2..=MOST_PLAYERS => {}
        _ => {
            return Err(format!("an arena has at most {MOST_PLAYERS} players, not {count}.").into());
        }
    }
    if let Some(folder) = &options.log {
        std::fs::create_dir_all(folder)
            .map_err(|cause| format!("cannot make {}: {cause}.", folder.display()))?;
    }
    let usual_games = match options.sprt {
        Some(_) => MOST_TESTED_GAMES,
        None if options.watch && count == 2 => 1,
        None => USUAL_GAMES,
    };
    let half_the_cores =
        std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).max(1));
    let plan = Plan {
        rules,
        options: game_options.into(),
        contestants: lineup.contestants.clone(),
        skipped: lineup.skipped.clone(),
        games: options.games.unwrap_or(usual_games) as usize,
        timing: Timing::of(options.move_time, options.start_time),
        has_openings: options.openings.map_or(options.sprt.is_some(), |it| it == Openings::Random),
        seed: options.seed.unwrap_or_else(|| rand::random_range(1..1_000_000)),
        jobs: options.jobs.map_or(half_the_cores, usize::from),
        sprt: options.sprt,
        is_watched: options.watch,
        logs: options.log,
    };
    if arena::run(plan, output)? == Ending::Interrupted {
        drop(lineup);
        std::process::exit(interrupt::STATUS);
    }
    Ok(())
}
