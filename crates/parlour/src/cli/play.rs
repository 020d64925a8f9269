//! `parlour play`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_engines::Level;
use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::packs;
use parlour_rules::{Deck, Rules, catalog};
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::Failure;
use super::board_options::{self, BoardOptions};
use super::puzzles::{self, FileHints, NO_PUZZLES, NOT_SURE};
use crate::doors::client::{Link, Server, token_from_environment};
use crate::doors::terminal::local::{self, Lineup, Plan, read_symbol};
use crate::doors::terminal::remote;
use crate::model::Name;

/// On a server, whoever made the match has settled these.
const ONLY_LOCAL: [&str; 7] =
    ["computer", "players", "second", "symbol", "BoardOptions", "GameOptions", "FileHints"];
const MOST_LISTED_SKIPS: usize = 10;

#[derive(clap::Args)]
#[command(mut_group("FileHints", |hints| hints.requires("puzzles")))]
pub struct Options {
    /// The game to play at this keyboard
    #[arg(default_value = catalog::all()[0].id,
        value_parser = PossibleValuesParser::new(catalog::all().iter().map(|rules| rules.id)))]
    game: String,

    /// Give a seat to the computer, at level 1 to 5. Repeat it for more seats
    #[arg(long, value_name = "LEVEL",
        value_parser = clap::value_parser!(i64).try_map(Level::try_from))]
    computer: Vec<Level>,

    /// How many play, computers included
    #[arg(long, value_name = "N")]
    players: Option<usize>,

    /// Let the computer start
    #[arg(long, requires = "computer")]
    second: bool,

    /// Take a seat in the match with this room code or link, as a guest or with the token in PARLOUR_TOKEN
    #[arg(long, value_name = "CODE|LINK", conflicts_with_all = ONLY_LOCAL)]
    join: Option<Link>,

    // With clap's `env`, the variable would make every local match ask for --join.
    /// The server of a room code [env: PARLOUR_SERVER] [default: the one last joined, or this machine's]
    #[arg(long, value_name = "ADDRESS", requires = "join", conflicts_with_all = ONLY_LOCAL)]
    server: Option<Server>,

    /// Your name. A terminal remembers it for when you play alone or against the computer
    #[arg(long, value_parser = |typed: &str| Name::try_from(typed.to_owned()))]
    name: Option<Name>,

    /// Your letter on a board, which is remembered like the name
    #[arg(long, value_name = "LETTER", value_parser = read_symbol)]
    symbol: Option<String>,

    #[command(flatten)]
    board: BoardOptions,

    #[command(flatten)]
    of_game: GameOptions,

    #[command(flatten)]
    hints: FileHints,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options of the wheel and of solo-puzzle")]
struct GameOptions {
    /// The built-in puzzles to play
    #[arg(long, value_parser = PossibleValuesParser::new(packs::all().map(|pack| pack.id)))]
    pack: Option<String>,

    /// Play your own puzzles, from a workbook, CSV, JSON or text
    #[arg(long, value_name = "FILE", conflicts_with = "pack")]
    puzzles: Option<PathBuf>,

    /// Play the file's puzzles in a random order
    #[arg(long, requires = "puzzles", conflicts_with = "pack")]
    shuffle: bool,

    /// How many puzzles to play
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,

    /// List the letters already called
    #[arg(long)]
    show_used: bool,

    /// Accents must be typed as they are written, in solo-puzzle
    #[arg(long)]
    strict: bool,
}

impl GameOptions {
    /// The match's `options`, as in the API. The rules judge their values.
    fn options(&self, rules: &Rules, board: &BoardOptions) -> Result<Value, Failure> {
        let given = [
            ("pack", json!(self.pack)),
            ("puzzles", json!(self.puzzles.as_ref().map(|_| true))),
            ("rounds", json!(self.rounds)),
            ("show_used", json!(self.show_used.then_some(true))),
            ("strict", json!(self.strict.then_some(true))),
        ];
        let mut options = board_options::of_game(rules, given.into_iter().chain(board.given()))?;
        // A file's puzzles come as a deck.
        options.remove("puzzles");
        Ok(options.into())
    }

    /// Reads the file's puzzles, and tells of the rest without giving an answer away.
    fn deck(&self, file: &Path, hints: FileHints) -> Result<Deck, Failure> {
        if file == Path::new("-") {
            return Err("--puzzles needs a file, since the moves come from standard input.".into());
        }
        let mut report = hints.read(file)?;
        let skips = report.skipped.iter().take(MOST_LISTED_SKIPS).map(puzzles::skipping);
        let has_more =
            report.skipped.len() > MOST_LISTED_SKIPS || !report.warnings.is_empty() || !report.sure;
        let more = "`parlour puzzles check` shows all that was guessed or skipped.";
        let doubt = (!report.sure && !report.puzzles.is_empty()).then(|| NOT_SURE.to_owned());
        let lines = [puzzles::summary(&report)].into_iter().chain(skips).chain(doubt);
        puzzles::print(lines.chain(has_more.then(|| more.to_owned())));
        if report.puzzles.is_empty() {
            return Err(NO_PUZZLES.into());
        }
        if self.shuffle {
            report.puzzles.shuffle(&mut rand::rng());
        }
        Ok(Deck { alphabet: Alphabet::named(report.language)?, puzzles: report.puzzles })
    }
}

pub fn run(options: Options) -> Result<(), Failure> {
    if let Some(link) = options.join {
        return Ok(remote::play(link, options.server, options.name, token_from_environment())?);
    }
    let rules = catalog::find(&options.game).ok_or("no such game")?;
    let computers = options.computer;
    let (fewest, most) = rules.seats.clone().into_inner();
    let seats = options.players.unwrap_or(fewest.max(computers.len() + usize::from(most > 1)));
    if !rules.seats.contains(&seats) {
        let range = if fewest == most { format!("{most}") } else { format!("{fewest} to {most}") };
        let players = if most == 1 { "player" } else { "players" };
        return Err(format!("{} is for {range} {players}, not {seats}.", rules.id).into());
    }
    let people = seats.checked_sub(computers.len()).ok_or("--players counts the computers too.")?;
    let Options { second, name, symbol, board, of_game, hints, .. } = options;
    if people == 0 && (second || name.is_some() || symbol.is_some()) {
        return Err(
            "--second, --name and --symbol are for a person, and only computers play.".into()
        );
    }
    let lineup = Lineup { people, computers, computer_starts: second, name, symbol };
    let options = of_game.options(rules, &board)?;
    let deck = of_game.puzzles.as_ref().map(|file| of_game.deck(file, hints)).transpose()?;
    Ok(local::play(Plan { rules, options, deck, lineup })?)
}
