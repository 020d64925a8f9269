//! Leaves out what a workbook hides, and says so.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

const MOST_NAMED: usize = 5;

/// Rows and columns count from 0. Rows that a filter hides are among them.
#[derive(Default)]
pub struct Hidden {
    pub sheet: bool,
    pub rows: Vec<Range<usize>>,
    pub columns: Vec<Range<usize>>,
}

impl Hidden {
    /// Gives the warnings. A column is emptied, so that the others keep their letters.
    pub fn leave_out(self, rows: &mut BTreeMap<usize, Vec<String>>, sheet: &str) -> Vec<String> {
        let (hidden_rows, hidden_columns) = (merged(self.rows), merged(self.columns));
        let lost_rows: Vec<_> = rows.extract_if(.., |&row, _| holds(&hidden_rows, row)).collect();
        let mut lost_columns = BTreeSet::new();
        for (column, cell) in rows.values_mut().flat_map(|cells| cells.iter_mut().enumerate()) {
            if holds(&hidden_columns, column) && !std::mem::take(cell).is_empty() {
                lost_columns.insert(column);
            }
        }
        let place = format!(" of the sheet {sheet:?}");
        let rows = warning("row", &place, lost_rows.iter().map(|(row, _)| (row + 1).to_string()));
        rows.into_iter()
            .chain(warning("column", &place, lost_columns.into_iter().map(letters)))
            .collect()
    }
}

pub fn of_sheets(names: &[Rc<str>], is_nothing_left: bool) -> Option<String> {
    let warning = warning("sheet", "", names.iter().map(|name| format!("{name:?}")))?;
    let advice = " Every sheet with content is hidden: unhide one to have it read.";
    Some(warning + if is_nothing_left { advice } else { "" })
}

fn warning(
    kind: &str,
    place: &str,
    names: impl ExactSizeIterator<Item = String>,
) -> Option<String> {
    let count = names.len();
    let named = names.take(MOST_NAMED).collect::<Vec<_>>().join(", ");
    let more = if count > MOST_NAMED {
        format!(" and {} more", count - MOST_NAMED)
    } else {
        String::new()
    };
    match count {
        0 => None,
        1 => Some(format!("1 hidden {kind}{place} is left out: {named}.")),
        _ => Some(format!("{count} hidden {kind}s{place} are left out: {named}{more}.")),
    }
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
