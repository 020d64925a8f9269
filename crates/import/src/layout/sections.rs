//! Headings that nothing marks but their place or their capitals.

use super::marks::item_number;
use super::outline::{Kind, first, is_rule};
use super::{Grid, UNFIT};
use crate::SkipCause;
use crate::names::{Name, is_level, is_topic};
use crate::table::{Row, distinct, has_letters, is_in_capitals, share, words};

impl Grid {
    pub(super) fn take_sections(&mut self) {
        let mut kinds = self.kinds();
        let is_marked = kinds.iter().filter(|kind| matches!(kind, Kind::Heading(_))).count() > 1;
        let is_table = share(&self.rows, |row| row.lone().is_none()) >= 0.5;
        let mut heads = heads(&self.rows, is_table);
        let is_numbered = |at: usize| item_number(first(&self.rows[at])).is_some();
        heads.retain(|&at| {
            !(matches!(kinds[at], Kind::Other(SkipCause::IndexLetter))
                || is_numbered(at) && is_numbered(at + 1))
        });
        if heads.len() < 2 || is_marked || self.names.contains(&Some(Name::Category)) {
            self.points = UNFIT;
            return;
        }
        self.points = points(&self.rows, &heads, is_table);
        for at in heads {
            kinds[at] = Kind::Heading(first(&self.rows[at]).into());
        }
        self.take_kinds(kinds);
    }
}

/// Whether an empty line or a rule comes before the row.
pub(super) fn opens(rows: &[Row], at: usize) -> bool {
    at == 0 || rows[at - 1].number + 1 < rows[at].number || is_rule(&rows[at - 1])
}

/// The places of the rows that would be headings, by the first rule that finds several.
fn heads(rows: &[Row], is_table: bool) -> Vec<usize> {
    let is_short =
        |at: usize| rows[at].lone().is_some_and(|line| has_letters(line) && words(line) <= 6);
    let find = |is_head: &dyn Fn(usize) -> bool| {
        let heads: Vec<_> =
            (0..rows.len().saturating_sub(1)).filter(|&at| is_short(at) && is_head(at)).collect();
        Some(heads)
            .filter(|heads| heads.len() > 1 && heads[0] <= 2 && heads.len() * 2 <= rows.len())
    };
    let is_loud = |at: usize| is_in_capitals(first(&rows[at]));
    let is_topic = |at: usize| is_topic(first(&rows[at]));
    let starts_run = |at: usize| at + 1 < rows.len() && opens(rows, at) && !opens(rows, at + 1);
    let found = if is_table {
        find(&|at| rows[at + 1].lone().is_none())
    } else {
        find(&|at| opens(rows, at) && starts_run(at + 1))
            .or_else(|| find(&starts_run))
            .or_else(|| find(&|at| is_loud(at) && !is_loud(at + 1)))
            .or_else(|| find(&|at| !is_loud(at) && is_loud(at + 1)))
            .or_else(|| find(&is_topic).filter(|heads| heads[0] == 0))
    };
    found.unwrap_or_default()
}

fn points(rows: &[Row], heads: &[usize], is_table: bool) -> f64 {
    let ends = heads[1..].iter().copied().chain([rows.len()]);
    let sections: Vec<_> =
        heads.iter().zip(ends).map(|(&at, end)| (at, &rows[at + 1..end])).collect();
    let large = |line: &str| line.starts_with(char::is_uppercase);
    let stands_out = |&(at, entries): &(usize, &[Row])| {
        let head = first(&rows[at]);
        let most = |test: &dyn Fn(&str) -> bool| share(entries, |row| test(first(row))) >= 0.8;
        let is_numbered = |line: &str| line.contains(char::is_numeric);
        (is_topic(head) || is_level(head)) && opens(rows, at)
            || opens(rows, at) && (is_table || opens(rows, at + 1))
            || most(&|line| is_in_capitals(line) != is_in_capitals(head))
            || large(head) && most(&|line| !large(line))
            || is_numbered(head) && most(&|line| !is_numbered(line))
    };
    let initial = |row: &Row| first(row).chars().next().map(|one| one.to_ascii_lowercase());
    let is_sorted_in = |&(at, entries): &(usize, &[Row])| {
        entries.first().is_some_and(|entry| initial(entry) == initial(&rows[at]))
    };
    let size = (rows.len() - heads.len()) as f64 / heads.len() as f64;
    let topics = share(heads, |&at| is_topic(first(&rows[at])));
    -1.0 + 3.0 * share(&sections, stands_out) + 3.0 * topics
        - 4.0 * share(&sections, is_sorted_in)
        - 4.0 * (1.0 - distinct(heads.iter().map(|&at| first(&rows[at]))))
        - 1.0 * share(heads, |&at| !large(first(&rows[at])))
        - 1.0 * share(heads, |&at| !opens(rows, at))
        - if size < 1.8 { 3.0 } else { 0.0 }
}
