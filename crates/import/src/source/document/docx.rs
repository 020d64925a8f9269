//! The body of a docx, as it reads with all changes accepted.

use super::Document;
use super::docx_styles::{Properties, Styles};
use crate::Cause;
use crate::source::Block;
use crate::source::extent::{Package, damaged};
use crate::source::markup::{Markup, Piece, Tag, local};

/// Deleted text, earlier formatting, the second copy of a text box, and pronunciation guides.
const UNREAD: [&str; 7] =
    ["del", "moveFrom", "pPrChange", "rPrChange", "tcPrChange", "Fallback", "rt"];

pub fn is_main_part(name: &str) -> bool {
    name.starts_with("word/document") && name.ends_with(".xml")
}

pub fn read(package: &mut Package) -> Result<Vec<Block>, Cause> {
    let styles = package.by_name("word/styles.xml").map_or(Ok(Styles::default()), Styles::read)?;
    let main = package.file_names().flatten().find(|name| is_main_part(name)).map(String::from);
    let mut markup = Markup::of_part(package.by_name(&main.unwrap_or_default()).map_err(damaged)?);
    let mut body = Body { styles, ..Body::default() };
    while let Some(piece) = markup.read()? {
        match piece {
            Piece::Open(tag) if UNREAD.contains(&local(tag.name())) => {
                body.leave_out();
                markup.skip()?;
            }
            Piece::Open(tag) => body.open(&tag)?,
            Piece::Close(name) => body.close(local(&name))?,
            Piece::Text(text) if body.is_in_text => body.write(&text.replace(['\n', '\r'], " ")),
            Piece::Text(_) => {}
        }
    }
    Ok(body.document.finish())
}

#[derive(Default)]
struct Body {
    styles: Styles,
    document: Document,
    /// A text box has paragraphs within a paragraph.
    paragraphs: Vec<Paragraph>,
    is_in_text: bool,
}

#[derive(Default)]
struct Paragraph {
    properties: Properties,
    run: Option<Properties>,
    /// Within the formatting of the paragraph's mark, which is not that of its text.
    is_in_mark: bool,
    text: String,
    has_unread: bool,
}

impl Body {
    fn open(&mut self, tag: &Tag) -> Result<(), Cause> {
        match (local(tag.name()), self.paragraphs.last_mut()) {
            ("p", _) => self.paragraphs.push(Paragraph::default()),
            ("tbl", _) => self.document.open_table(),
            ("tr", _) => self.document.open_row()?,
            ("tc", _) => self.document.open_cell()?,
            ("gridBefore", _) => self.document.pass_columns(tag.count("val").unwrap_or(0))?,
            ("gridSpan", _) => {
                self.document.pass_columns(tag.count("val").unwrap_or(1).max(1) - 1)?
            }
            ("t", _) => self.is_in_text = true,
            ("tab" | "ptab", _) => self.write("\t"),
            ("br" | "cr", _) => self.write("\n"),
            ("noBreakHyphen", _) => self.write("-"),
            ("r", Some(paragraph)) => paragraph.run = Some(Properties::default()),
            (_, Some(Paragraph { run: Some(run), .. })) => run.take(tag),
            ("rPr", Some(paragraph)) => paragraph.is_in_mark = true,
            (_, Some(paragraph)) if !paragraph.is_in_mark => paragraph.properties.take(tag),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Cause> {
        match (name, self.paragraphs.last_mut()) {
            ("t", _) => self.is_in_text = false,
            ("r", Some(paragraph)) => paragraph.run = None,
            ("rPr", Some(paragraph)) => paragraph.is_in_mark = false,
            ("tbl", _) => self.document.close_table()?,
            ("p", Some(Paragraph { properties, text, has_unread, .. })) => {
                // An empty line would part the list where nobody sees a gap.
                if !(*has_unread && text.is_empty()) {
                    self.document.paragraph(self.styles.kind(properties), text)?;
                }
                self.paragraphs.pop();
            }
            _ => {}
        }
        Ok(())
    }

    /// Outside a run, a tab is only a tab stop.
    fn write(&mut self, part: &str) {
        if let Some(Paragraph { run: Some(run), properties, text, has_unread, .. }) =
            self.paragraphs.last_mut()
        {
            if self.styles.hides(run, properties) { *has_unread = true } else { *text += part }
        }
    }

    fn leave_out(&mut self) {
        if let Some(paragraph) = self.paragraphs.last_mut() {
            paragraph.has_unread = true;
        }
    }
}
