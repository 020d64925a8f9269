//! The row that names the columns, and the titles above it.

use std::collections::HashMap;

use super::{Layout, MOST_LISTED_COLUMNS};
use crate::names::{Name, is_topic};
use crate::report::excerpt;
use crate::table::{Row, has_letters, is_in_capitals, share, words};

const MOST_TITLES: usize = 12;
const SAMPLED_ROWS: usize = 2000;

impl Layout<'_> {
    /// Takes the header and all above it out of `rows`.
    pub(super) fn take_header(
        &mut self,
        rows: &mut Vec<Row>,
        is_data: bool,
    ) -> Option<Vec<String>> {
        let sample = &rows[..rows.len().min(SAMPLED_ROWS)];
        let first = first_full(sample);
        let named = (0..sample.len().min(MOST_TITLES)).find(|&at| is_named(sample, at, first));
        let at = match (self.hints.header, named) {
            (Some(false), _) => return None,
            (Some(true), _) => named.unwrap_or(first),
            (None, _) if is_data && sample[0].lone().is_some() => return None,
            (None, Some(at)) if sample[at].lone().is_none() => at,
            (None, _) => {
                let at = named.or_else(|| stands_out(&sample[first..]).then_some(first))?;
                let (number, text) = (sample[at].number, excerpt(&sample[at].cells.join(" | ")));
                self.warn(format!("Row {number} ({text}) is taken for a header."));
                at
            }
        };
        rows.drain(..at).for_each(|row| self.skip(&row, "a title above the header"));
        Some(rows.remove(0).cells)
    }
}

/// The first row that is about as wide as the table.
fn first_full(rows: &[Row]) -> usize {
    let is_wide = |row: &Row| row.lone().is_none();
    let first = rows.iter().take(MOST_TITLES).position(is_wide);
    first.filter(|&first| share(&rows[first..], is_wide) >= 0.5).unwrap_or(0)
}

fn is_named(rows: &[Row], at: usize, first_full: usize) -> bool {
    let (above, row, below) = (&rows[..at], &rows[at], &rows[at + 1..]);
    // `Phrase` is a category where it comes again.
    let recurs = |column: usize| {
        below.iter().any(|other| other.cell(column) == row.cell(column) && other.cells != row.cells)
    };
    let names = |of: fn(&str) -> Option<Name>| -> Vec<Name> {
        let columns = 0..row.cells.len().min(MOST_LISTED_COLUMNS);
        let named = columns.filter_map(|column| Some((column, of(row.cell(column))?)));
        let is_header = |&(column, name): &(usize, Name)| {
            name.is_sure() || (name != Name::Topic && !recurs(column))
        };
        named.filter(is_header).map(|(_, name)| name).collect()
    };
    let (exact, loose) = (names(Name::of), names(Name::within));
    let is_sure = exact.iter().any(|name| name.is_sure());
    if row.lone().is_some() {
        let is_list = share(below, |row| row.lone().is_some()) > 0.5;
        let is_apart = above.last().is_none_or(|last| last.number + 1 < row.number)
            || above.iter().all(|title| words(title.cell(0)) > 2);
        let is_heading = row.lone().and_then(super::marked_heading).is_some();
        let is_answer =
            exact.iter().any(|&name| name <= Name::Word || (at == 0 && name.is_answer()));
        return is_list && is_answer && is_apart && at <= 4 && !is_heading;
    }
    let filled = row.filled().count();
    let is_short = row.filled().all(|cell| words(cell) <= 4);
    let is_top = at == first_full || above.iter().all(|title| title.filled().count() < filled);
    let is_wide = share(below, |other| other.filled().count() > filled + 1) < 0.5;
    let is_unmistakable = is_sure && exact.len() >= 2 && exact.len() * 2 > filled;
    is_unmistakable && (is_top || at <= 6)
        || is_top && is_wide && (loose.len() >= 2 || is_sure && is_short)
}

/// Whether the first row is unlike the rest, as a header is in any language.
fn stands_out(rows: &[Row]) -> bool {
    let [top, rest @ ..] = rows else { return false };
    let differs = |column: usize| {
        let cell = top.cell(column);
        let below = || rest.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let mut counts = HashMap::new();
        below().for_each(|cell| *counts.entry(cell).or_insert(0) += 1);
        let tops_numbers = has_letters(cell) && share(below(), |cell| !has_letters(cell)) > 0.9;
        let tops_capitals = cell.contains(char::is_lowercase)
            && below().count() >= 4
            && below().all(is_in_capitals);
        let tops_categories = counts.len() > 1
            && has_letters(cell)
            && !counts.contains_key(cell)
            && !is_topic(cell)
            && counts.values().all(|&count| count > 1);
        tops_numbers || tops_capitals || tops_categories
    };
    top.lone().is_none()
        && top.filled().all(|cell| words(cell) <= 2 && cell.parse::<f64>().is_err())
        && (0..top.cells.len().min(MOST_LISTED_COLUMNS)).any(differs)
}
