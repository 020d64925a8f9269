//! Why a whole file is refused.

use serde::Serialize;
use utoipa::ToSchema;

use crate::source::{DEEPEST_JSON, LARGEST_UNPACKED};
use crate::table::{MOST_CELLS, MOST_ROWS};
use crate::{LARGEST_FILE, MOST_PUZZLES};

const FORMATS: &str = "Use xlsx, xls, ods, CSV, TSV, JSON or plain text, or paste the list.";

/// [`parlour_rules::Statement`] says how a variant becomes a `reason` with `args`.
#[derive(Debug, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason")]
pub enum Error {
    #[serde(rename = "file_too_large.bytes")]
    #[error("The file is too large: the limit is {mebibytes} MiB.")]
    LargeFile { mebibytes: usize },
    #[serde(rename = "file_too_large.unpacked")]
    #[error("The workbook is too large: the limit is {mebibytes} MiB unpacked.")]
    LargeWorkbook { mebibytes: usize },
    #[serde(rename = "file_too_large.puzzles")]
    #[error("There are too many puzzles: the limit is {},000 a pack.", .max / 1000)]
    ManyPuzzles { max: usize },
    #[serde(rename = "file_too_large.rows")]
    #[error(
        "There are too many rows: the limit is {},000 rows, for {},000 puzzles.",
        .max / 1000, .puzzles / 1000
    )]
    ManyRows { max: usize, puzzles: usize },
    #[serde(rename = "file_too_large.cells")]
    #[error("The range of cells is too large: the limit is {} million.", .max / 1_000_000)]
    ManyCells { max: usize },
    #[serde(rename = "file_too_large.depth")]
    #[error("The JSON is nested too deep: the limit is {max} levels.")]
    DeepJson { max: usize },

    #[serde(rename = "unsupported_file")]
    #[error("This is {case}, not a list of puzzles. {FORMATS}")]
    Unsupported { case: Foreign },
    #[serde(rename = "damaged_file.workbook")]
    #[error(
        "The workbook is damaged or has a password. Save it again as xlsx or CSV, without one."
    )]
    Damaged,
    #[serde(rename = "damaged_file.json")]
    #[error("The JSON is not valid: {cause}.")]
    Json { cause: String },
    #[serde(rename = "invalid_hint")]
    #[error("That cannot be used: {fault}.")]
    Hint {
        #[serde(flatten)]
        fault: HintFault,
    },
}

/// A kind of file that holds no list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Foreign {
    #[error("a PDF")]
    Pdf,
    #[error("a picture")]
    Picture,
    #[error("a picture or another binary file")]
    Binary,
    #[error("a Word document")]
    Word,
    #[error("a rich-text document")]
    RichText,
    #[error("a document or an archive")]
    Zip,
    #[error("an archive")]
    Archive,
    #[error("a web page or XML")]
    Markup,
    #[error("text in UTF-32")]
    Utf32,
}

/// Why one of the [`Hints`](crate::Hints) cannot be followed.
#[derive(Debug, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "case", rename_all = "snake_case")]
pub enum HintFault {
    #[error("there is no column {column:?}; choose 1 to {max}")]
    Column { column: String, max: usize },
    #[error("unknown encoding {encoding:?}; try utf-8, utf-16 or windows-1250")]
    Encoding { encoding: String },
    #[error("a separator is one ASCII character or none, not {separator:?}")]
    Separator { separator: String },
    #[error("unknown language {language:?}; choose one of {known}")]
    Language { language: String, known: String },
}

impl Error {
    pub const LARGE_FILE: Error = Error::LargeFile { mebibytes: LARGEST_FILE >> 20 };
    pub const LARGE_WORKBOOK: Error = Error::LargeWorkbook { mebibytes: LARGEST_UNPACKED >> 20 };
    pub const MANY_PUZZLES: Error = Error::ManyPuzzles { max: MOST_PUZZLES };
    pub const MANY_ROWS: Error = Error::ManyRows { max: MOST_ROWS, puzzles: MOST_PUZZLES };
    pub const MANY_CELLS: Error = Error::ManyCells { max: MOST_CELLS };
    pub const DEEP_JSON: Error = Error::DeepJson { max: DEEPEST_JSON };

    /// Whether a limit was passed.
    pub fn is_too_large(&self) -> bool {
        use Error::{Damaged, Hint, Json, Unsupported};
        !matches!(self, Unsupported { .. } | Damaged | Json { .. } | Hint { .. })
    }
}

impl From<Foreign> for Error {
    fn from(case: Foreign) -> Error {
        Error::Unsupported { case }
    }
}

impl From<HintFault> for Error {
    fn from(fault: HintFault) -> Error {
        Error::Hint { fault }
    }
}
