//! What a report warns of. A warning is English as text, and a `reason` with its values as JSON, which
//! a page says in its own language.

use serde::Serialize;
use utoipa::ToSchema;

use crate::Role;

/// Of the rows, columns or sheets that are hidden.
const MOST_NAMED: usize = 5;

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[schema(as = ImportRemark)]
pub struct Remark {
    /// The sheet that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub place: Option<String>,
    #[serde(flatten)]
    pub warning: Warning,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
#[schema(as = ImportWarning)]
#[non_exhaustive]
pub enum Warning {
    #[error("Some characters cannot be read as {encoding}.")]
    UnreadableCharacters { encoding: String },
    #[error("The encoding is a guess: {encoding}. Check the letters with accents.")]
    GuessedEncoding { encoding: String },
    #[error("The encoding is mixed: UTF-8, and a guess of {encoding} for the other lines.")]
    MixedEncoding { encoding: String },
    #[error("The file had been saved in the wrong encoding. Its letters are restored.")]
    RestoredLetters,
    #[error("The language is a guess: {name} ({language}).")]
    GuessedLanguage { name: &'static str, language: &'static str },
    #[error("The separator is a guess: {separator:?}.")]
    GuessedSeparator { separator: String },
    #[error("The columns are a guess: {}.", guesses(.columns))]
    GuessedColumns { columns: Vec<GuessedColumn> },
    #[error("Nothing is taken from column {number} ({sample}).")]
    UnusedColumn { number: usize, sample: String },
    #[error("Nothing is taken from beyond column {max}.")]
    FarColumns { max: usize },
    #[error("A choice was left out: {cause}.")]
    UnfitChoice { cause: String },
    #[error("Row {row} ({text}) is taken for a header.")]
    GuessedHeader { row: usize, text: String },
    #[error("Row {row} has more cells than the others. Check its puzzle.")]
    ExtraCells { row: usize },
    #[error("Row {row} has its category twice. Check its puzzle.")]
    CategoryTwice { row: usize },
    #[error("A row without a category is given the one above it.")]
    FilledDown,
    #[error("{count} rows are left out, being unlike the rest of the file.")]
    UnlikeRows { count: usize },
    #[error("{}", .hidden.on_sheet("row", .sheet))]
    HiddenRows {
        sheet: String,
        #[serde(flatten)]
        hidden: LeftOut,
    },
    #[error("{}", .hidden.on_sheet("column", .sheet))]
    HiddenColumns {
        sheet: String,
        #[serde(flatten)]
        hidden: LeftOut,
    },
    #[error("{}", .hidden.sheets(*.is_all))]
    HiddenSheets {
        /// Whether no other sheet has anything on it.
        is_all: bool,
        #[serde(flatten)]
        hidden: LeftOut,
    },
    #[error("The key {key:?} is not read as puzzles.")]
    UnreadKey { key: String },
    #[error("The script's {key:?} is not read as puzzles.")]
    UnreadVariable { key: String },
    #[error("Lists of the same length are read as the columns of one table.")]
    ParallelLists,
    #[error("Each column is read as a list of answers, with its category at the top.")]
    ColumnsAsLists,
    #[error("Each row is read as a list of answers, with its category first.")]
    RowsAsLists,
    #[error("Every cell is read as an answer.")]
    EveryCell,
    #[error("Every {count} columns are read as a table of their own.")]
    SideBySide { count: usize },
    #[error("Every {count} lines are read as one puzzle.")]
    Stanzas { count: usize },
    #[error("The lines between two empty ones are read as one puzzle.")]
    Blocks,
    #[error("Each heading is read as an answer, and what is under it as its clue.")]
    HeadingsAsAnswers,
    #[error("Each block of lines is read as an answer and its clue.")]
    Riddles,
    #[error("Each question is read with the lines below it.")]
    Questions,
    #[error("Each question is read with the answer of its number.")]
    NumberedAnswers,
    #[error("The cells are read as HTML, and its tags are left out.")]
    Html,
    #[error("Parts of speech and phonetics after a word, such as (n.), are left out.")]
    WordNotes,
    #[error("There are more warnings than can be listed.")]
    More,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct GuessedColumn {
    pub role: Role,
    /// From 1.
    pub number: usize,
    /// Its heading or its first cell.
    pub sample: String,
}

/// Rows, columns or sheets that a workbook hides.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LeftOut {
    count: usize,
    /// The first five.
    names: Vec<String>,
}

impl Remark {
    pub(crate) fn text(&self) -> String {
        let place = self.place.as_ref().map(|sheet| format!("{sheet}: ")).unwrap_or_default();
        format!("{place}{}", self.warning)
    }
}

impl LeftOut {
    /// `None` if there are none.
    pub(crate) fn of(names: impl ExactSizeIterator<Item = String>) -> Option<LeftOut> {
        let count = names.len();
        (count > 0).then(|| LeftOut { count, names: names.take(MOST_NAMED).collect() })
    }

    fn on_sheet(&self, kind: &str, sheet: &str) -> String {
        self.sentence(kind, &format!(" of the sheet {sheet:?}"), &self.names)
    }

    fn sheets(&self, is_all: bool) -> String {
        let quoted = Vec::from_iter(self.names.iter().map(|name| format!("{name:?}")));
        let advice = " Every sheet with content is hidden: unhide one to have it read.";
        self.sentence("sheet", "", &quoted) + if is_all { advice } else { "" }
    }

    fn sentence(&self, kind: &str, place: &str, names: &[String]) -> String {
        let (count, named) = (self.count, names.join(", "));
        match (count, count - names.len()) {
            (1, _) => format!("1 hidden {kind}{place} is left out: {named}."),
            (_, 0) => format!("{count} hidden {kind}s{place} are left out: {named}."),
            (_, more) => {
                format!("{count} hidden {kind}s{place} are left out: {named} and {more} more.")
            }
        }
    }
}

fn guesses(columns: &[GuessedColumn]) -> String {
    let guess = |GuessedColumn { role, number, sample }: &GuessedColumn| {
        let role = match role {
            Role::Answer => "answer",
            Role::Category => "category",
            Role::Clue => "clue",
        };
        format!("the {role} is column {number} ({sample})")
    };
    Vec::from_iter(columns.iter().map(guess)).join("; ")
}
