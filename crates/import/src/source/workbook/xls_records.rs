//! The records of an xls, which [MS-XLS] defines.

use std::io::{Cursor, Read};

use crate::source::extent::{Extent, damaged, within_limit};
use crate::{Cause, Foreign};

const END: usize = 0x0A;
const MORE: usize = 0x3C;
const SHEET: usize = 0x85;
pub const NUMBERS: usize = 0xBD;
const STRINGS: usize = 0xFC;
const SHARED_STRING: usize = 0xFD;
pub const CELLS: [usize; 8] = [0x06, NUMBERS, 0xD6, SHARED_STRING, 0x203, 0x204, 0x205, 0x27E];

/// The workbook's own records, and then those of each sheet.
pub struct Stream(Vec<u8>);

impl Stream {
    pub fn open(bytes: &[u8]) -> Result<Stream, Cause> {
        let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
        if file.exists("WordDocument") {
            return Err(Foreign::Word.into());
        }
        let name = if file.exists("Workbook") { "Workbook" } else { "Book" };
        let mut stream = Vec::new();
        let part = file.open_stream(name).map_err(damaged)?;
        part.take(bytes.len() as u64).read_to_end(&mut stream).map_err(damaged)?;
        Ok(Stream(stream))
    }

    /// The kind and the data of each record, to the end of the part that starts there.
    pub fn from(&self, start: usize) -> impl Iterator<Item = (usize, &[u8])> {
        records(&self.0, start).take_while(|&(kind, _)| kind != END)
    }

    /// The workbook's own records of one kind.
    pub fn all(&self, wanted: usize) -> impl Iterator<Item = &[u8]> {
        self.from(0).filter(move |&(kind, _)| kind == wanted).map(|(_, data)| data)
    }

    /// Where each starts.
    pub fn sheets(&self) -> impl Iterator<Item = usize> {
        self.all(SHEET).map(|sheet| long(sheet, 0))
    }
}

/// Refuses one that is too large, before calamine builds whatever it asks for.
pub fn measure(stream: &Stream) -> Result<(), Cause> {
    let table = stream.from(0).skip_while(|&(kind, _)| kind != STRINGS);
    let lengths = string_lengths(table.take_while(|(kind, _)| [STRINGS, MORE].contains(kind)));
    let (mut extent, mut unpacked) = (Extent::default(), 0);
    for start in stream.sheets() {
        for (kind, data) in stream.from(start) {
            // Many sheets can point at the same records, and many cells at the same string.
            let shared = lengths.get(long(data, 6)).filter(|_| kind == SHARED_STRING);
            unpacked = within_limit(unpacked + 4 + data.len() + shared.unwrap_or(&0))?;
            if CELLS.contains(&kind) {
                let run = if kind == NUMBERS { data.len() / 6 } else { 1 };
                extent.reach(number(data, 0) + 1, number(data, 2) + run)?;
            }
        }
        extent.next_sheet();
    }
    Ok(())
}

fn records(stream: &[u8], mut at: usize) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, data) =
            (number(stream, at), stream.get(at + 4..)?.get(..number(stream, at + 2))?);
        at += 4 + data.len();
        Some((kind, data))
    })
}

pub fn number(bytes: &[u8], at: usize) -> usize {
    bytes.get(at..at + 2).map_or(0, |pair| u16::from_le_bytes([pair[0], pair[1]]).into())
}

fn long(bytes: &[u8], at: usize) -> usize {
    number(bytes, at) | number(bytes, at + 2) << 16
}

/// The characters in each shared string. One that runs on into the next record says again there
/// whether its characters take one byte or two.
fn string_lengths<'a>(records: impl Iterator<Item = (usize, &'a [u8])>) -> Vec<usize> {
    let (mut table, mut ends) = (Vec::new(), Vec::new());
    for (_, data) in records {
        table.extend(data);
        ends.push(table.len());
    }
    let (mut lengths, mut at) = (Vec::new(), 8);
    while let Some(&flags) = table.get(at + 2) {
        let mut left = number(&table, at);
        lengths.push(left);
        let (runs, phonetics) = (usize::from(flags >> 3 & 1), usize::from(flags >> 2 & 1));
        let trailer =
            runs * 4 * number(&table, at + 3) + phonetics * long(&table, at + 3 + runs * 2);
        at += 3 + runs * 2 + phonetics * 4;
        let mut width = 1 + usize::from(flags & 1);
        while left > 0 && at < table.len() {
            if ends.binary_search(&at).is_ok() {
                width = 1 + usize::from(table[at] & 1);
                at += 1;
            }
            (at, left) = (at + width, left - 1);
        }
        at += trailer;
    }
    lengths
}
