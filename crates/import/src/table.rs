//! The form that every format is brought into.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use crate::Cause;

pub const MOST_ROWS: usize = 200_000;
pub const MOST_CELLS: usize = 2_000_000;

#[derive(Default)]
pub struct Table {
    pub sheet: Option<Rc<str>>,
    /// A header that is certain, and no row of the file.
    pub keys: Option<Vec<String>>,
    /// Its rows are all entries: none is a title or a heading.
    pub is_data: bool,
    /// The file says that its cells are HTML.
    pub is_html: bool,
    /// None is empty.
    pub rows: Vec<Row>,
}

#[derive(Clone, Default)]
pub struct Row {
    /// From 1, as an editor shows it.
    pub number: usize,
    /// Trimmed, and the last is not empty.
    pub cells: Vec<String>,
    /// The sheet, key or heading that it stands under.
    pub group: Option<Rc<str>>,
}

impl Table {
    pub fn with_rows(&self, rows: Vec<Row>) -> Table {
        Table { sheet: self.sheet.clone(), keys: self.keys.clone(), rows, ..*self }
    }
}

impl Row {
    pub fn with_cells(&self, cells: Vec<String>) -> Row {
        Row { number: self.number, cells, group: self.group.clone() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Its cell, if it has just one.
    pub fn lone(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().nth(1).is_none())
    }
}

/// Counts all that a file's tables hold, so that reading stops as soon as a limit is passed.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
}

impl Budget {
    pub fn spend(&mut self, cells: usize) -> Result<(), Cause> {
        self.cells = self.cells.saturating_add(cells);
        if self.cells > MOST_CELLS { Err(Cause::MANY_CELLS) } else { Ok(()) }
    }

    /// Adds the row to `table`, unless it is empty.
    pub fn add(&mut self, table: &mut Table, mut row: Row) -> Result<(), Cause> {
        for cell in row.cells.iter_mut().filter(|cell| trimmed(cell).len() < cell.len()) {
            *cell = trimmed(cell).to_owned();
        }
        let Some(last) = row.cells.iter().rposition(|cell| !cell.is_empty()) else { return Ok(()) };
        row.cells.truncate(last + 1);
        row.cells.shrink_to_fit();
        self.spend(row.cells.len())?;
        self.rows += 1;
        table.rows.push(row);
        if self.rows > MOST_ROWS { Err(Cause::MANY_ROWS) } else { Ok(()) }
    }
}

fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|symbol: char| symbol.is_whitespace() || "\u{FEFF}\u{200B}".contains(symbol))
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn is_in_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

/// Whether it has signs that only the phonetic alphabet uses.
pub fn is_phonetic(text: &str) -> bool {
    text.contains(['ˈ', 'ˌ', 'ː', 'ɪ', 'ʊ', 'ʌ', 'ɒ', 'ɑ', 'ʃ', 'ɜ', 'ɔ', 'ʒ', 'ɹ'])
}

pub fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// As many of several hints as a clue has room for, and always the first.
pub fn one_clue<T: AsRef<str>>(hints: impl IntoIterator<Item = T>) -> String {
    let mut clue = String::new();
    for hint in hints {
        let hint = hint.as_ref();
        if clue.is_empty() {
            clue.push_str(hint);
        } else if clue.len() + hint.len() + 2 <= parlour_rules::wheel::Puzzle::LONGEST_CLUE {
            clue.extend(["; ", hint]);
        } else {
            break;
        }
    }
    clue
}

/// The commonest of `items`, and the smallest of those that tie.
pub fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(item, _)| item)
}

/// The part of `items` that is no repeat, from 0 to 1.
pub fn distinct<'a>(items: impl Iterator<Item = &'a str>) -> f64 {
    let mut seen = HashSet::new();
    mean(items.map(|item| usize::from(seen.insert(item))))
}

pub fn average(values: impl IntoIterator<Item = f64>) -> f64 {
    let sums = |(sum, count), value| (sum + value, count + 1.0);
    let (sum, count): (f64, f64) = values.into_iter().fold((0.0, 0.0), sums);
    sum / count.max(1.0)
}

/// The part of `items` that passes `test`, from 0 to 1.
pub fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f64 {
    mean(items.into_iter().map(|item| usize::from(test(item))))
}

pub fn mean(values: impl Iterator<Item = usize>) -> f64 {
    let (sum, count) = values.fold((0, 0), |(sum, count), value| (sum + value, count + 1));
    sum as f64 / count.max(1) as f64
}
