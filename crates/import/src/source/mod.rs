//! From bytes to tables, whatever the format.

mod encoding;
mod extent;
mod extent_xls;
mod json;
mod json_shapes;
mod json_typed;
mod records;
mod separator;
mod text;
mod workbook;

pub use extent::{LARGEST_UNPACKED, unpacked_size};
pub use json::DEEPEST_JSON;

use crate::table::{Table, share};
use crate::{Cause, Foreign, Hints, Report};

const FOREIGN: [(&[u8], Foreign); 8] = [
    (b"%PDF-", Foreign::Pdf),
    (b"\x89PNG", Foreign::Picture),
    (b"\xFF\xD8\xFF", Foreign::Picture),
    (b"GIF87a", Foreign::Picture),
    (b"GIF89a", Foreign::Picture),
    (b"{\\rtf", Foreign::RichText),
    (b"\x1F\x8B", Foreign::Archive),
    (b"\xFF\xFE\0\0", Foreign::Utf32),
];

pub fn tables(bytes: &[u8], hints: &Hints, report: &mut Report) -> Result<Vec<Table>, Cause> {
    if let Some(&(_, kind)) = FOREIGN.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(kind.into());
    }
    if workbook::is_one(bytes) {
        return workbook::tables(bytes, report);
    }
    let text = encoding::decode(bytes, hints, report)?;
    // DOS ended a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1A}', '\0']).replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let text = without_fence(text);
    refuse_other_content(&text)?;
    match json::parse(&json_typed::strict(&text))? {
        Some(root) => json_shapes::tables(&root, report),
        None => Ok(vec![text::table(&text, hints, report)?]),
    }
}

/// Text that was copied from a chat comes between lines of backticks.
fn without_fence(text: String) -> String {
    if !text.trim_start().starts_with("```") {
        return text;
    }
    text.lines()
        .flat_map(|line| [if line.trim().starts_with("```") { "" } else { line }, "\n"])
        .collect()
}

fn refuse_other_content(text: &str) -> Result<(), Cause> {
    let start: String = text.trim_start().chars().take(4096).collect::<String>().to_lowercase();
    let is_code = |symbol: char| symbol.is_control() && !symbol.is_whitespace() && symbol != '\x1B';
    let tags = ["<?xml", "<!doctype", "<html", "<svg", "<table"];
    if share(start.chars(), is_code) > 0.04 && start.matches(is_code).count() > 3 {
        Err(Foreign::Binary.into())
    } else if tags.iter().any(|tag| start.starts_with(tag)) {
        Err(Foreign::Markup.into())
    } else {
        Ok(())
    }
}
