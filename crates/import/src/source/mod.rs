//! From bytes to text, a tree or tables, whatever the format.

mod encoding;
mod extent;
mod extent_xls;
mod json;
mod json_shapes;
mod json_typed;
mod records;
mod script;
mod separator;
mod text;
mod tree;
mod workbook;
mod yaml;
mod yaml_tree;

pub use extent::{LARGEST_UNPACKED, unpacked_size};
pub use tree::{DEEPEST_TREE, Node};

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

/// What a file holds, before anything is made of it.
pub enum Content {
    /// Its lines end in `\n`.
    Text(String),
    Tree(Node),
    Tables(Vec<Table>),
    #[expect(dead_code)]
    Document(Vec<Block>),
}

/// A part of a document. Lines and table rows are numbered through the whole of it.
#[expect(dead_code)]
pub enum Block {
    /// `first_line` counts from 1.
    Text {
        first_line: usize,
        text: String,
    },
    Table(Table),
}

pub fn tables(bytes: &[u8], hints: &Hints, report: &mut Report) -> Result<Vec<Table>, Cause> {
    match open(bytes, hints, report)? {
        Content::Text(text) => Ok(vec![text::table(&text, hints, report)?]),
        Content::Tree(root) => json_shapes::tables(&root, report),
        Content::Tables(tables) => Ok(tables),
        Content::Document(blocks) => {
            let format = report.format;
            let table = |block| match block {
                Block::Table(table) => Ok(table),
                Block::Text { first_line, text } => {
                    let mut table = text::table(&text, hints, report)?;
                    table.rows.iter_mut().for_each(|row| row.number += first_line - 1);
                    Ok(table)
                }
            };
            let tables = blocks.into_iter().map(table).collect();
            report.format = format;
            tables
        }
    }
}

/// Sets the report's format, unless the content is text.
pub fn open(bytes: &[u8], hints: &Hints, report: &mut Report) -> Result<Content, Cause> {
    if let Some(&(_, kind)) = FOREIGN.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(kind.into());
    }
    if workbook::is_one(bytes) {
        return workbook::tables(bytes, report).map(Content::Tables);
    }
    let text = encoding::decode(bytes, hints, report)?;
    // DOS ended a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1A}', '\0']).replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let text = without_fence(text);
    refuse_other_content(&text)?;
    let Some((format, mut root)) = tree(&text, report)? else { return Ok(Content::Text(text)) };
    if !text.trim().contains('\n') {
        root.forget_lines();
    }
    report.format = format;
    Ok(Content::Tree(root))
}

/// The format and the tree of a text that has one.
fn tree(text: &str, report: &mut Report) -> Result<Option<(&'static str, Node)>, Cause> {
    let json = match json::parse(&json_typed::strict(text)) {
        Ok(Some(root)) => return Ok(Some(("json", root))),
        Ok(None) => Ok(()),
        Err(invalid @ Cause::Json { .. }) => Err(invalid),
        Err(limit) => return Err(limit),
    };
    match script::parse_bare(text) {
        Ok(Some(root)) => return Ok(Some(("script", root))),
        Err(limit) if json.is_err() => return Err(limit),
        _ => json?,
    }
    if let Some(root) = yaml::parse(text)? {
        return Ok(Some(("yaml", root)));
    }
    Ok(script::parse(text, report)?.map(|root| ("script", root)))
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
