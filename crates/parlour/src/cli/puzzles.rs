//! `parlour puzzles`.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use parlour_import::{Alternative, LARGEST_FILE, Report, Skipped};
use parlour_rules::wheel::Puzzle;
use serde_json::{Value, json};

use super::Failure;
use crate::doors::text::harmless;

pub const NO_PUZZLES: &str = "No puzzle was found in the file.";
pub const NOT_SURE: &str = "Parlour is not sure that this is the right reading of the file.";

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show how a file is read: its puzzles, the rows skipped and what was guessed
    Check {
        /// A workbook, a document, CSV, JSON or text, or - for standard input
        file: PathBuf,

        /// Print the report as JSON
        #[arg(long)]
        json: bool,

        #[command(flatten)]
        hints: Box<FileHints>,
    },
    #[command(flatten)]
    Packs(super::packs::Command),
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading a file, where a guess is wrong")]
pub struct FileHints {
    /// The language of the answers, such as pl
    #[arg(long, value_name = "TAG")]
    language: Option<String>,

    /// Such as utf-8, utf-16 or windows-1250
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,

    /// One or more characters, or one of: tab, space, spaces, dash, brackets, none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<String>,

    /// How the cells make puzzles, such as rows, lines-2 or columns
    #[arg(long, value_name = "NAME")]
    layout: Option<String>,

    /// The first row names the columns
    #[arg(long, conflicts_with = "no_header")]
    header: bool,

    /// The first row is a puzzle
    #[arg(long)]
    no_header: bool,

    /// The column of answers: its number from 1, its letter or its header
    #[arg(long, value_name = "COLUMN")]
    answer: Option<String>,

    /// The column of categories, or none
    #[arg(long, value_name = "COLUMN")]
    category: Option<String>,

    /// The column of clues, or none
    #[arg(long, value_name = "COLUMN")]
    clue: Option<String>,
}

impl FileHints {
    /// Reads the file, or standard input for `-`. The report may hold no puzzle.
    pub fn read(self, file: &Path) -> Result<Report, Failure> {
        let bytes =
            bytes_of(file).map_err(|cause| format!("Cannot read {}: {cause}.", file.display()))?;
        let FileHints { language, encoding, separator, layout, answer, category, clue, .. } = self;
        let header = (self.header || self.no_header).then_some(self.header);
        let hints =
            parlour_import::Hints { encoding, language, header, answer, category, clue, separator };
        let read = parlour_import::read_with_cause(&bytes, &hints, layout.as_deref());
        Ok(read.map_err(|cause| harmless(&cause.to_string()))?)
    }
}

/// One byte past the limit is enough to be refused.
fn bytes_of(file: &Path) -> std::io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match file.to_str() {
        Some("-") => Box::new(std::io::stdin()),
        _ => Box::new(std::fs::File::open(file)?),
    };
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn run(options: Options) -> Result<(), Failure> {
    match options.command {
        Command::Check { file, json, hints } => check(hints.read(&file), json),
        Command::Packs(command) => super::packs::run(command),
    }
}

fn check(read: Result<Report, Failure>, as_json: bool) -> Result<(), Failure> {
    match &read {
        Ok(report) if as_json => print_json(report)?,
        Ok(report) => print(
            report.puzzles.iter().map(puzzle_line).chain(remarks(report)).chain([summary(report)]),
        ),
        Err(cause) if as_json => print_json(&json!({
            "error": cause.to_string(), "encoding": null, "language": null,
            "puzzles": [], "skipped": [], "warnings": [], "sure": false, "alternatives": [],
        }))?,
        Err(_) => {}
    }
    if read?.puzzles.is_empty() { Err(NO_PUZZLES.into()) } else { Ok(()) }
}

fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    print([serde_json::to_string(value)?]);
    Ok(())
}

/// A closed output, as with `| head`, is no failure.
pub fn print(lines: impl IntoIterator<Item = String>) {
    let mut output = std::io::BufWriter::new(std::io::stdout().lock());
    let _ = lines.into_iter().try_for_each(|line| writeln!(output, "{}", harmless(&line)));
}

fn puzzle_line(puzzle: &Puzzle) -> String {
    let colon = if puzzle.category.is_empty() { "" } else { ": " };
    let clue = puzzle.clue.as_ref().map(|clue| format!(" (clue: {clue})")).unwrap_or_default();
    format!("{}{colon}{}{clue}", puzzle.category, puzzle.answer)
}

/// The skipped rows, the warnings and any doubts, after an empty line.
pub fn remarks(report: &Report) -> impl Iterator<Item = String> {
    let skipped = report.skipped.iter().map(|row| format!("{} ({})", skipping(row), row.text));
    let warnings = report.warnings.iter().map(|warning| format!("Warning: {warning}"));
    std::iter::once(String::new()).chain(skipped).chain(warnings).chain(doubts(report))
}

/// The other readings of a file whose reading is not sure, each with the flags that choose it.
fn doubts(report: &Report) -> Vec<String> {
    if report.sure || report.puzzles.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![NOT_SURE.to_owned()];
    for Alternative { options, puzzles, count, language, .. } in &report.alternatives {
        lines.push(format!("With {} it gives {count} (language {language}):", flags(options)));
        lines.extend(puzzles.iter().map(|puzzle| format!("    {}", puzzle_line(puzzle))));
    }
    lines
}

/// As they are typed in a shell.
fn flags(options: &parlour_import::Options) -> String {
    let flag = |(name, value): (&String, &Value)| match value.as_str() {
        Some(text) if text.chars().all(|sign| sign.is_alphanumeric() || sign == '-') => {
            format!("--{name} {text}")
        }
        Some(text) => format!("--{name} '{}'", text.replace('\'', r"'\''")),
        None if value == true => format!("--{name}"),
        None => format!("--no-{name}"),
    };
    json!(options).as_object().into_iter().flatten().map(flag).collect::<Vec<_>>().join(" ")
}

/// Leaves out the row's text, which may be an answer.
pub fn skipping(Skipped { row, sheet, reason, .. }: &Skipped) -> String {
    let sheet = sheet.as_ref().map(|name| format!(" of {name}")).unwrap_or_default();
    format!("Skipped row {row}{sheet}: {reason}")
}

pub fn summary(report: &Report) -> String {
    let Report { format, encoding, language, .. } = report;
    let (found, skipped) = (report.puzzles.len(), report.skipped.len());
    let plural = if found == 1 { "" } else { "s" };
    format!(
        "{found} puzzle{plural}, {skipped} skipped ({format}, {encoding}, language {language})."
    )
}
