//! Simple XML as a tree.

mod dialects;
mod element;
mod fields;
mod runs;

use encoding_rs::Encoding;

use self::element::{Element, INLINE};
use super::tree::Node;
use crate::table::share;
use crate::{Cause, Foreign};

const WEB_PAGES: [&str; 9] = ["html", "svg", "head", "body", "div", "table", "ul", "ol", "p"];
const PAGE_PARTS: [&str; 5] = ["tr", "li", "div", "p", "body"];
/// Office formats that are one XML file, and would give their styles as puzzles.
const OFFICE: [&str; 3] =
    ["urn:schemas-microsoft-com:office:", "schemas.microsoft.com/office", ":opendocument:"];

/// The encoding that an XML declaration names, unless the bytes are UTF-8 after all.
pub fn declared_encoding(bytes: &[u8]) -> Option<String> {
    let start = bytes.strip_prefix(b"<?xml").filter(|_| str::from_utf8(bytes).is_err())?;
    let start = String::from_utf8_lossy(&start[..start.len().min(200)]);
    let label = start.split("?>").next()?.split("encoding").nth(1)?.split(['"', '\'']).nth(1)?;
    let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
    (!encoding.name().starts_with("UTF")).then(|| label.to_owned())
}

/// Of a tag, given from after its `<`.
fn name(tag: &str) -> &str {
    tag.split(|sign: char| sign.is_whitespace() || sign == '>').next().unwrap_or(tag)
}

/// Nothing if the text is not meant as XML.
pub fn parse(text: &str) -> Result<Option<Node>, Cause> {
    let start: String = text.trim_start().chars().take(4096).collect::<String>().to_lowercase();
    if !start.starts_with('<') {
        return Ok(None);
    }
    if ["<!doctype html", "<html", "<svg"].iter().any(|tag| start.starts_with(tag)) {
        return Err(Foreign::Markup.into());
    }
    let is_declared = start.starts_with("<?xml") || start.starts_with("<!doctype");
    let first = name(&start[1..]);
    let is_tag = |line: &str| line.starts_with('<') && line.ends_with('>');
    let lines = start.lines().map(str::trim).filter(|line| !line.is_empty());
    let has_tags = (share(lines, is_tag) > 0.5 || text.trim_end().ends_with('>'))
        && (text.contains("</") || text.contains("/>"));
    let is_other = |name| INLINE.contains(&name) || ["?php", "script"].contains(&name);
    if !is_declared && (!has_tags || is_other(first)) {
        return Ok(None);
    }
    let is_office = OFFICE.iter().any(|space| start.contains(space));
    let has_page_tags = start.split('<').any(|tag| PAGE_PARTS.contains(&name(tag)));
    if is_office
        || start.contains("w3.org/2000/svg")
        || start.contains("<html")
        || WEB_PAGES.contains(&first) && has_page_tags
    {
        return Err(Foreign::Markup.into());
    }
    let mut document = element::document(text)?;
    if !is_declared && !document.text.trim().is_empty() {
        return Ok(None);
    }
    let mut root =
        if document.children.len() == 1 { document.children.remove(0) } else { document };
    let tree = dialects::tree(&root).unwrap_or_else(|| {
        runs::wrap(&mut root);
        fields::tree(&root)
    });
    Ok(Some(tree))
}
