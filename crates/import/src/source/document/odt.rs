//! The body of an OpenDocument text.

use super::{Document, Kind};
use crate::Cause;
use crate::source::extent::{Package, damaged};
use crate::source::markup::Tag;
use crate::source::{Block, odf};

pub fn read(package: &mut Package) -> Result<Vec<Block>, Cause> {
    let mut body = Body::default();
    odf::walk(package.by_name("content.xml").map_err(damaged)?, &mut body)?;
    Ok(body.document.finish())
}

#[derive(Default)]
struct Body {
    document: Document,
    /// Of the paragraphs that are open.
    kinds: Vec<Kind>,
    lists: usize,
}

impl odf::Visitor for Body {
    fn open(&mut self, tag: &Tag, _: bool) -> Result<(), Cause> {
        match tag.name() {
            "text:list" => self.lists += 1,
            "text:h" => {
                self.kinds.push(Kind::Heading(tag.count("outline-level").unwrap_or(1).max(1) - 1));
            }
            "text:p" if tag.has("style-name", &["Title"]) => self.kinds.push(Kind::Heading(0)),
            "text:p" => self.kinds.push(self.lists.checked_sub(1).map_or(Kind::Plain, Kind::Item)),
            "table:table" => self.document.open_table(),
            "table:table-row" => self.document.open_row()?,
            "table:table-cell" => self.document.open_cell()?,
            "table:covered-table-cell" => {
                self.document.pass_columns(tag.count("number-columns-repeated").unwrap_or(1))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Cause> {
        match name {
            "text:list" => self.lists -= 1,
            "table:table" => self.document.close_table()?,
            _ => {}
        }
        Ok(())
    }

    fn paragraph(&mut self, text: String) -> Result<(), Cause> {
        self.document.paragraph(self.kinds.pop().unwrap_or_default(), &text)
    }
}
