//! Which character divides a text's columns, if any does.

use std::collections::{BTreeMap, HashSet};

use super::records::records;
use crate::layout::marked_heading;
use crate::names::{Name, is_topic};
use crate::table::{has_letters, share, words};

const SAMPLED_ROWS: usize = 500;
const MOST_TITLES: usize = 8;

/// The start of a text, split by one candidate.
pub struct Trial {
    separator: u8,
    rows: Vec<Vec<String>>,
}

pub fn guess(text: &str) -> Option<u8> {
    if text
        .lines()
        .next()
        .is_some_and(|top| crate::export::is_header(&Vec::from_iter(top.split(','))))
    {
        return Some(b',');
    }
    let trials = b",|;\t".map(|separator| Trial::new(text, separator));
    let scored = trials.iter().filter_map(|trial| Some((trial.score()?, trial.separator)));
    scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, separator)| separator)
}

impl Trial {
    pub fn new(text: &str, separator: u8) -> Trial {
        let start = &text[..text.floor_char_boundary(1 << 18)];
        let is_entry = |cells: &Vec<String>| match cells.as_slice() {
            [cell] => !cell.trim().is_empty() && marked_heading(cell.trim()).is_none(),
            _ => true,
        };
        let rows = records(start, separator).map(|(_, cells)| cells).filter(is_entry);
        let mut trial = Trial { separator, rows: rows.take(SAMPLED_ROWS).collect() };
        let titles = trial.rows.iter().take_while(|row| row.len() == 1).count();
        if titles <= MOST_TITLES && trial.split().count() > 1 {
            trial.rows.drain(..titles);
        }
        trial
    }

    fn split(&self) -> impl Iterator<Item = &Vec<String>> {
        self.rows.iter().filter(|row| row.len() > 1)
    }

    /// The commonest number of cells in a row that has several.
    pub fn width(&self) -> usize {
        let mut counts = BTreeMap::new();
        self.split().for_each(|row| *counts.entry(row.len()).or_insert(0) += 1);
        counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(1, |(width, _)| width)
    }

    fn score(&self) -> Option<f64> {
        let width = self.width();
        let regular = share(&self.rows, |row| row.len() == width);
        let split = share(&self.rows, |row| row.len() > 1);
        let is_likely = match self.separator {
            b'\t' => split >= 0.3,
            b'|' => split >= 0.5,
            _ => split >= 0.6 && (!self.is_spaced() || self.has_columns()),
        };
        let has_header = self.rows.iter().take(MOST_TITLES).any(|row| is_header(row));
        let bonus = f64::from(has_header) + if self.separator == b',' { 0.0 } else { 0.3 };
        (is_likely || has_header).then_some(regular + split + bonus)
    }

    /// As in a sentence.
    fn is_spaced(&self) -> bool {
        share(self.split(), |row| is_spaced(row)) > 0.6
    }

    /// Whether the parts are unlike those of sentences: numbers, categories, or words with their meanings.
    fn has_columns(&self) -> bool {
        let is_column = |cells: Vec<&str>| {
            let distinct = cells.iter().collect::<HashSet<_>>().len();
            distinct * 3 <= cells.len() * 2
                || share(&cells, |cell| is_topic(cell) || !has_letters(cell)) >= 0.5
        };
        let first = self.split().map(|row| row[0].trim()).collect();
        let last = self
            .split()
            .filter_map(|row| row.iter().map(|cell| cell.trim()).rfind(|cell| !cell.is_empty()))
            .collect();
        let is_glossary = share(&self.rows, |row| row.len() > 1 && words(&row[0]) == 1) > 0.9
            && share(self.split(), |row| words(&row[1]) >= 3) > 0.5;
        let is_word_list = self.rows.len() == 1 && self.width() >= 4;
        let is_regular = self.separator != b',' && share(&self.rows, |row| row.len() > 1) > 0.9;
        is_column(first) || is_column(last) || is_glossary || is_word_list || is_regular
    }
}

/// Whether a space follows each separator, but for one that ends the line.
pub fn is_spaced(row: &[String]) -> bool {
    let last = row.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0);
    last > 0 && row[1..=last].iter().all(|cell| cell.starts_with(char::is_whitespace))
}

fn is_header(row: &[String]) -> bool {
    let names: Vec<_> = row.iter().take(50).filter_map(|cell| Name::of(cell)).collect();
    names.len() >= 2 && names.iter().any(|name| name.is_sure())
}
