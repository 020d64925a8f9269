//! Measures a workbook or a document, since a small file can stand for a huge one.

use std::io::{Cursor, Read};

use super::document::is_main_part;
use crate::table::MOST_CELLS;
use crate::{Cause, Foreign};

/// In bytes.
pub const LARGEST_UNPACKED: usize = 100 << 20;
pub const ZIP: &[u8] = b"PK\x03\x04";

pub type Package<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

pub fn package(bytes: &[u8]) -> Result<Package<'_>, Cause> {
    Package::new(Cursor::new(bytes)).map_err(damaged)
}

pub fn damaged<Fault>(_: Fault) -> Cause {
    Cause::Damaged
}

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
    let mut zip = package(bytes)?;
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
        Ok("ods")
    } else if kind.contains("opendocument.text") {
        Ok("odt")
    } else if zip.file_names().flatten().any(|name| is_main_part(&name)) {
        Ok("docx")
    } else if zip.index_for_name("xl/workbook.xml").is_some() {
        Ok("xlsx")
    } else {
        Err(Foreign::Zip.into())
    }
}
