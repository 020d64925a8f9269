//! Applies a reading to the whole of its part, and tells what was guessed.

use std::rc::Rc;

use parlour_rules::wheel::Puzzle;

use crate::export::{self, unguarded};
use crate::layout::{Aside, Grid, Layout, MOST_COLUMNS};
use crate::names::Name;
use crate::part::{Part, Separator};
use crate::reading::Reading;
use crate::report::{Column, Entry, Found, excerpt};
use crate::score::Profile;
use crate::table::{Row, Table, commonest};
use crate::warning::{GuessedColumn, Remark};
use crate::{Cause, Options, Report, Role, SkipCause, SkipKind, Warning};

/// A heading is copied to every row under it, so no more is kept than it takes to be refused.
const LONGEST_HEADING: usize = 400;

/// Collects the entries of a file's parts.
pub struct Entries<'a> {
    pub options: &'a Options,
    pub report: &'a mut Report,
    pub entries: Vec<Entry>,
    /// The language that an export of Parlour's own names.
    pub language: Option<String>,
    sheet: Option<Rc<str>>,
}

impl<'a> Entries<'a> {
    pub fn new(options: &'a Options, report: &'a mut Report) -> Entries<'a> {
        Entries { options, report, entries: Vec::new(), language: None, sheet: None }
    }

    /// Lists all of a part as skipped.
    pub fn pass_over(&mut self, part: &Part, reason: SkipCause) -> Result<(), Cause> {
        self.sheet = part.sheet();
        let rows = part.divided(&Separator::None, Layout::Cells.overflow())?.table.rows;
        rows.iter().for_each(|row| self.skip(Aside::of(row, reason.clone()), SkipKind::Layout));
        Ok(())
    }

    /// The same, where the part might have been meant.
    pub fn leave_out(&mut self, part: &Part) -> Result<(), Cause> {
        self.pass_over(part, SkipCause::Unlike)?;
        self.warn(Warning::UnlikeRows { count: part.size() });
        Ok(())
    }

    /// The report describes the columns of the part that `is_main`.
    pub fn read(&mut self, part: &Part, reading: &Reading, is_main: bool) -> Result<(), Cause> {
        self.sheet = part.sheet();
        let shape = &reading.shape;
        let divided = part.divided(&shape.separator, shape.layout.overflow())?;
        for number in divided.joined {
            self.warn(Warning::ExtraCells { row: number });
        }
        if is_main {
            self.report.header = shape.header.is_some() || !reading.grid.header.is_empty();
            self.report.columns = columns(&divided.table, reading);
        }
        let mut grid = shape.layout.arrange(divided.table, shape.header);
        if grid.is_too_large {
            return Err(Cause::MANY_CELLS);
        }
        self.tell_guesses(part, reading, &grid);
        if grid.is_export {
            self.language = commonest(grid.column(export::LANGUAGE_COLUMN)).map(str::to_owned);
        }
        let start = self.entries.len();
        std::mem::take(&mut grid.asides)
            .into_iter()
            .for_each(|aside| self.skip(aside, SkipKind::Layout));
        self.read_rows(&grid, reading);
        if !matches!(shape.layout, Layout::Columns | Layout::SideBySide) {
            self.entries[start..].sort_by_key(|entry| entry.row);
        }
        Ok(())
    }

    fn read_rows(&mut self, grid: &Grid, Reading { roles, profiles, .. }: &Reading) {
        let cell = |row, column: Option<usize>| {
            column.map_or("", |column| unguarded(Row::cell(row, column)))
        };
        let fills_down = roles.category.is_some_and(|column| profiles[column].is_written_once);
        if fills_down {
            self.warn(Warning::FilledDown);
        }
        let has_groups =
            !self.options.category.as_deref().is_some_and(|told| told.eq_ignore_ascii_case("none"));
        let is_stray = |column: &usize| {
            profiles.get(*column).is_none_or(|column| !column.has_header && column.filled < 0.1)
        };
        let mut above = "";
        for row in &grid.rows {
            if !cell(row, roles.category).is_empty() || !fills_down {
                above = cell(row, roles.category);
            }
            let group = row.group.as_deref().filter(|_| has_groups);
            let category = if above.is_empty() { group.unwrap_or_default() } else { above };
            let mut strays =
                (roles.answer + 1..row.cells.len()).filter(is_stray).map(|column| row.cell(column));
            match cell(row, Some(roles.answer)) {
                "" => self.skip(Aside::of(row, SkipCause::NoAnswer), SkipKind::Empty),
                // The category was typed twice, and pushed the answer along.
                twice
                    if twice == category
                        && let Some(answer) = strays.find(|cell| !cell.is_empty()) =>
                {
                    self.warn(Warning::CategoryTwice { row: row.number });
                    self.take(row, category, answer, "");
                }
                answer => self.take(row, category, answer, cell(row, roles.clue)),
            }
        }
    }

    fn tell_guesses(&mut self, part: &Part, reading: &Reading, grid: &Grid) {
        let Reading { shape, roles, profiles, .. } = reading;
        let Options { separator, answer, category, clue, .. } = self.options;
        let is_guessed = separator.is_none() && part.declared.is_none();
        if is_guessed
            && shape.separator != Separator::None
            && !(shape.separator.is_tabular() && part.text.is_some())
        {
            self.warn(Warning::GuessedSeparator { separator: shape.separator.name() });
        }
        grid.warnings.iter().for_each(|warning| self.warn(warning.clone()));
        if grid.rows.iter().any(|row| row.cells.len() > MOST_COLUMNS) {
            self.warn(Warning::FarColumns { max: MOST_COLUMNS });
        }
        let sample = |column: usize| {
            let name = grid.header.get(column).map(String::as_str).filter(|name| !name.is_empty());
            excerpt(name.or(grid.column(column).next()).unwrap_or_default())
        };
        let is_open = |column: &&Profile| {
            column.is_text() && !matches!(column.name, Some(Name::Aside | Name::Choice))
        };
        let is_named = grid.name(roles.answer).is_some_and(Name::is_answer);
        let is_choice = profiles.iter().filter(is_open).count() > 1;
        let guesses = [
            (
                Role::Answer,
                Some(roles.answer).filter(|_| answer.is_none() && !is_named && is_choice),
            ),
            (
                Role::Category,
                roles
                    .category
                    .filter(|&at| category.is_none() && grid.name(at) != Some(Name::Category)),
            ),
            (
                Role::Clue,
                roles.clue.filter(|&at| clue.is_none() && grid.name(at) != Some(Name::Clue)),
            ),
        ];
        let columns: Vec<_> = guesses
            .into_iter()
            .filter_map(|(role, at)| {
                Some(GuessedColumn { role, number: at? + 1, sample: sample(at?) })
            })
            .collect();
        // Of two columns, choosing one settles the other.
        let is_settled = answer.is_some() && profiles.len() == 2;
        if !columns.is_empty() && !is_settled {
            self.warn(Warning::GuessedColumns { columns });
        }
        for column in
            profiles.iter().filter(is_open).filter(|column| roles.of(column.index).is_none())
        {
            self.warn(Warning::UnusedColumn {
                number: column.index + 1,
                sample: sample(column.index),
            });
        }
        if let Some(cause) = &reading.misfit {
            self.warn(Warning::UnfitChoice { cause: cause.to_string() });
        }
    }

    fn take(&mut self, row: &Row, category: &str, answer: &str, clue: &str) {
        let category = category[..category.floor_char_boundary(LONGEST_HEADING)].to_owned();
        let puzzle = Puzzle { category, answer: answer.to_owned(), clue: Some(clue.to_owned()) };
        self.entries.push(Entry {
            row: row.number,
            sheet: self.sheet.clone(),
            found: Found::Puzzle(puzzle),
        });
    }

    fn skip(&mut self, Aside { row, text, reason }: Aside, kind: SkipKind) {
        self.entries.push(Entry {
            row,
            sheet: self.sheet.clone(),
            found: Found::Other { text, kind, reason },
        });
    }

    fn warn(&mut self, warning: Warning) {
        self.report.remark(Remark { place: self.sheet.as_deref().map(str::to_owned), warning });
    }
}

/// The columns that a person can choose from: the table's own, where all its cells are answers.
fn columns(table: &Table, Reading { shape, roles, grid, .. }: &Reading) -> Vec<Column> {
    let plain = shape.layout.is_all_answers().then(|| {
        Layout::Rows
            .arrange(table.with_rows(table.rows.iter().take(20).cloned().collect()), shape.header)
    });
    let shown = plain.as_ref().unwrap_or(grid);
    let column = |index: usize| Column {
        number: index + 1,
        name: shown.header.get(index).filter(|name| !name.is_empty()).map(|name| excerpt(name)),
        sample: excerpt(shown.column(index).next().unwrap_or_default()),
        role: match shape.layout {
            Layout::Lists if index == 0 => Some(Role::Category),
            layout if layout.is_all_answers() => Some(Role::Answer),
            _ => roles.of(index),
        },
    };
    (0..shown.width()).map(column).collect()
}
