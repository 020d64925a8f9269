//! From the players on a command line to contestants with names of their own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parlour_engines::Level;
use tempfile::TempDir;

use super::contestant::{Contestant, Kind};
use super::files::{self, stem};
use super::launch::Launch;
use super::watchdog;
use crate::doors::text::harmless;

const GOMOCUP: &str = "gomocup:";

/// Dropping it ends every program, and deletes those that were compiled.
pub struct Lineup {
    pub contestants: Vec<Arc<Contestant>>,
    /// The entries of folders that hold no program.
    pub skipped: Vec<PathBuf>,
    _watchdog: watchdog::Guard,
    _workshop: Option<TempDir>,
}

struct Entry {
    name: String,
    source: Source,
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
            let (name, player) = split_name(player);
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
                let (first, mut words) = (&words[0], words.to_vec());
                words[0] = first.strip_prefix(GOMOCUP).unwrap_or(first).to_owned();
                let kind = if first.starts_with(GOMOCUP) { Kind::Gomocup } else { Kind::Program };
                let source = Source::Ready(kind(Launch::of(&words).checked()?));
                vec![Entry { name: name_of_command(&words), source }]
            }
        };
        Lineup::prepare(entries, skipped)
    }

    fn prepare(mut entries: Vec<Entry>, skipped: Vec<PathBuf>) -> Result<Lineup, String> {
        tell_apart(&mut entries);
        let _watchdog = watchdog::start().map_err(|cause| format!("cannot start: {cause}."))?;
        let has_files = entries.iter().any(|entry| matches!(entry.source, Source::File(_)));
        let workshop = has_files.then(TempDir::new).transpose();
        let workshop = workshop.map_err(|cause| format!("cannot make a folder: {cause}."))?;
        let prepared = entries.into_iter().enumerate().map(|(number, Entry { name, source })| {
            let kind = match (source, &workshop) {
                (Source::File(file), Some(it)) => {
                    files::prepare(&file, &it.path().join(number.to_string()))?
                }
                (Source::Ready(kind), _) => kind,
                (Source::File(_), None) => unreachable!("a file has a workshop"),
            };
            Ok(Arc::new(Contestant::new(name, kind)))
        });
        let contestants = prepared.collect::<Result<_, String>>()?;
        Ok(Lineup { contestants, skipped, _watchdog, _workshop: workshop })
    }
}

/// A name has no spaces, so that the `=` in `python3 mine.py --depth=3` names nothing.
fn split_name(player: &str) -> (Option<&str>, &str) {
    let is_name = |name: &str| {
        !name.is_empty() && !name.contains(|it: char| it.is_whitespace() || "/\\\"'".contains(it))
    };
    match player.split_once('=') {
        Some((name, rest)) if is_name(name) && !Path::new(player).exists() => (Some(name), rest),
        _ => (None, player),
    }
}

fn read(player: &str, skipped: &mut Vec<PathBuf>) -> Result<Vec<Entry>, String> {
    let ready = |name: String, kind| Ok(vec![Entry { name, source: Source::Ready(kind) }]);
    let path = Path::new(player);
    if player == "random" {
        return ready(player.to_owned(), Kind::Random);
    }
    if let Some(number) = player.strip_prefix("level:") {
        let level = number.parse::<i64>().ok().and_then(|number| Level::try_from(number).ok());
        let level =
            level.ok_or_else(|| format!("the levels are level:1 to level:5, not {player}."))?;
        return ready(player.to_owned(), Kind::Level(level));
    }
    if path.is_dir() {
        return read_folder(path, skipped);
    }
    if path.is_file() {
        return Ok(vec![Entry { name: stem(path), source: Source::File(path.to_owned()) }]);
    }
    let (command, kind) = match player.strip_prefix(GOMOCUP) {
        Some(command) => (command, Kind::Gomocup as fn(_) -> _),
        None => (player, Kind::Program as fn(_) -> _),
    };
    let words = shlex::split(command).filter(|_| cfg!(unix));
    let words = words.unwrap_or_else(|| command.split_whitespace().map(str::to_owned).collect());
    ready(name_of_command(&words), kind(Launch::read(command)?.checked()?))
}

fn read_folder(folder: &Path, skipped: &mut Vec<PathBuf>) -> Result<Vec<Entry>, String> {
    let shown = folder.display();
    let found =
        files::programs_in(folder).map_err(|cause| format!("cannot read {shown}: {cause}."))?;
    let mut entries = Vec::new();
    for (entry, program) in found {
        match program {
            Some(file) => entries.push(Entry { name: stem(&entry), source: Source::File(file) }),
            None => skipped.push(entry),
        }
    }
    if entries.is_empty() {
        return Err(format!("there is no program in {shown}."));
    }
    Ok(entries)
}

/// `python3 mine.py` is called `mine`, and `java -cp out Mine` is called `Mine`.
fn name_of_command(words: &[String]) -> String {
    let Some((program, arguments)) = words.split_first() else { return String::new() };
    let is_script = |word: &&String| !word.starts_with('-') && Path::new(word).is_file();
    let name = match stem(Path::new(program)).as_str() {
        "java" => arguments
            .iter()
            .rfind(|word| word.contains(char::is_alphabetic) && !word.starts_with('-')),
        // A file that follows a program of one's own is its data.
        _ if program.contains(['/', '\\']) && !program.contains("python") => None,
        "while" | "for" | "read" => return "script".to_owned(),
        _ => arguments.iter().find(is_script),
    };
    stem(Path::new(name.unwrap_or(program)))
}

/// Files of one name go by their folders or their extensions. Other namesakes are numbered.
fn tell_apart(entries: &mut [Entry]) {
    let by_folder: fn(&Path) -> Option<String> = |file| Some(stem(file.parent()?));
    let by_extension: fn(&Path) -> Option<String> =
        |file| Some(file.file_name()?.to_string_lossy().into());
    let names = Vec::from_iter(entries.iter().map(|entry| entry.name.clone()));
    for name in &names {
        let namesakes = entries.iter_mut().filter(|entry| entry.name == *name);
        let mut files =
            Vec::from_iter(namesakes.filter_map(|Entry { name, source }| match source {
                Source::File(file) if stem(file) == *name => Some((name, &*file)),
                _ => None,
            }));
        let renamed = [by_folder, by_extension].into_iter().find_map(|rename| {
            let names: Option<Vec<_>> = files.iter().map(|(_, file)| rename(file)).collect();
            names.filter(|names| {
                names.iter().any(|it| *it != names[0]) && !names.contains(&String::new())
            })
        });
        files.iter_mut().zip(renamed.unwrap_or_default()).for_each(|((name, _), new)| **name = new);
    }
    for at in 0..entries.len() {
        let plain = harmless(&entries[at].name);
        let mut names =
            (1..).map(|n| if n == 1 { plain.clone() } else { format!("{plain} ({n})") });
        let free = names.find(|name| entries[..at].iter().all(|other| other.name != *name));
        entries[at].name = free.expect("a free number");
    }
}
