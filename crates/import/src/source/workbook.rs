//! xlsx, xls and ods: a table for each sheet.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::rc::Rc;

use calamine::{Data, DataRef, Ods, Reader, Xls, Xlsx};

use super::extent::{self, Extent, LARGEST_UNPACKED};
use crate::names::is_new_sheet;
use crate::report::excerpt;
use crate::table::{Budget, Row, Table};
use crate::{Cause, Report};

pub const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn tables(bytes: &[u8], report: &mut Report) -> Result<Vec<Table>, Cause> {
    // calamine can panic on a damaged file.
    let read = std::panic::catch_unwind(|| {
        let mut book = Book::default();
        let format = if bytes.starts_with(ZIP) {
            extent::of_zip(bytes)
        } else {
            super::extent_xls::measure(bytes)
        }?;
        match format {
            "xlsx" => book.stream(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?),
            "ods" => book.load(Ods::new(Cursor::new(bytes)).map_err(damaged)?),
            _ => book.load(Xls::new(Cursor::new(bytes)).map_err(damaged)?),
        }?;
        Ok::<_, Cause>((format, book.tables))
    });
    let (format, tables) = read.map_err(damaged)??;
    (report.format, report.encoding) = (format, "utf-8".to_owned());
    Ok(tables)
}

pub fn damaged<Fault>(_: Fault) -> Cause {
    Cause::Damaged
}

#[derive(Default)]
struct Book {
    tables: Vec<Table>,
    budget: Budget,
    /// Of the sheet that is being read.
    rows: BTreeMap<usize, Vec<String>>,
    extent: Extent,
    text: usize,
}

impl Book {
    /// Cell by cell, so that the range which a sheet declares costs nothing.
    fn stream(&mut self, mut file: Xlsx<Cursor<&[u8]>>) -> Result<(), Cause> {
        let sheets = file.sheets_metadata().iter();
        let sheets = sheets.filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
        let names: Vec<_> = sheets.map(|sheet| sheet.name.clone()).collect();
        for name in names {
            let mut cells = file.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                if *cell.get_value() != DataRef::Empty {
                    self.put(row as usize, column as usize, &cell.get_value().clone().into())?;
                }
            }
            self.close(&name)?;
        }
        Ok(())
    }

    fn load<'a>(&mut self, mut file: impl Reader<Cursor<&'a [u8]>>) -> Result<(), Cause> {
        for name in file.sheet_names() {
            let range = file.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                self.put(top as usize + row, left as usize + column, value)?;
            }
            self.close(&name)?;
        }
        Ok(())
    }

    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Cause> {
        // The letters of `#N/A` are nobody's puzzle.
        let text = if matches!(value, Data::Error(_)) { "#".to_owned() } else { value.to_string() };
        if text.is_empty() {
            return Ok(());
        }
        self.extent.reach(row + 1, column + 1)?;
        // One shared string can stand in every cell.
        self.text += text.len();
        if self.text > LARGEST_UNPACKED {
            return Err(Cause::LARGE_WORKBOOK);
        }
        let cells = self.rows.entry(row + 1).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if self.rows.len() > crate::table::MOST_ROWS { Err(Cause::MANY_ROWS) } else { Ok(()) }
    }

    fn close(&mut self, name: &str) -> Result<(), Cause> {
        let sheet: Rc<str> = excerpt(name).into();
        let group = (!is_new_sheet(name)).then(|| sheet.clone());
        let mut table = Table { sheet: Some(sheet), ..Table::default() };
        for (number, cells) in std::mem::take(&mut self.rows) {
            self.budget.add(&mut table, Row { number, cells, group: group.clone() })?;
        }
        self.extent.next_sheet();
        self.tables.push(table);
        Ok(())
    }
}
