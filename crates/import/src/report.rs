//! What was read, what was not, and what was guessed.

use std::collections::HashMap;
use std::rc::Rc;

use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::Puzzle;
use serde::Serialize;
use utoipa::ToSchema;

use crate::warning::Remark;
use crate::{Alternative, Cause, MOST_PUZZLES, Options, SkipCause, Warning};

const MOST_WARNINGS: usize = 40;
const LONGEST_EXCERPT: usize = 160;
/// More than a clue may have, so that one which is a little too long can be trimmed by its author.
const LONGEST_DETAIL: usize = 400;

#[derive(Default, Serialize, ToSchema)]
#[non_exhaustive]
#[schema(as = ImportReport)]
pub struct Report {
    /// Such as `xlsx`, `docx`, `json`, `yaml`, `csv`, `tsv` or `text`.
    pub format: &'static str,
    pub encoding: String,
    pub language: &'static str,
    /// Whether the largest table has one.
    pub header: bool,
    /// Each can be played in `language`.
    pub puzzles: Vec<Puzzle>,
    pub skipped: Vec<Skipped>,
    /// In English.
    pub warnings: Vec<String>,
    /// Each of `warnings` as a `reason` with its values.
    #[doc(hidden)]
    pub remarks: Vec<Remark>,
    /// Those of the largest table.
    pub columns: Vec<Column>,
    /// False if another reading is nearly as likely, or if none looks like a list of puzzles.
    pub sure: bool,
    /// Those that choose this reading over its alternatives.
    pub options: Options,
    /// At most two other readings, the likelier first.
    pub alternatives: Vec<Alternative>,
}

#[derive(Serialize, ToSchema)]
#[non_exhaustive]
#[schema(as = SkippedRow)]
pub struct Skipped {
    /// From 1, as an editor shows it.
    pub row: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub sheet: Option<String>,
    pub text: String,
    /// In English.
    pub reason: String,
    /// The same, as a `reason` with its values.
    #[doc(hidden)]
    pub cause: SkipCause,
    pub kind: SkipKind,
    /// How many of the report's puzzles come before it.
    pub index: usize,
    /// What stood beside the answer, for correcting the row.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub category: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub clue: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SkipKind {
    /// It was meant as a puzzle, and can be corrected.
    Unplayable,
    Repeat,
    /// It has no answer.
    Empty,
    /// A title, a heading, a comment or the like.
    Layout,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ImportColumn)]
pub struct Column {
    /// From 1.
    pub number: usize,
    #[schema(required)]
    pub name: Option<String>,
    pub sample: String,
    #[schema(required)]
    pub role: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ColumnRole)]
pub enum Role {
    Answer,
    Category,
    Clue,
}

/// A row of the file, and what it seems to be.
pub(crate) struct Entry {
    pub row: usize,
    pub sheet: Option<Rc<str>>,
    pub found: Found,
}

pub(crate) enum Found {
    Puzzle(Puzzle),
    Other { text: String, kind: SkipKind, reason: SkipCause },
}

impl Report {
    /// A report for another reading of the file that this one has only opened.
    pub(crate) fn restarted(&self, options: &Options) -> Report {
        let (encoding, warnings) = (self.encoding.clone(), self.warnings.clone());
        Report {
            format: self.format,
            encoding,
            warnings,
            remarks: self.remarks.clone(),
            options: options.clone(),
            ..Report::default()
        }
    }

    pub(crate) fn warn(&mut self, warning: Warning) {
        self.remark(Remark { place: None, warning });
    }

    pub(crate) fn remark(&mut self, remark: Remark) {
        let remark = match self.remarks.len() {
            MOST_WARNINGS => Remark { place: None, warning: Warning::More },
            count if count < MOST_WARNINGS && !self.remarks.contains(&remark) => remark,
            _ => return,
        };
        self.warnings.push(remark.text());
        self.remarks.push(remark);
    }

    /// Files each entry as a puzzle or as skipped.
    pub(crate) fn judge(&mut self, entries: Vec<Entry>, alphabet: &Alphabet) -> Result<(), Cause> {
        self.language = alphabet.tag;
        let mut seen = HashMap::new();
        for Entry { row, sheet, found } in entries {
            let (read, kind, cause) = match found {
                Found::Other { text, kind, reason } => {
                    (Puzzle { category: String::new(), answer: text, clue: None }, kind, reason)
                }
                Found::Puzzle(read) => match playable(&read, alphabet) {
                    Err(flaw) => (read, SkipKind::Unplayable, flaw),
                    Ok(puzzle) => {
                        let key = without_case(&puzzle.answer, alphabet);
                        if let Some(first) = seen.get(&key) {
                            (read, SkipKind::Repeat, repeat_of(first, &sheet))
                        } else if self.puzzles.len() == MOST_PUZZLES {
                            return Err(Cause::MANY_PUZZLES);
                        } else {
                            seen.insert(key, (row, sheet));
                            self.puzzles.push(puzzle);
                            continue;
                        }
                    }
                },
            };
            let sheet = sheet.as_deref().map(str::to_owned);
            let [category, clue] = [Some(read.category), read.clue].map(|text| {
                let text = text.filter(|text| !text.is_empty())?;
                Some(shortened(&text, LONGEST_DETAIL))
            });
            let text = excerpt(&read.answer);
            let (index, reason) = (self.puzzles.len(), cause.to_string());
            self.skipped.push(Skipped {
                row,
                sheet,
                text,
                reason,
                cause,
                kind,
                index,
                category,
                clue,
            });
        }
        Ok(())
    }
}

fn playable(puzzle: &Puzzle, alphabet: &Alphabet) -> Result<Puzzle, SkipCause> {
    if puzzle.answer.contains(char::REPLACEMENT_CHARACTER) {
        return Err(SkipCause::Garbled);
    }
    puzzle.checked(alphabet).map_err(SkipCause::from)
}

fn without_case(answer: &str, alphabet: &Alphabet) -> String {
    let has_two_is = alphabet.letters.contains('İ');
    if has_two_is { answer.replace('i', "İ").to_uppercase() } else { answer.to_uppercase() }
}

fn repeat_of((row, sheet): &(usize, Option<Rc<str>>), here: &Option<Rc<str>>) -> SkipCause {
    match sheet {
        Some(name) if sheet != here => {
            SkipCause::RepeatOfSheet { row: *row, sheet: name.to_string() }
        }
        _ => SkipCause::Repeat { row: *row },
    }
}

/// Enough of a text to know it by, on one line.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text, LONGEST_EXCERPT)
}

fn shortened(text: &str, length: usize) -> String {
    let mut symbols = text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    let start: String = symbols.by_ref().take(length).collect();
    if symbols.next().is_some() { start + "…" } else { start }
}
