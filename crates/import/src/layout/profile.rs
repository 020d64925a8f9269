//! What a column's cells are like.

use std::collections::HashSet;

use super::MOST_LISTED_COLUMNS;
use crate::names::{Name, is_difficulty, is_topic};
use crate::report::excerpt;
use crate::table::{Row, has_letters, is_in_capitals, mean, share, words};

const SAMPLED_ROWS: usize = 1000;

/// Its fractions are parts of the filled cells.
pub struct Profile {
    pub index: usize,
    pub header: Option<String>,
    pub name: Option<Name>,
    pub sample: String,
    /// Words, rather than numbers, codes, links or grades.
    pub is_text: bool,
    /// As a part of all rows.
    pub filled: f64,
    pub distinct: f64,
    pub is_constant: bool,
    pub capitals: f64,
    pub questions: f64,
    pub topics: f64,
    /// In the average cell.
    pub words: f64,
}

impl Profile {
    pub fn all(rows: &[Row], names: &[String]) -> Vec<Profile> {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(names.len());
        (0..width.min(MOST_LISTED_COLUMNS))
            .map(|index| Profile::of(rows, index, names.get(index)))
            .collect()
    }

    fn of(rows: &[Row], index: usize, header: Option<&String>) -> Profile {
        let all = || rows.iter().map(|row| row.cell(index));
        let cells: Vec<_> = all().filter(|cell| !cell.is_empty()).take(SAMPLED_ROWS).collect();
        let part = |test: fn(&str) -> bool| share(cells.iter().copied(), test);
        let header = header.filter(|header| !header.is_empty());
        Profile {
            index,
            header: header.map(|header| excerpt(header)),
            name: header.and_then(|header| Name::within(header)),
            sample: excerpt(cells.first().unwrap_or(&"")),
            is_text: part(|cell| has_letters(cell) && !is_code(cell) && !is_difficulty(cell)) > 0.3,
            filled: share(all(), |cell| !cell.is_empty()),
            distinct: cells.iter().collect::<HashSet<_>>().len() as f64 / cells.len().max(1) as f64,
            is_constant: cells.len() > 1 && cells.iter().all(|cell| *cell == cells[0]),
            capitals: part(is_in_capitals),
            questions: part(|cell| cell.ends_with('?') || cell.contains("__")),
            topics: part(is_topic),
            words: mean(cells.iter().map(|cell| words(cell))),
        }
    }

    pub fn is_like_categories(&self) -> bool {
        self.distinct <= 0.75 || self.topics >= 0.5
    }

    pub fn title(&self) -> String {
        let number = self.index + 1;
        format!("column {number} ({})", self.header.as_ref().unwrap_or(&self.sample))
    }
}

fn is_code(cell: &str) -> bool {
    let digits = cell.matches(char::is_numeric).count();
    let is_file = [".png", ".jpg", ".mp3"].iter().any(|ending| cell.ends_with(ending));
    !cell.contains(' ')
        && (digits * 2 >= cell.matches(char::is_alphabetic).count()
            || cell.contains("://")
            || is_file)
}
