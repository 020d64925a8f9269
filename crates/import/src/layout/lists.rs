//! Tables that have several puzzles in a row.

use std::rc::Rc;

use super::{Grid, MOST_COLUMNS, UNFIT};
use crate::names::{Name, is_level, is_topic};
use crate::part::Separator;
use crate::score::contrast;
use crate::table::{MOST_ROWS, Row, commonest, distinct, has_letters, mean, share, words};
use crate::{SkipCause, Warning};

/// One more than a file may hold is enough to refuse it.
pub(super) const MOST_ANSWERS: usize = MOST_ROWS + 1;

impl Grid {
    pub(super) fn read_down(&mut self) {
        let lists = self.text_columns(0);
        if self.header.is_empty() || lists.len() < 2 {
            self.points = UNFIT;
            return;
        }
        let top = |column: &usize| self.header.get(*column).map_or("", String::as_str);
        // As `Week 2`, or `Short words` beside `Long words`.
        let is_numbered = |column: &usize| {
            top(column).contains(char::is_numeric)
                && matches!(self.name(*column), None | Some(Name::Aside))
        };
        let are_words = share(&lists, |column| self.name(*column) == Some(Name::Word)) >= 0.8;
        let is_numbered = |column: &usize| is_numbered(column) || lists.len() > 2 && are_words;
        let is_named = |column: &usize| {
            !is_numbered(column)
                && self
                    .name(*column)
                    .is_some_and(|name| !matches!(name, Name::Topic | Name::Phrase))
        };
        let has_gap = |column: &usize| {
            self.rows
                .windows(2)
                .any(|pair| pair[0].cell(*column).is_empty() && !pair[1].cell(*column).is_empty())
        };
        let is_ragged = lists.iter().any(|&column| self.column(column).count() < self.rows.len());
        let topics = share(&lists, |column| {
            is_topic(top(column)) || is_level(top(column)) || is_numbered(column)
        });
        self.points = -1.0 + 5.0 * topics.sqrt()
            - 8.0 * share(&lists, is_named)
            - 5.0 * self.contrast(lists.iter().copied())
            - 4.0 * share(&lists, |column| top(column).is_empty())
            + if is_ragged && !lists.iter().any(has_gap) { 2.5 } else { 0.0 }
            - if lists.len() == 2 { 1.5 } else { 0.0 }
            + if are_words { 9.0 } else { 0.0 };
        let named = |cell: &String| Some(Rc::from(cell.as_str())).filter(|_| !cell.is_empty());
        let tops: Vec<_> = self.header.iter().map(named).collect();
        let mut answers: Vec<_> = cells(&self.rows, 0)
            .filter(|(column, _)| *column >= MOST_COLUMNS || lists.contains(column))
            .collect();
        answers.sort_by_key(|&(column, _)| column);
        let answers = answers.into_iter().map(|(column, row)| {
            answer(row, row.cell(column), tops.get(column).cloned().flatten().or(row.group.clone()))
        });
        self.list(answers.collect());
        self.warn(Warning::ColumnsAsLists);
    }

    pub(super) fn read_across(&mut self) {
        self.take_outline();
        let others = self.text_columns(1);
        // `Pets: cat, dog` has its list in one cell.
        let is_packed = others.len() == 1;
        let mark = [',', ';', '|']
            .into_iter()
            .max_by_key(|&mark| self.column(1).filter(|cell| cell.contains(mark)).count());
        let (mut answers, rows) = (Vec::new(), std::mem::take(&mut self.rows));
        for row in &rows {
            let group: Option<Rc<str>> = Some(row.cell(0).into());
            let items = row
                .cells
                .iter()
                .skip(1)
                .flat_map(|cell| cell.split(|sign| is_packed && Some(sign) == mark));
            let items = items.map(str::trim).filter(|item| !item.is_empty());
            let room = MOST_ANSWERS - answers.len();
            answers.extend(items.take(room).map(|item| answer(row, item, group.clone())));
            if row.cells.len() == 1 {
                self.set_aside(row, SkipCause::EmptyCategory);
            }
        }
        self.rows = rows;
        self.points =
            self.across_points(&others, answers.len() as f64 / self.rows.len().max(1) as f64);
        self.list(answers);
        self.warn(Warning::RowsAsLists);
    }

