//! CSV, its relatives, and lists typed in a note.

use super::records::{NO_SEPARATOR, records};
use super::separator::{self, Trial};
use crate::layout::{marked_heading, without_bullet};
use crate::table::{Budget, MOST_CELLS, Row, Table, share, words};
use crate::{Cause, HintFault, Hints, Report, given};

/// What people type between a word and its meaning, or a category and its answer.
const TYPED_SEPARATORS: [&str; 6] = [" - ", " – ", " — ", ": ", "=", ":"];

pub fn table(text: &str, hints: &Hints, report: &mut Report) -> Result<Table, Cause> {
    // Each guess at the separator would split such a line again.
    let marks = |line: &str| line.bytes().filter(|byte| b",;|\t".contains(byte)).count();
    if text.lines().any(|line| marks(line) > MOST_CELLS) {
        return Err(Cause::MANY_CELLS);
    }
    let (declared, text) = without_declaration(text);
    let chosen = given(&hints.separator).map(named).transpose()?.or(declared);
    let separator = chosen.or_else(|| separator::guess(text)).unwrap_or(NO_SEPARATOR);
    let width = Trial::new(text, separator).width();
    let (mut table, mut budget) = (Table::default(), Budget::default());
    for (number, mut cells) in records(text, separator) {
        if cells.len() > width && width > 1 && mend(&mut cells, width, separator) {
            report.warn(format!("Row {number} has more cells than the others. Check its puzzle."));
        }
        budget.add(&mut table, Row { number, cells, group: None })?;
    }
    report.format = match separator {
        NO_SEPARATOR => "text",
        b'\t' => "tsv",
        _ => "csv",
    };
    if chosen.is_none() && separator == NO_SEPARATOR {
        return split_as_typed(table, report);
    }
    Ok(table)
}

/// Excel's `sep=;`. Its line end stays, so that rows keep their numbers.
fn without_declaration(text: &str) -> (Option<u8>, &str) {
    let (line, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    match line.trim_start_matches('"').to_ascii_lowercase().as_bytes() {
        [b's', b'e', b'p', b'=', separator, after @ ..]
            if separator.is_ascii() && !after.iter().any(u8::is_ascii_alphanumeric) =>
        {
            (Some(*separator), rest)
        }
        _ => (None, text),
    }
}

fn named(hint: &str) -> Result<u8, Cause> {
    match hint.as_bytes() {
        b"none" => Ok(NO_SEPARATOR),
        b"tab" | b"\\t" => Ok(b'\t'),
        &[one] if !b"\"\r\n".contains(&one) => Ok(one),
        _ => Err(HintFault::Separator { separator: hint.to_owned() }.into()),
    }
}

/// Takes back a cell that was typed twice, or a sentence's comma that went unquoted.
fn mend(cells: &mut Vec<String>, width: usize, separator: u8) -> bool {
    let is_tight = !separator::is_spaced(cells);
    while cells.len() > width && cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
    let before = cells.len();
    let mut extra = before - width;
    let mut is_first = true;
    cells.dedup_by(|cell, previous| {
        let is_copy = cell.trim() == previous.trim() && !cell.trim().is_empty();
        let goes_on = cell.starts_with(char::is_whitespace)
            && !cell.trim().is_empty()
            && (is_tight || !is_first);
        is_first = false;
        if extra == 0 || !(is_copy || goes_on) {
            return false;
        }
        if !is_copy {
            previous.extend([char::from(separator)].into_iter().chain(cell.chars()));
        }
        extra -= 1;
        true
    });
    cells.len() < before
}

/// Lines such as `cat - a pet` and `Pets: cat, dog, fish`.
fn split_as_typed(lines: Table, report: &mut Report) -> Result<Table, Cause> {
    let entries = lines.rows.iter().map(|row| row.cell(0));
    let entries = entries.filter(|line| marked_heading(line).is_none()).map(without_bullet);
    let entries: Vec<_> = entries.take(500).collect();
    let having = |mark: &str| share(&entries, |line| line.contains(mark));
    let Some(mark) =
        TYPED_SEPARATORS.into_iter().find(|mark| entries.len() > 1 && having(mark) >= 0.75)
    else {
        if entries.len() > 1 && share(&entries, |line| is_word_list(line)) >= 0.75 {
            report.warn(
                "The commas are read as dividing answers. If they do not, choose no separator.",
            );
            return split_at_commas(&lines);
        }
        for mark in [",", ";", "|", "\t"].into_iter().filter(|mark| having(mark) >= 0.3) {
            report.warn(format!("Each line is one answer, and {mark:?} is read as a part of it."));
        }
        return Ok(lines);
    };
    report.warn(format!("The separator is a guess: {:?}.", mark.trim()));
    let is_list = |rest: &str| rest.contains(',') && rest.split(',').all(|item| words(item) <= 3);
    let has_lists =
        share(entries.iter().filter_map(|line| line.split_once(mark)), |(_, rest)| is_list(rest))
            > 0.6;
    let (mut table, mut budget) = (Table::default(), Budget::default());
    for row in &lines.rows {
        let line = without_bullet(row.cell(0));
        let mut add = |cells: &[&str]| {
            let cells = cells.iter().map(|&cell| cell.to_owned()).collect();
            budget.add(&mut table, Row { number: row.number, cells, group: None })
        };
        match line.split_once(mark) {
            Some((name, list)) if has_lists && name.len() < 400 => {
                list.split(',').try_for_each(|item| add(&[name, item]))?;
            }
            Some((left, right)) => add(&[left, right])?,
            None => add(&[line])?,
        }
    }
    Ok(table)
}

/// As `cat, dog, red fox`, and unlike `Red, white, and blue` or `Ready, steady, go!`.
fn is_word_list(line: &str) -> bool {
    let items: Vec<_> = line.trim_end_matches(',').split(',').map(str::trim).collect();
    items.len() >= 3
        && items.iter().all(|item| words(item) <= 2 && !item.starts_with("and "))
        && !line.ends_with(['!', '?', '.'])
        && items[0].starts_with(char::is_uppercase) == items[1].starts_with(char::is_uppercase)
}

fn split_at_commas(lines: &Table) -> Result<Table, Cause> {
    let (mut table, mut budget) = (Table::default(), Budget::default());
    for row in &lines.rows {
        let line = row.cell(0);
        let is_heading = marked_heading(line).is_some();
        let line = if is_heading { line } else { without_bullet(line) };
        for item in line.split(|sign| sign == ',' && !is_heading) {
            let cells = vec![item.to_owned()];
            budget.add(&mut table, Row { number: row.number, cells, group: None })?;
        }
    }
    Ok(table)
}
