//! An [`Error`] with the values in it, for the API's `reason` and `args`.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

use crate::source::{DEEPEST_TREE, LARGEST_UNPACKED};
use crate::table::{MOST_CELLS, MOST_ROWS};
use crate::{Error, LARGEST_FILE, MOST_PUZZLES};

/// [`parlour_rules::Statement`] says how a variant becomes a `reason` with `args`.
#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "reason")]
#[non_exhaustive]
pub enum Cause {
    #[serde(rename = "file_too_large.bytes")]
    LargeFile { mebibytes: usize },
    #[serde(rename = "file_too_large.unpacked")]
    LargeWorkbook { mebibytes: usize },
    #[serde(rename = "file_too_large.puzzles")]
    ManyPuzzles { max: usize },
    #[serde(rename = "file_too_large.rows")]
    ManyRows { max: usize, puzzles: usize },
    #[serde(rename = "file_too_large.cells")]
    ManyCells { max: usize },
    #[serde(rename = "file_too_large.depth")]
    DeepJson { max: usize },

    #[serde(rename = "unsupported_file")]
    Unsupported { case: Foreign },
    #[serde(rename = "damaged_file.workbook")]
    Damaged,
    #[serde(rename = "damaged_file.json")]
    Json { cause: String },
    #[serde(rename = "damaged_file.syntax")]
    Syntax { case: Notation, line: usize, cause: String },
    /// `script` is its English name.
    #[serde(rename = "unplayable_script")]
    Script { script: &'static str },
    #[serde(rename = "invalid_hint")]
    Hint {
        #[serde(flatten)]
        fault: HintFault,
    },
}

/// A format with a syntax to get wrong, other than JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Notation {
    Yaml,
    Xml,
    Script,
}

impl Notation {
    pub(crate) const ALL: [Notation; 3] = [Notation::Yaml, Notation::Xml, Notation::Script];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Notation::Yaml => "YAML",
            Notation::Xml => "XML",
            Notation::Script => "script",
        }
    }
}

/// A kind of file that holds no list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Foreign {
    Pdf,
    Picture,
    Binary,
    Word,
    RichText,
    Zip,
    Archive,
    Markup,
    Utf32,
    Program,
}

impl Foreign {
    fn name(self) -> &'static str {
        match self {
            Foreign::Pdf => "a PDF",
            Foreign::Picture => "a picture",
            Foreign::Binary => "a picture or another binary file",
            Foreign::Word => "a Word document of the old kind (save it as docx)",
            Foreign::RichText => "a rich-text document",
            Foreign::Zip => "a document or an archive",
            Foreign::Archive => "an archive",
            Foreign::Markup => "a web page, a drawing or an office file in XML",
            Foreign::Utf32 => "text in UTF-32",
            Foreign::Program => "a program with no array of words",
        }
    }
}

/// Why one of the [`Hints`](crate::Hints) cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "case", rename_all = "snake_case")]
pub enum HintFault {
    #[error("there is no column {column:?}; choose 1 to {max}")]
    Column { column: String, max: usize },
    #[error("unknown encoding {encoding:?}; try utf-8, utf-16 or windows-1250")]
    Encoding { encoding: String },
    #[error("a separator is a few characters on one line, tab, space or none, not {separator:?}")]
    Separator { separator: String },
    #[error("unknown language {language:?}; choose one of {known}")]
    Language { language: String, known: String },
    #[error("unknown layout {layout:?}; choose one of {known}")]
    Layout { layout: String, known: String },
    #[error("the file cannot be read in the layout {layout:?}")]
    UnfitLayout { layout: String },
}

impl Cause {
    pub(crate) const LARGE_FILE: Cause = Cause::LargeFile { mebibytes: LARGEST_FILE >> 20 };
    pub(crate) const LARGE_WORKBOOK: Cause =
        Cause::LargeWorkbook { mebibytes: LARGEST_UNPACKED >> 20 };
    pub(crate) const MANY_PUZZLES: Cause = Cause::ManyPuzzles { max: MOST_PUZZLES };
    pub(crate) const MANY_ROWS: Cause = Cause::ManyRows { max: MOST_ROWS, puzzles: MOST_PUZZLES };
    pub(crate) const MANY_CELLS: Cause = Cause::ManyCells { max: MOST_CELLS };
    pub(crate) const DEEP_JSON: Cause = Cause::DeepJson { max: DEEPEST_TREE };

    pub fn to_error(&self) -> Error {
        match self {
            Cause::LargeFile { .. } => Error::LargeFile,
            Cause::LargeWorkbook { .. } => Error::LargeWorkbook,
            Cause::ManyPuzzles { .. } => Error::ManyPuzzles,
            Cause::ManyRows { .. } => Error::ManyRows,
            Cause::ManyCells { .. } => Error::ManyCells,
            Cause::DeepJson { .. } => Error::DeepJson,
            Cause::Unsupported { case } => Error::Unsupported(case.name()),
            Cause::Damaged => Error::Damaged,
            Cause::Json { cause } => Error::Json(cause.clone()),
            Cause::Syntax { case, line, cause } => {
                Error::Json(format!("{}: {cause} at line {line}", case.name()))
            }
            Cause::Script { script } => Error::Hint(format!(
                "the answers are in {script} writing, which Parlour cannot play letter by letter"
            )),
            Cause::Hint { fault } => Error::Hint(fault.to_string()),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.to_error().fmt(out)
    }
}

impl From<Foreign> for Cause {
    fn from(case: Foreign) -> Cause {
        Cause::Unsupported { case }
    }
}

impl From<HintFault> for Cause {
    fn from(fault: HintFault) -> Cause {
        Cause::Hint { fault }
    }
}