    /// `size` is the number of answers in the average row.
    fn across_points(&self, others: &[usize], size: f64) -> f64 {
        let name = self.name(0);
        if size <= 1.5
            || share(self.column(0), has_letters) < 0.8
            || name.is_some_and(|name| name <= Name::Phrase)
        {
            return UNFIT;
        }
        let is_answers =
            |column: &usize| self.name(*column).is_some_and(|name| name <= Name::Phrase);
        let is_other = |column: &usize| {
            self.header.get(*column).is_some_and(|cell| !cell.is_empty()) && !is_answers(column)
        };
        let told = if name == Some(Name::Category) && others.first().is_some_and(is_answers) {
            12.0
        } else {
            0.0
        };
        let repeated = 1.0 - distinct(self.column(0));
        let is_ragged = self.rows.iter().any(|row| row.cells.len() != self.rows[0].cells.len());
        -4.5 + 0.4 * size.min(10.0) + told + 5.0 * share(self.column(0), is_topic)
            + if is_ragged { 0.5 } else { 0.0 }
            + 2.5 * contrast(cells(&self.rows, 0).map(|(column, row)| (column.min(1), row.cell(column))))
            - 16.0 * share(others, is_other).sqrt()
            - 6.0 * repeated
            - 6.0 * self.contrast(others.iter().copied())
            // Many short rows are words with their meanings.
            - (self.rows.len() as f64 / size / 5.0).min(2.0)
    }

    pub(super) fn read_cells(&mut self) {
        if !self.header.is_empty() {
            self.points = UNFIT;
            return;
        }
        self.take_outline();
        let size = mean(self.rows.iter().map(|row| row.filled().count()));
        let width = commonest(self.rows.iter().map(|row| row.cells.len()));
        let ragged = share(&self.rows, |row| Some(row.cells.len()) != width);
        let all = || cells(&self.rows, 0).map(|(column, row)| row.cell(column));
        let repeated = 1.0 - distinct(all());
        // A table has many rows under one heading, and a list of words has one.
        let headed = share(self.rows.windows(2), |pair| pair[0].group != pair[1].group);
        self.points = -3.0
            + 0.6 * size.min(14.0)
            + if size >= 3.0 { 1.5 } else { 0.0 }
            + 3.0 * ragged.min(0.5)
            + if size >= 3.0 { 2.0 * headed } else { 0.0 }
            + if self.rows.len() == 1 && size >= 4.0 { 3.0 } else { 0.0 }
            - 5.0 * self.contrast(0..self.width())
            - 5.0 * share(&self.rows, is_sentence)
            - 4.0 * repeated
            - 4.0 * share(self.column(0), is_topic)
            - 2.0 * share(all(), |cell| words(cell) > 2);
        let answers = cells(&self.rows, 0)
            .map(|(column, row)| answer(row, row.cell(column), row.group.clone()));
        self.list(answers.collect());
        self.warn(Warning::EveryCell);
    }

    /// As in an export with one mark between the cards and another between their two sides.
    pub(super) fn divide_cards(&mut self) {
        let all = || cells(&self.rows, 0).map(|(column, row)| (row, row.cell(column)));
        let sample: Vec<_> = all().take(300).map(|(_, cell)| cell).collect();
        let Some(separator) = Separator::shared_by(&sample).filter(|_| self.header.is_empty())
        else {
            self.points = UNFIT;
            return;
        };
        self.points = share(&sample, |cell| separator.cells(cell).len() > 1) * 10.0 - 10.0;
        self.rows = all().map(|(row, cell)| row.with_cells(separator.sides(cell))).collect();
    }

    /// The columns from `first` on that hold words.
    fn text_columns(&self, first: usize) -> Vec<usize> {
        (first..self.width())
            .filter(|&column| share(self.column(column), has_letters) > 0.5)
            .collect()
    }

    fn list(&mut self, answers: Vec<Row>) {
        (self.rows, self.header, self.names) = (answers, Vec::new(), Vec::new());
    }
}

fn answer(row: &Row, text: &str, group: Option<Rc<str>>) -> Row {
    Row { number: row.number, cells: vec![text.to_owned()], group }
}

/// The filled cells from column `first` on.
pub(super) fn cells(rows: &[Row], first: usize) -> impl Iterator<Item = (usize, &Row)> {
    let cells =
        rows.iter().flat_map(move |row| (first..row.cells.len()).map(move |column| (column, row)));
    cells.filter(|(column, row)| !row.cell(*column).is_empty()).take(MOST_ANSWERS)
}

/// As `Red, white, and blue` or `Ready, steady, go!`, and unlike `cat, dog, red fox`.
fn is_sentence(row: &Row) -> bool {
    let is_large = |cell: &str| cell.starts_with(char::is_uppercase);
    let rest = || row.filled().skip(1);
    rest().next().is_some()
        && (is_large(row.cell(0)) && !rest().any(is_large)
            || rest()
                .last()
                .is_some_and(|last| last.ends_with(['!', '?', '.']) && row.cells.len() < 8))
}
