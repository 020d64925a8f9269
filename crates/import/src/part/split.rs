//! Divides a part into cells at one separator.

use std::collections::BTreeMap;

use super::records::{NO_SEPARATOR, as_typed, records};
use super::separator::dashes;
use super::{Part, Separator};
use crate::Cause;
use crate::language::Script;
use crate::layout::{marked_heading, without_bullet};
use crate::names::Name;
use crate::table::{Budget, MOST_CELLS, Row, Table, has_letters, is_in_capitals, words};

const SAMPLED_ROWS: usize = 500;

/// What becomes of the cells of a row that has more than the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Overflow {
    /// Each is an answer of its own.
    Kept,
    /// They were one cell, with the separator in its text.
    Joined,
}

pub struct Divided {
    pub table: Table,
    /// The numbers of the rows whose cells were joined.
    pub joined: Vec<usize>,
}

impl Part {
    pub fn divided(&self, separator: &Separator, overflow: Overflow) -> Result<Divided, Cause> {
        let marks = |line: &str| line.bytes().filter(|byte| b",;|\t".contains(byte)).count();
        if self.lines().any(|line| line.len() > MOST_CELLS && marks(line) > MOST_CELLS) {
            return Err(Cause::MANY_CELLS);
        }
        let width = usual_width(self.rows(separator, overflow), separator);
        let (mut table, mut budget) = (self.table.with_rows(Vec::new()), Budget::default());
        let mut joined = Vec::new();
        for mut row in self.rows(separator, overflow) {
            let is_wide = overflow == Overflow::Joined && width > 1 && row.cells.len() > width;
            if is_wide && separator.is_tabular() && mend(&mut row.cells, width, separator) {
                joined.push(row.number);
            } else if is_wide && !separator.is_tabular() && *separator != Separator::None {
                let rest = row.cells.split_off(width - 1).join(&separator.mark());
                row.cells.push(rest);
            }
            budget.add(&mut table, row)?;
        }
        Ok(Divided { table, joined })
    }

    /// With their cells untrimmed.
    fn rows<'a>(
        &'a self,
        separator: &'a Separator,
        overflow: Overflow,
    ) -> impl Iterator<Item = Row> + 'a {
        let byte = match separator {
            Separator::Byte(byte) if separator.is_tabular() || *byte == b' ' => *byte,
            _ => NO_SEPARATOR,
        };
        let typed = self.text.iter().flat_map(move |text| records(text, byte));
        let typed = typed.map(|(number, cells)| Row {
            number: number + self.lines_before,
            cells,
            group: None,
        });
        let is_divided = self.text.is_some() && byte != NO_SEPARATOR;
        typed.chain(self.table.rows.iter().cloned()).map(move |row| match row.lone() {
            Some(line) if !is_divided && *separator != Separator::None => {
                row.with_cells(separator.of_line(line.trim(), overflow))
            }
            _ => row,
        })
    }
}

impl Separator {
    /// A heading stays whole, and a bullet is no cell.
    fn of_line(&self, line: &str, overflow: Overflow) -> Vec<String> {
        if marked_heading(line).is_some() {
            return vec![line.to_owned()];
        }
        let entry = without_bullet(line);
        let mut cells = match self {
            Separator::Space if overflow == Overflow::Joined => {
                let at = boundary(entry).or(entry.find(char::is_whitespace));
                let (left, right) = entry.split_at(at.unwrap_or(entry.len()));
                vec![left.to_owned(), right.to_owned()]
            }
            // Whoever types `cat - a pet` sometimes leaves out the spaces.
            Separator::Dash
                if dashes(entry).next().is_none()
                    && let Some((word, meaning)) = entry.split_once('-')
                    && words(word) == 1
                    && words(meaning) > 2 =>
            {
                vec![word.to_owned(), meaning.to_owned()]
            }
            _ => self.cells(entry),
        };
        if let Some(first) = cells.first_mut() {
            first.insert_str(0, &line[..line.len() - entry.len()]);
        }
        cells
    }

