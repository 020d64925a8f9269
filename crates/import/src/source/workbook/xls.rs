//! An xls: its values from calamine, and from its records how they are shown.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Reader, SheetVisible, Xls};
use encoding_rs::{UTF_16LE, WINDOWS_1252};

use super::Book;
use super::hidden::Hidden;
use super::shown::Formats;
use super::xls_records::{self as records, CELLS, NUMBERS, Stream, number};
use crate::Cause;
use crate::source::extent::damaged;

const COLUMNS: usize = 0x7D;
const STYLE: usize = 0xE0;
const ROW: usize = 0x208;
const FORMAT: usize = 0x41E;
/// The version in the first record since Excel 97.
const BIFF_8: usize = 0x600;

pub fn read(bytes: &[u8], book: &mut Book) -> Result<(), Cause> {
    let stream = Stream::open(bytes)?;
    records::measure(&stream)?;
    let mut file = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut formats = Formats::new(file.has_1904_epoch());
    let is_unicode = stream.from(0).next().is_some_and(|(_, data)| number(data, 0) >= BIFF_8);
    let code = |data| (number(data, 0), format_code(data, is_unicode));
    let codes: HashMap<_, _> = stream.all(FORMAT).map(code).collect();
    let ids: Vec<_> = stream.all(STYLE).map(|style| number(style, 2)).collect();
    for (sheet, start) in file.sheets_metadata().to_vec().into_iter().zip(stream.sheets()) {
        let (styles, hidden) = looks(stream.from(start));
        let range = file.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            let id = *styles.get(&(row, column)).and_then(|&style| ids.get(style)).unwrap_or(&0);
            let code = codes.get(&id).map(String::as_str);
            book.put(row, column, formats.show(value.clone(), id as u32, code))?;
        }
        book.close(
            &sheet.name,
            Hidden { sheet: sheet.visible != SheetVisible::Visible, ..hidden },
        )?;
    }
    Ok(())
}

fn format_code(record: &[u8], is_unicode: bool) -> String {
    let is_wide = is_unicode && record.get(4).is_some_and(|flags| flags & 1 == 1);
    let text = record.get(if is_unicode { 5 } else { 3 }..).unwrap_or_default();
    let encoding = if is_wide { UTF_16LE } else { WINDOWS_1252 };
    encoding.decode_without_bom_handling(text).0.into_owned()
}

/// The style of each cell of a sheet, by row and column, and what the sheet hides.
fn looks<'a>(
    records: impl Iterator<Item = (usize, &'a [u8])>,
) -> (HashMap<(usize, usize), usize>, Hidden) {
    let (mut styles, mut hidden) = (HashMap::new(), Hidden::default());
    for (kind, data) in records {
        let (first, second) = (number(data, 0), number(data, 2));
        match kind {
            ROW if number(data, 12) & 0x20 != 0 => hidden.rows.push(first..first + 1),
            COLUMNS if number(data, 8) & 1 != 0 => hidden.columns.push(first..second + 1),
            NUMBERS => {
                let style = |place| ((first, second + place), number(data, 4 + 6 * place));
                styles.extend((0..data.len().saturating_sub(6) / 6).map(style));
            }
            _ if CELLS.contains(&kind) => _ = styles.insert((first, second), number(data, 4)),
            _ => {}
        }
    }
    (styles, hidden)
}
