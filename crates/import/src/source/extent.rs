//! Measures a workbook before calamine, which builds whatever the file asks for, is given it.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};

use super::workbook::{ZIP, damaged};
use crate::table::MOST_CELLS;
use crate::{Cause, Foreign};

/// In bytes.
pub const LARGEST_UNPACKED: usize = 100 << 20;

/// The cells from A1 to the last that is filled, over all sheets.
#[derive(Default)]
pub struct Extent {
    rows: usize,
    columns: usize,
    earlier: usize,
}

impl Extent {
    pub fn reach(&mut self, rows: usize, columns: usize) -> Result<(), Cause> {
        (self.rows, self.columns) = (self.rows.max(rows), self.columns.max(columns));
        let cells = self.rows.saturating_mul(self.columns).saturating_add(self.earlier);
        if cells > MOST_CELLS { Err(Cause::MANY_CELLS) } else { Ok(()) }
    }

    pub fn next_sheet(&mut self) {
        *self = Extent { earlier: self.earlier + self.rows * self.columns, ..Extent::default() };
    }
}

pub fn within_limit(unpacked: usize) -> Result<usize, Cause> {
    if unpacked > LARGEST_UNPACKED { Err(Cause::LARGE_WORKBOOK) } else { Ok(unpacked) }
}

/// How large a file says that it is once unpacked: a cheap guess at the cost of reading it.
pub fn unpacked_size(bytes: &[u8]) -> usize {
    let zip = bytes.starts_with(ZIP).then(|| zip::ZipArchive::new(Cursor::new(bytes)).ok());
    let declared = zip.flatten().and_then(|zip| zip.decompressed_size()).unwrap_or(0);
    bytes.len().max(declared.try_into().unwrap_or(usize::MAX))
}

/// Gives the format.
pub fn of_zip(bytes: &[u8]) -> Result<&'static str, Cause> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    within_limit(zip.decompressed_size().unwrap_or(0).try_into().unwrap_or(usize::MAX))?;
    // The sizes that it declares may be false.
    let mut unpacked = 0;
    for index in 0..zip.len() {
        let mut part = zip.by_index(index).map_err(damaged)?.take(LARGEST_UNPACKED as u64 + 1);
        let size = std::io::copy(&mut part, &mut std::io::sink()).map_err(damaged)?;
        unpacked = within_limit(unpacked + size as usize)?;
    }
    let mut kind = String::new();
    if let Ok(part) = zip.by_name("mimetype") {
        part.take(100).read_to_string(&mut kind).map_err(damaged)?;
    }
    if kind.contains("spreadsheet") {
        of_ods(zip.by_name("content.xml").map_err(damaged)?).map(|()| "ods")
    } else if zip.index_for_name("xl/workbook.xml").is_some() {
        Ok("xlsx")
    } else {
        Err(Foreign::Zip.into())
    }
}

/// A few bytes of ods can repeat a cell a billion times.
fn of_ods(content: impl Read) -> Result<(), Cause> {
    let mut xml = quick_xml::Reader::from_reader(std::io::BufReader::new(content));
    let (mut extent, mut buffer) = (Extent::default(), Vec::new());
    let (mut row, mut column, mut height, mut copies, mut text) = (0, 0, 1, 1_usize, 0_usize);
    loop {
        buffer.clear();
        let event = xml.read_event_into(&mut buffer).map_err(damaged)?;
        let mut length = event.len();
        match &event {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    row = 0;
                    extent.next_sheet();
                }
                "table:table-row" => {
                    height = count(tag, "table:number-rows-repeated");
                    (row, column, copies) = (row + height, 0, 1);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let width = count(tag, "table:number-columns-repeated");
                    (column, copies) = (column + width, 1);
                    if tag.contains("value") || tag.contains("formula") {
                        extent.reach(row, column)?;
                        copies = width * height;
                    }
                }
                "text:s" => length = count(tag, "text:c"),
                _ => {}
            },
            Event::End(_) => length = 0,
            _ => {}
        }
        text = within_limit(text.saturating_add(length.saturating_mul(copies)))?;
    }
}

fn count(tag: &BytesStart, attribute: &str) -> usize {
    let given = tag.try_get_attribute(attribute).ok().flatten();
    given.map_or(1, |given| given.value.parse().unwrap_or(usize::MAX).clamp(1, MOST_CELLS + 1))
}