    pub fn cells(&self, line: &str) -> Vec<String> {
        fn owned<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<String> {
            cells.take(MOST_CELLS + 1).map(str::to_owned).collect()
        }
        let is_filled = |cell: &&str| !cell.trim().is_empty();
        match self {
            Separator::None => vec![line.to_owned()],
            // The question keeps its mark.
            Separator::Byte(b'?') => owned(line.split_inclusive('?')),
            Separator::Byte(byte) => as_typed(line, *byte),
            Separator::Text(mark) => owned(line.split(mark.as_str())),
            Separator::Gap => owned(line.split("  ").filter(is_filled)),
            Separator::Space => owned(line.split_whitespace()),
            Separator::Brackets => {
                let Some((before, rest)) = line.split_once(['(', '[']) else {
                    return vec![line.to_owned()];
                };
                let (inside, after) = rest.split_once([')', ']']).unwrap_or((rest, ""));
                let after = after.trim_start_matches(|sign| " :-–—=".contains(sign));
                owned([before, inside, after].into_iter())
            }
            Separator::Dash => {
                let mut from = 0;
                let cuts = dashes(line).chain([(line.len(), line.len())]);
                owned(cuts.map(|(start, end)| &line[std::mem::replace(&mut from, end)..start]))
            }
        }
    }

    /// What comes before the first separator, and all that comes after.
    pub fn sides(&self, card: &str) -> Vec<String> {
        let mut cells = self.cells(card);
        let back = cells.split_off(cells.len().min(1)).join(&self.mark());
        cells.iter().chain([&back]).map(|side| side.trim().to_owned()).collect()
    }

    /// What stands for it when cells are joined again.
    fn mark(&self) -> String {
        match self {
            Separator::Dash => "-".to_owned(),
            Separator::Byte(b'?') => String::new(),
            Separator::Byte(byte) => char::from(*byte).to_string(),
            Separator::Text(mark) => mark.clone(),
            _ => " ".to_owned(),
        }
    }
}

/// Where a line's words change in kind: to or from a number, out of capitals, or to another script.
pub(super) fn boundary(line: &str) -> Option<usize> {
    let mut words = line.split_whitespace();
    let first = words.next()?;
    let script = |word: &str| word.chars().find(|symbol| symbol.is_alphabetic()).map(Script::of);
    let is_loud = |word: &str| is_in_capitals(word) && word.chars().count() > 1;
    let is_number = |word: &str| !has_letters(word) && word.contains(char::is_numeric);
    let end = |word: &str| word.as_ptr().addr() + word.len() - line.as_ptr().addr();
    let differs = |word: &&str| match script(word) {
        None => is_number(word) && has_letters(first) && !has_letters(&line[end(word)..]),
        written => written != script(first) || is_loud(first) && !is_in_capitals(word),
    };
    let is_shouted = |word: &&str| !is_loud(first) && is_loud(word) && end(word) == line.len();
    let other = words.take(SAMPLED_ROWS).find(|word| differs(word) || is_shouted(word))?;
    Some(end(other) - other.len())
}

/// The header's width, or the commonest. Where the separator also comes in sentences, the smallest
/// that is usual.
fn usual_width(rows: impl Iterator<Item = Row>, separator: &Separator) -> usize {
    let mut counts = BTreeMap::new();
    for row in rows.take(SAMPLED_ROWS).filter(|row| row.cells.len() > 1) {
        if counts.is_empty() && is_header(&row.cells) {
            return row.cells.len();
        }
        *counts.entry(row.cells.len()).or_insert(0) += 1;
    }
    let total: usize = counts.values().sum();
    let is_in_sentences = !matches!(separator, Separator::Byte(b';' | b'|' | b'\t'));
    let smallest = counts.iter().find(|&(_, count)| is_in_sentences && count * 5 > total);
    let commonest = counts.iter().rev().max_by_key(|&(_, count)| count);
    smallest.or(commonest).map_or(1, |(&width, _)| width)
}

fn is_header(cells: &[String]) -> bool {
    let names: Vec<_> = cells.iter().take(50).filter_map(|cell| Name::of(cell)).collect();
    names.len() >= 2 && names.iter().any(|name| name.is_sure())
}

/// Takes back a cell that was typed twice, or a sentence's comma that went unquoted.
fn mend(cells: &mut Vec<String>, width: usize, separator: &Separator) -> bool {
    while cells.len() > width && cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
    let is_spaced = |cell: &str| cell.starts_with(char::is_whitespace) && !cell.trim().is_empty();
    // Where every separator has a space after it, only the last cell can be known to go on.
    let first_joined = if cells[1..].iter().all(|cell| is_spaced(cell)) { width } else { 1 };
    let (before, mark) = (cells.len(), separator.mark());
    let (mut extra, mut at) = (before - width, 0);
    cells.dedup_by(|cell, previous| {
        at += 1;
        let is_copy = cell.trim() == previous.trim() && has_letters(cell);
        if extra == 0 || !(is_copy || is_spaced(cell) && at >= first_joined) {
            return false;
        }
        if !is_copy {
            previous.extend([mark.as_str(), cell]);
        }
        extra -= 1;
        true
    });
    cells.len() < before
}
