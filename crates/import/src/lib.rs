//! Reads puzzle lists: the bytes of someone's file in, puzzles and a report out.
//!
//! `source` opens each format, and `part` divides what it holds into cells. `layout` rearranges those
//! in each way that could make puzzles, `score` rates the results, and `reading` ranks them. `verdict`
//! takes the best and says how sure it is, and `report` judges its `entries` in their `language`.

mod cause;
#[doc(hidden)]
pub mod class_list;
mod entries;
mod error;
mod export;
mod language;
mod layout;
mod names;
mod options;
mod part;
mod reading;
mod report;
mod score;
mod skip;
mod source;
mod table;
mod verdict;
mod warning;

#[doc(hidden)]
pub use cause::Cause;
use cause::{Foreign, HintFault};
pub use error::Error;
#[doc(hidden)]
pub use export::{csv_header_with_language, csv_rows_with_language};
pub use export::{csv_rows, to_csv};
pub use options::{Alternative, Options};
pub use report::{Column, Report, Role, SkipKind, Skipped};
#[doc(hidden)]
pub use skip::SkipCause;
pub use source::unpacked_size;
#[doc(hidden)]
pub use warning::Warning;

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
    /// One or more characters, `tab`, `space` or `none`.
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
    let mut opened = Report::default();
    let content = source::open(bytes, hints, &mut opened)?;
    let parts = part::parts(content, &mut opened)?;
    verdict::report(&parts, &Options::given(hints, layout), &opened)
}
