//! What OpenDocument's texts and spreadsheets share: paragraphs, and styles that hide.

use std::collections::HashSet;
use std::io::Read;

use super::extent::within_limit;
use super::markup::{Markup, Piece, Tag};
use crate::Cause;

const UNREAD: [&str; 7] = [
    "office:annotation",
    "text:note",
    "text:tracked-changes",
    "table:tracked-changes",
    "text:table-of-content",
    "svg:title",
    "svg:desc",
];

pub trait Visitor {
    /// Parts that it has no use for.
    const UNREAD: &[&str] = &[];

    fn open(&mut self, tag: &Tag, is_hidden: bool) -> Result<(), Cause>;
    fn close(&mut self, name: &str) -> Result<(), Cause>;
    /// Comes before the paragraph is closed.
    fn paragraph(&mut self, text: String) -> Result<(), Cause>;
}

pub fn walk<V: Visitor>(content: impl Read, visitor: &mut V) -> Result<(), Cause> {
    let mut markup = Markup::of_part(content);
    let (mut style, mut hiding) = (String::new(), HashSet::new());
    // A frame has paragraphs within a paragraph.
    let (mut paragraphs, mut spaces) = (Vec::<String>::new(), 0);
    while let Some(piece) = markup.read()? {
        let mut write = |part: &str| paragraphs.last_mut().into_iter().for_each(|all| *all += part);
        match piece {
            Piece::Text(text) => write(&text.replace(['\n', '\r', '\t'], " ")),
            Piece::Open(tag) => {
                let name = tag.name();
                let is_hidden = !hiding.is_empty()
                    && tag.get("style-name").is_some_and(|style| hiding.contains(&*style));
                let is_hidden_text = is_hidden && name.starts_with("text:");
                if is_hidden_text || UNREAD.contains(&name) || V::UNREAD.contains(&name) {
                    markup.skip()?;
                    continue;
                }
                match name {
                    "text:p" | "text:h" => paragraphs.push(String::new()),
                    "text:tab" => write("\t"),
                    "text:line-break" => write("\n"),
                    "text:s" => {
                        let count = tag.count("c").unwrap_or(1);
                        spaces = within_limit(spaces + count)?;
                        write(&" ".repeat(count));
                    }
                    "style:style" => style = tag.get("name").unwrap_or_default().into_owned(),
                    "style:text-properties" | "style:table-properties"
                        if tag.has("display", &["none", "false"]) =>
                    {
                        hiding.insert(std::mem::take(&mut style));
                    }
                    _ => {}
                }
                visitor.open(&tag, is_hidden)?;
            }
            Piece::Close(name) => {
                if matches!(&*name, "text:p" | "text:h") {
                    visitor.paragraph(paragraphs.pop().unwrap_or_default())?;
                }
                visitor.close(&name)?;
            }
        }
    }
    Ok(())
}
