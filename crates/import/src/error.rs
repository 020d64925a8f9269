//! Why a whole file is refused.

use crate::cause::Notation;
use crate::source::{DEEPEST_TREE, LARGEST_UNPACKED};
use crate::table::{MOST_CELLS, MOST_ROWS};
use crate::{LARGEST_FILE, MOST_PUZZLES};

const FORMATS: &str =
    "Use xlsx, xls, ods, CSV, TSV, docx, odt, JSON, YAML, XML or plain text, or paste the list.";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("The file is too large: the limit is {} MiB.", LARGEST_FILE >> 20)]
    LargeFile,
    #[error("The workbook or document is too large: the limit is {} MiB unpacked.", LARGEST_UNPACKED >> 20)]
    LargeWorkbook,
    #[error("There are too many puzzles: the limit is {},000 a pack.", MOST_PUZZLES / 1000)]
    ManyPuzzles,
    #[error(
        "There are too many rows: the limit is {},000 rows, for {},000 puzzles.",
        MOST_ROWS / 1000, MOST_PUZZLES / 1000
    )]
    ManyRows,
    #[error("The range of cells is too large: the limit is {} million.", MOST_CELLS / 1_000_000)]
    ManyCells,
    #[error(
        "The JSON, YAML, XML or script is nested too deep: the limit is {DEEPEST_TREE} levels."
    )]
    DeepJson,
    #[error("This is {0}, not a list of puzzles. {FORMATS}")]
    Unsupported(&'static str),
    #[error(
        "The workbook or document is damaged or has a password. Save it again as xlsx, CSV or \
        docx, without one."
    )]
    Damaged,
    /// Also of YAML, XML and scripts, whose name then starts the text.
    #[error("{}", invalid(.0))]
    Json(String),
    #[error("That cannot be used: {0}.")]
    Hint(String),
}

fn invalid(fault: &str) -> String {
    let is_notation = |name: &str| Notation::ALL.iter().any(|one| one.name() == name);
    let named = fault.split_once(": ").filter(|(name, _)| is_notation(name));
    let (notation, cause) = named.unwrap_or(("JSON", fault));
    format!("The {notation} is not valid: {cause}.")
}

impl Error {
    /// Whether a limit was passed.
    pub fn is_too_large(&self) -> bool {
        !matches!(self, Error::Unsupported(_) | Error::Damaged | Error::Json(_) | Error::Hint(_))
    }
}
