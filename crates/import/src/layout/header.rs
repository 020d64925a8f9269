//! The row that names the columns, and the titles above it.

use std::collections::HashMap;

use super::marks::has_bullet;
use super::{Grid, Layout, MOST_COLUMNS, marked_heading};
use crate::names::{Name, is_topic};
use crate::report::excerpt;
use crate::table::{Row, Table, has_letters, is_in_capitals, mean, share, words};
use crate::{SkipCause, Warning};

const MOST_TITLES: usize = 15;
const SAMPLED_ROWS: usize = 200;
/// With more points than this a row is a header, and with fewer than its negative it is none.
const DECIDED: f64 = 1.5;

/// The places that the header may have in `layout`, `None` among them, each with its points.
pub fn headers(table: &Table, told: Option<bool>) -> impl Fn(Layout) -> Vec<(Option<usize>, f64)> {
    let places = places(table, told);
    move |layout| {
        // These need no more than a row at the top.
        let takes_any = matches!(layout, Layout::Columns | Layout::Lines(_));
        places.iter().copied().filter(|&(_, points)| takes_any || points > -DECIDED).collect()
    }
}

fn places(table: &Table, told: Option<bool>) -> Vec<(Option<usize>, f64)> {
    let rows = &table.rows[..table.rows.len().min(SAMPLED_ROWS)];
    if table.keys.is_some() || rows.is_empty() || told == Some(false) {
        return vec![(None, 0.0)];
    }
    let first = first_full(rows);
    let scored = (0..rows.len().min(MOST_TITLES)).map(|at| (at, points(rows, at, first)));
    let (at, points) =
        scored.rev().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or_default();
    let is_list_of_values = table.is_data && rows[0].lone().is_some();
    match told {
        Some(_) => vec![(Some(if points > -DECIDED { at } else { first }), 0.0)],
        None if is_list_of_values => vec![(None, 0.0)],
        None if points >= DECIDED => vec![(Some(at), DECIDED)],
        None if points > -DECIDED => vec![(None, 0.0), (Some(at), points)],

        None => vec![(None, 0.0), (Some(first), points.clamp(-3.5, -2.0))],
    }
}

impl Grid {
    /// Takes the header and all above it out of the rows.
    pub(super) fn take_header(&mut self, at: usize) {
        let mut taken: Vec<_> = self.rows.drain(..self.rows.len().min(at + 1)).collect();
        let Some(header) = taken.pop() else { return };
        for title in &taken {
            self.set_aside(title, SkipCause::TitleAboveHeader);
        }
        let (number, is_lone) = (header.number, header.lone().is_some());
        self.name_columns(header.cells);
        if is_lone || !self.names.iter().flatten().any(|name| name.is_sure()) {
            let text = excerpt(&self.header.join(" | "));
            self.warn(Warning::GuessedHeader { row: number, text });
        }
    }
}

/// The first row that is about as wide as the table.
fn first_full(rows: &[Row]) -> usize {
    let is_wide = |row: &Row| row.lone().is_none();
    let first = rows.iter().take(MOST_TITLES).position(is_wide);
    first.filter(|&first| share(&rows[first..], is_wide) >= 0.5).unwrap_or(0)
}

fn points(rows: &[Row], at: usize, first_full: usize) -> f64 {
    let (above, row, below) = (&rows[..at], &rows[at], &rows[at + 1..]);
    if let Some(cell) = row.lone() {
        return if names_a_list(cell, above, row, below) { DECIDED } else { -9.0 };
    }
    let cells = &row.cells[..row.cells.len().min(MOST_COLUMNS)];
    let names = Name::of_each(cells);
    let filled = row.filled().count();
    let is_top = at == first_full || above.iter().all(|title| title.filled().count() < filled);
    // Further down, only names can make a header.
    if !is_top && names.iter().flatten().count() * 2 <= filled {
        return -9.0;
    }
    let each = cells.iter().zip(names).enumerate().filter(|(_, (cell, _))| !cell.is_empty());
    let each = each.map(|(column, (cell, name))| {
        let others = below.iter().filter(|other| other.cells != row.cells);
        let column = others.map(|other| other.cell(column)).filter(|cell| has_content(cell));
        cell_points(cell, name, &column.collect::<Vec<_>>())
    });
    let narrower = share(below, |other| other.filled().count() > filled + 1);
    each.sum::<f64>() - 3.5 - 2.0 * narrower - if is_top { 0.0 } else { 3.0 }
}

