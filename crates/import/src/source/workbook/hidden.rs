//! Leaves out what a workbook hides, and says so.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use crate::Warning;
use crate::warning::LeftOut;

/// Rows and columns count from 0. Rows that a filter hides are among them.
#[derive(Default)]
pub struct Hidden {
    pub sheet: bool,
    pub rows: Vec<Range<usize>>,
    pub columns: Vec<Range<usize>>,
}

impl Hidden {
    /// Gives the warnings. A column is emptied, so that the others keep their letters.
    pub fn leave_out(self, rows: &mut BTreeMap<usize, Vec<String>>, sheet: &str) -> Vec<Warning> {
        let (hidden_rows, hidden_columns) = (merged(self.rows), merged(self.columns));
        let lost_rows: Vec<_> = rows.extract_if(.., |&row, _| holds(&hidden_rows, row)).collect();
        let mut lost_columns = BTreeSet::new();
        for (column, cell) in rows.values_mut().flat_map(|cells| cells.iter_mut().enumerate()) {
            if holds(&hidden_columns, column) && !std::mem::take(cell).is_empty() {
                lost_columns.insert(column);
            }
        }
        let rows = LeftOut::of(lost_rows.iter().map(|(row, _)| (row + 1).to_string()));
        let columns = LeftOut::of(lost_columns.into_iter().map(letters));
        let rows = rows.map(|hidden| Warning::HiddenRows { sheet: sheet.to_owned(), hidden });
        let columns =
            columns.map(|hidden| Warning::HiddenColumns { sheet: sheet.to_owned(), hidden });
        rows.into_iter().chain(columns).collect()
    }
}

pub fn of_sheets(names: &[Rc<str>], is_all: bool) -> Option<Warning> {
    let hidden = LeftOut::of(names.iter().map(|name| name.to_string()))?;
    Some(Warning::HiddenSheets { is_all, hidden })
}

fn letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// In order, and with none overlapping.
fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.retain(|range| !range.is_empty());
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, last| {
        let is_joined = next.start <= last.end;
        if is_joined {
            last.end = last.end.max(next.end);
        }
        is_joined
    });
    ranges
}

fn holds(ranges: &[Range<usize>], index: usize) -> bool {
    let place = ranges.partition_point(|range| range.end <= index);
    ranges.get(place).is_some_and(|range| range.contains(&index))
}
