//! Reads puzzle lists: the bytes of someone's file in, puzzles and a report out.
//!
//! `source` turns each format into tables, `layout` finds the puzzles in a table, and `report`
//! judges them in their `language`.

mod cause;
mod error;
mod export;
mod language;
mod layout;
mod names;
mod options;
mod report;
mod source;
mod table;

use parlour_rules::alphabet::{Alphabet, UnknownLanguage};

#[doc(hidden)]
pub use cause::Cause;
use cause::{Foreign, HintFault};
pub use error::Error;
#[doc(hidden)]
pub use export::{csv_header_with_language, csv_rows_with_language};
pub use export::{csv_rows, to_csv};
pub use options::{Alternative, Options};
pub use report::{Column, Report, Role, SkipKind, Skipped};
pub use source::unpacked_size;

/// In bytes.
pub const LARGEST_FILE: usize = 10 << 20;
pub const MOST_PUZZLES: usize = 50_000;

/// What the person knows better than any guess. An empty text counts as no hint.
#[derive(Clone, Default)]
pub struct Hints {
    pub encoding: Option<String>,
    pub language: Option<String>,
    pub header: Option<bool>,
    /// A column's number from 1, its letter, or its header or key.
    pub answer: Option<String>,
    /// A column, or `none`.
    pub category: Option<String>,
    /// A column, or `none`.
    pub clue: Option<String>,
    /// One character, `tab` or `none`.
    pub separator: Option<String>,
}

fn given(hint: &Option<String>) -> Option<&str> {
    hint.as_deref().filter(|hint| !hint.is_empty())
}

/// Reads a file of any format, judging by its content alone. It can take a second, so keep it off
/// the threads that answer requests.
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Report, Error> {
    read_with_cause(bytes, hints, None).map_err(|cause| cause.to_error())
}

/// Like [`read`], with the refusal in its parts, and a layout, for which [`Hints`] has no room.
#[doc(hidden)]
pub fn read_with_cause(bytes: &[u8], hints: &Hints, layout: Option<&str>) -> Result<Report, Cause> {
    if bytes.len() > LARGEST_FILE {
        return Err(Cause::LARGE_FILE);
    }
    let chosen = given(&hints.language)
        .map(Alphabet::look_up)
        .transpose()
        .map_err(|UnknownLanguage { language, known }| HintFault::Language { language, known })?;
    let mut report = Report { options: Options::given(hints, layout), ..Report::default() };
    let tables = source::tables(bytes, hints, &mut report)?;
    let entries = layout::entries(tables, hints, &mut report)?;
    let alphabet = chosen.unwrap_or_else(|| {
        let answers = entries.iter().filter_map(|entry| match &entry.reading {
            report::Reading::Puzzle(puzzle) => Some(puzzle.answer.as_str()),
            report::Reading::Other { .. } => None,
        });
        let Ok(guess) = language::guess(&answers.collect::<Vec<_>>(), &[]) else {
            return &Alphabet::all()[0];
        };
        if !guess.is_sure || !guess.rivals.is_empty() {
            let Alphabet { name, tag, .. } = guess.alphabet;
            report.warn(format!("The language is a guess: {name} ({tag})."));
        }
        guess.alphabet
    });
    report.judge(entries, alphabet)?;
    report.sure = !report.puzzles.is_empty();
    Ok(report)
}
