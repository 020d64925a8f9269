//! xlsx, xls and ods: a table for each sheet, with what a person who opens it sees.

mod hidden;
mod ods;
mod shown;
mod xls;
mod xls_records;
mod xlsx;

use std::collections::BTreeMap;
use std::rc::Rc;

use self::hidden::Hidden;
use super::extent::{Extent, damaged, within_limit};
use crate::names::is_new_sheet;
use crate::report::excerpt;
use crate::table::{Budget, MOST_ROWS, Row, Table};
use crate::{Cause, Report, Warning};

/// The letters of `#N/A` are nobody's puzzle.
const ERROR_CELL: &str = "#";

pub fn tables(format: &str, bytes: &[u8], report: &mut Report) -> Result<Vec<Table>, Cause> {
    // calamine can panic on a damaged file.
    let read = std::panic::catch_unwind(|| {
        let mut book = Book::default();
        match format {
            "xlsx" => xlsx::read(bytes, &mut book),
            "ods" => ods::read(bytes, &mut book),
            _ => xls::read(bytes, &mut book),
        }
        .map(|()| book)
    });
    let Book { tables, hidden_sheets, warnings, .. } = read.map_err(damaged)??;
    let is_empty = tables.iter().all(|table| table.rows.is_empty()) && warnings.is_empty();
    hidden::of_sheets(&hidden_sheets, is_empty)
        .into_iter()
        .chain(warnings)
        .for_each(|warning| report.warn(warning));
    Ok(tables)
}

#[derive(Default)]
struct Book {
    tables: Vec<Table>,
    /// Those with something on them.
    hidden_sheets: Vec<Rc<str>>,
    warnings: Vec<Warning>,
    budget: Budget,
    /// Of the sheet that is being read, from 0.
    rows: BTreeMap<usize, Vec<String>>,
    extent: Extent,
    text: usize,
}

impl Book {
    fn put(&mut self, row: usize, column: usize, text: String) -> Result<(), Cause> {
        if text.is_empty() {
            return Ok(());
        }
        self.extent.reach(row + 1, column + 1)?;
        // One shared string can stand in every cell.
        self.text = within_limit(self.text + text.len())?;
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if self.rows.len() > MOST_ROWS { Err(Cause::MANY_ROWS) } else { Ok(()) }
    }

    fn close(&mut self, name: &str, hidden: Hidden) -> Result<(), Cause> {
        let sheet: Rc<str> = excerpt(name).into();
        let mut rows = std::mem::take(&mut self.rows);
        self.extent.next_sheet();
        if rows.is_empty() {
            return Ok(());
        }
        if hidden.sheet {
            self.hidden_sheets.push(sheet);
            return Ok(());
        }
        self.warnings.extend(hidden.leave_out(&mut rows, &sheet));
        let group = (!is_new_sheet(name)).then(|| sheet.clone());
        let mut table = Table { sheet: Some(sheet), ..Table::default() };
        for (row, cells) in rows {
            self.budget.add(&mut table, Row { number: row + 1, cells, group: group.clone() })?;
        }
        self.tables.push(table);
        Ok(())
    }
}
