//! From the players on a command line to contestants with names of their own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parlour_engines::Level;
use tempfile::TempDir;

use super::contestant::{Contestant, Kind};
use super::files::{self, stem};
use super::launch::Launch;
use super::{naming, watchdog};
use crate::doors::text::harmless;

const GOMOCUP: &str = "gomocup:";

/// Dropping it ends every program, and deletes those that were compiled.
pub struct Lineup {
    pub contestants: Vec<Arc<Contestant>>,
    pub skipped: Vec<Skipped>,
    _watchdog: watchdog::Guard,
    _workshop: Option<TempDir>,
}

/// An entry of a folder that cannot play.
#[derive(Clone)]
pub struct Skipped {
    /// Safe to print.
    pub name: String,
    pub cause: &'static str,
}

struct Entry {
    name: String,
    source: Source,
    is_gomocup: bool,
}

enum Source {
    File(PathBuf),
    Ready(Kind),
}

impl Lineup {
    /// Each is `[NAME=]PLAYER`.
    pub fn of_players(players: &[String]) -> Result<Lineup, String> {
        let (mut entries, mut skipped) = (Vec::new(), Vec::new());
        for player in players {
            let (name, player) = naming::split_name(player);
            let mut found = read(player, &mut skipped)?;
            match (name, &mut found[..]) {
                (Some(name), [one]) => one.name = name.to_owned(),
                (Some(name), _) => return Err(format!("`{name}=` cannot name a whole folder.")),
                (None, _) => {}
            }
            entries.extend(found);
        }
        Lineup::prepare(entries, skipped)
    }

    /// The words of one command, or one word that is read as a `PLAYER`.
    pub fn of_command(words: &[String]) -> Result<Lineup, String> {
        let mut skipped = Vec::new();
        let entries = match words {
            [player] => read(player, &mut skipped)?,
            _ => {
                let (program, is_gomocup) = split_protocol(&words[0]);
                let words = [&[program.to_owned()], &words[1..]].concat();
                let source = Source::Ready(Kind::Program(Launch::of(&words).checked()?));
                vec![Entry { name: naming::of_command(&words), source, is_gomocup }]
            }
        };
        Lineup::prepare(entries, skipped)
    }

    fn prepare(entries: Vec<Entry>, skipped: Vec<Skipped>) -> Result<Lineup, String> {
        let given = Vec::from_iter(entries.iter().map(|entry| (entry.name.as_str(), entry.file())));
        let names = naming::tell_apart(&given);
        let _watchdog = watchdog::start().map_err(|cause| format!("cannot start: {cause}."))?;
        let workshop = entries.iter().any(|entry| entry.file().is_some()).then(TempDir::new);
        let workshop =
            workshop.transpose().map_err(|cause| format!("cannot make a folder: {cause}."))?;
        let prepared = entries.into_iter().zip(names).enumerate().map(|(number, (entry, name))| {
            let kind = match entry.source {
                Source::Ready(kind) => kind,
                Source::File(file) => {
                    let own =
                        workshop.as_ref().expect("a workshop").path().join(number.to_string());
                    files::prepare(&file, &own)
                        .map_err(|cause| format!("cannot run {}: {cause}", file.display()))?
                }
            };
            let kind = match kind {
                Kind::Program(launch) if entry.is_gomocup => Kind::Gomocup(launch),
                kind => kind,
            };
            Ok(Arc::new(Contestant::new(name, kind)))
        });
        let contestants = prepared.collect::<Result<_, String>>()?;
        Ok(Lineup { contestants, skipped, _watchdog, _workshop: workshop })
    }
}

impl Entry {
    fn file(&self) -> Option<&Path> {
        if let Source::File(file) = &self.source { Some(file) } else { None }
    }
}

/// With whether it is a Gomocup engine.
fn split_protocol(player: &str) -> (&str, bool) {
    player.strip_prefix(GOMOCUP).map_or((player, false), |command| (command, true))
}

fn read(player: &str, skipped: &mut Vec<Skipped>) -> Result<Vec<Entry>, String> {
    let (player, is_gomocup) = split_protocol(player);
    let (path, entry) = (Path::new(player), |(name, source)| Entry { name, source, is_gomocup });
    if player != "random" && path.is_dir() {
        return Ok(read_folder(path, skipped)?.into_iter().map(entry).collect());
    }
    let one = if player == "random" {
        (player.to_owned(), Source::Ready(Kind::Random))
    } else if let Some(number) = player.strip_prefix("level:") {
        let level = number.parse::<i64>().ok().and_then(|number| Level::try_from(number).ok());
        let level =
            level.ok_or_else(|| format!("the levels are level:1 to level:5, not {player}."))?;
        (player.to_owned(), Source::Ready(Kind::Level(level)))
    } else if path.is_file() {
        (stem(path), Source::File(path.to_owned()))
    } else if files::is_interpreter(player) {
        return Err(format!(
            "`{player}` alone is no player. Put a whole command in quotes: \"{player} FILE\""
        ));
    } else {
        let words = shlex::split(player).filter(|_| cfg!(unix));
        let words = words.unwrap_or_else(|| player.split_whitespace().map(str::to_owned).collect());
        (naming::of_command(&words), Source::Ready(Kind::Program(Launch::read(player)?.checked()?)))
    };
    Ok(vec![entry(one)])
}

fn read_folder(folder: &Path, skipped: &mut Vec<Skipped>) -> Result<Vec<(String, Source)>, String> {
    let (shown, mut found) = (folder.display(), Vec::new());
    for entry in files::entries(folder).map_err(|cause| format!("cannot read {shown}: {cause}."))? {
        match files::program_of(&entry) {
            Ok(file) => found.push((stem(&entry), Source::File(file))),
            Err(cause) => skipped.push(Skipped { name: harmless(&entry.to_string_lossy()), cause }),
        }
    }
    if found.is_empty() {
        return Err(format!("there is no program in {shown}."));
    }
    Ok(found)
}