fn has_content(cell: &str) -> bool {
    cell.contains(char::is_alphanumeric)
}

/// Whether the one cell of `row` is a word such as `Answers` at the top of a list.
fn names_a_list(cell: &str, above: &[Row], row: &Row, below: &[Row]) -> bool {
    let is_name = |name: Name| {
        name != Name::Correct
            && (name <= Name::Word
                || above.is_empty() && (name.is_answer() || name == Name::Language))
    };
    let is_apart = above.last().is_none_or(|last| last.number + 1 < row.number)
        || above.iter().all(|title| words(title.cell(0)) > 2);
    above.len() <= 4
        && !above.iter().any(|title| has_bullet(title.cell(0)))
        && below.iter().take(12).all(|other| other.cells != row.cells)
        && Name::of(cell).is_some_and(is_name)
        && share(below, |row| row.lone().is_some()) > 0.5
        && is_apart
        && marked_heading(cell).is_none()
}

/// How much a cell is like the name of `column`, and unlike one of its cells.
fn cell_points(cell: &str, name: Option<Name>, column: &[&str]) -> f64 {
    let is_exact = Name::of(cell).is_some();
    // A long list of words may well hold its own header once.
    let recurs =
        column.iter().filter(|other| **other == cell).count() > usize::from(column.len() > 30);
    let named = match name {
        Some(name) if name.is_sure() && is_exact => 3.5,
        // `Phrase` is a category where it comes again.
        _ if recurs => return -3.0,
        // A number can head a column of words, such as a choice.
        _ if !has_letters(cell) && has_content(cell) => {
            return if share(column, |cell| has_letters(cell)) > 0.8 { 0.0 } else { -3.0 };
        }
        Some(Name::Topic) if share(column, |cell| is_topic(cell)) >= 0.5 => return -1.0,
        Some(Name::Phrase) if share(column, |cell| is_name_or_topic(cell)) >= 0.5 => return -1.0,
        Some(Name::Topic) => 1.5,
        // A meaning may well be `a kind of word`.
        Some(_) if !is_exact && words(cell) > 1 && cell.starts_with(char::is_lowercase) => 1.0,
        Some(_) => 2.5,
        None if words(cell) > 4 => return -3.0,
        None if words(cell) > 2 => -1.0,
        None => 0.0,
    };
    named + contrast(cell, column)
}

fn is_name_or_topic(cell: &str) -> bool {
    Name::of(cell).is_some()
}

/// What makes a header in any language. It counts for less in a short column.
fn contrast(cell: &str, column: &[&str]) -> f64 {
    let most = |test: &dyn Fn(&str) -> bool| share(column, |cell| test(cell)) >= 0.98;
    let mut counts = HashMap::new();
    column.iter().for_each(|cell| *counts.entry(cell).or_insert(0) += 1);
    let starts_large = |cell: &str| cell.starts_with(char::is_uppercase);
    let script = |cell: &str| cell.chars().find_map(crate::language::Script::of);
    let points = if !has_letters(cell) {
        0.0
    } else if most(&|other| !has_letters(other)) {
        return 5.0;
    } else if most(&|other| is_in_capitals(other) != is_in_capitals(cell)) {
        3.0
    } else if counts.values().all(|&count| count > 1) && counts.len() > 1 && !is_topic(cell) {
        return if counts.len() * 4 <= column.len() { 5.0 } else { 4.0 };
    } else if most(&|other| script(other) != script(cell))
        || most(&|other| other.ends_with('?')) && !cell.ends_with('?')
    {
        4.0
    } else if most(&|other| starts_large(other) != starts_large(cell)) {
        2.0
    } else if words(cell) == 1 && most(&|other| words(other) > 2) {
        3.5
    } else if words(cell) == 1 && mean(column.iter().map(|other| words(other))) >= 4.0 {
        1.5
    } else {
        0.0
    };
    points * (column.len() as f64 / 5.0).min(1.0)
}
