//! From bytes to text, a tree or tables, whatever the format.

mod document;
mod encoding;
mod extent;
mod json;
mod json_typed;
mod markup;
mod odf;
mod script;
mod tree;
mod workbook;
mod xml;
mod yaml;
mod yaml_tree;

pub use extent::{LARGEST_UNPACKED, unpacked_size};
pub use tree::{DEEPEST_TREE, Node, Value};

use crate::table::{Table, share};
use crate::{Cause, Foreign, Hints, Report, given};

const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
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
    Document(Vec<Block>),
}

/// A part of a document. Lines and table rows are numbered through the whole of it.
pub enum Block {
    /// `first_line` counts from 1.
    Text {
        first_line: usize,
        text: String,
    },
    Table(Table),
}

/// Sets the report's format, unless the content is text.
pub fn open(bytes: &[u8], hints: &Hints, report: &mut Report) -> Result<Content, Cause> {
    if let Some(&(_, kind)) = FOREIGN.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(kind.into());
    }
    if bytes.starts_with(extent::ZIP) || bytes.starts_with(COMPOUND_FILE) {
        return office(bytes, report);
    }
    let declared = xml::declared_encoding(bytes).filter(|_| given(&hints.encoding).is_none());
    let told = declared.map(|label| Hints { encoding: Some(label), ..hints.clone() });
    let text = encoding::decode(bytes, told.as_ref().unwrap_or(hints), report)?;
    // DOS ended a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1A}', '\0']).replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let text = without_fence(text);
    refuse_binary(&text)?;
    let Some((format, mut root)) = tree(&text, report)? else { return Ok(Content::Text(text)) };
    if !text.trim().contains('\n') {
        root.forget_lines();
    }
    report.format = format;
    Ok(Content::Tree(root))
}

fn office(bytes: &[u8], report: &mut Report) -> Result<Content, Cause> {
    let format = if bytes.starts_with(extent::ZIP) { extent::of_zip(bytes)? } else { "xls" };
    (report.format, report.encoding) = (format, "utf-8".to_owned());
    match format {
        "docx" => document::docx(&mut extent::package(bytes)?).map(Content::Document),
        "odt" => document::odt(&mut extent::package(bytes)?).map(Content::Document),
        _ => workbook::tables(format, bytes, report).map(Content::Tables),
    }
}

/// The format and the tree of a text that has one.
fn tree(text: &str, report: &mut Report) -> Result<Option<(&'static str, Node)>, Cause> {
    if let Some(root) = xml::parse(text)? {
        return Ok(Some(("xml", root)));
    }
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

fn refuse_binary(text: &str) -> Result<(), Cause> {
    let start: String = text.trim_start().chars().take(4096).collect();
    let is_code = |symbol: char| symbol.is_control() && !symbol.is_whitespace() && symbol != '\x1B';
    let is_binary = share(start.chars(), is_code) > 0.04 && start.matches(is_code).count() > 3;
    if is_binary { Err(Foreign::Binary.into()) } else { Ok(()) }
}
