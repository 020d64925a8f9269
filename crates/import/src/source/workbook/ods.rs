//! An ods, which stores each cell's text as it is shown.

use std::ops::Range;

use super::hidden::Hidden;
use super::{Book, ERROR_CELL};
use crate::Cause;
use crate::source::extent::{damaged, package};
use crate::source::markup::Tag;
use crate::source::odf;

/// Where a program that writes no text puts the value.
const VALUES: [&str; 5] = ["string-value", "value", "date-value", "time-value", "boolean-value"];

pub fn read(bytes: &[u8], book: &mut Book) -> Result<(), Cause> {
    let mut package = package(bytes)?;
    odf::walk(
        package.by_name("content.xml").map_err(damaged)?,
        &mut Sheets { book, sheet: Sheet::default() },
    )
}

struct Sheets<'a> {
    book: &'a mut Book,
    sheet: Sheet,
}

#[derive(Default)]
struct Sheet {
    name: String,
    hidden: Hidden,
    declared_columns: Range<usize>,
    /// A row and a cell can each stand for many.
    rows: Range<usize>,
    columns: Range<usize>,
    value: String,
    text: Option<String>,
    is_error: bool,
}

impl odf::Visitor for Sheets<'_> {
    const UNREAD: &'static [&'static str] =
        &["table:shapes", "draw:frame", "draw:custom-shape", "table:dde-links"];

    fn open(&mut self, tag: &Tag, is_hidden: bool) -> Result<(), Cause> {
        let sheet = &mut self.sheet;
        let after =
            |last: &Range<usize>, repeats| last.end..last.end + tag.count(repeats).unwrap_or(1);
        let if_hidden = |range: &Range<usize>| {
            tag.has("visibility", &["collapse", "filter"]).then(|| range.clone())
        };
        match tag.name() {
            "table:table" => {
                *sheet = Sheet::default();
                sheet.name = tag.get("name").unwrap_or_default().into_owned();
                sheet.hidden.sheet = is_hidden;
            }
            "table:table-column" => {
                sheet.declared_columns = after(&sheet.declared_columns, "number-columns-repeated");
                sheet.hidden.columns.extend(if_hidden(&sheet.declared_columns));
            }
            "table:table-row" => {
                (sheet.rows, sheet.columns) = (after(&sheet.rows, "number-rows-repeated"), 0..0);
                sheet.hidden.rows.extend(if_hidden(&sheet.rows));
            }
            "table:table-cell" | "table:covered-table-cell" => {
                sheet.columns = after(&sheet.columns, "number-columns-repeated");
                sheet.value =
                    VALUES.iter().find_map(|name| tag.get(name)).unwrap_or_default().into();
                let mut attributes = tag.attributes().map_while(Result::ok);
                sheet.is_error = attributes
                    .any(|(name, value)| name.ends_with("value-type") && value == "error");
                sheet.text = None;
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Cause> {
        let sheet = &mut self.sheet;
        if name == "table:table" {
            let Sheet { name, hidden, .. } = std::mem::take(sheet);
            return self.book.close(&name, hidden);
        }
        // What a merged cell covers is not shown.
        if name != "table:table-cell" {
            return Ok(());
        }
        let shown = sheet.text.as_deref().unwrap_or(&sheet.value);
        let text = if sheet.is_error { ERROR_CELL } else { shown };
        if !text.is_empty() && !sheet.columns.is_empty() {
            self.book.extent.reach(sheet.rows.end, sheet.columns.end)?;
            for row in sheet.rows.clone() {
                sheet
                    .columns
                    .clone()
                    .try_for_each(|column| self.book.put(row, column, text.into()))?;
            }
        }
        Ok(())
    }

    fn paragraph(&mut self, text: String) -> Result<(), Cause> {
        match &mut self.sheet.text {
            Some(earlier) => earlier.extend(["\n", &text]),
            none => *none = Some(text),
        }
        Ok(())
    }
}
