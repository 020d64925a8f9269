//! Finds the puzzles in a table, and says what each other row is.

mod columns;
mod header;
mod lists;
mod outline;
mod profile;

pub use outline::{marked_heading, without_bullet};

use std::rc::Rc;

use parlour_rules::wheel::Puzzle;

use self::columns::Roles;
use self::lists::Lists;
use self::profile::Profile;
use crate::export::{self, unguarded};
use crate::names::is_notes;
use crate::report::{Column, Entry, Reading, excerpt};
use crate::table::{MOST_ROWS, Row, Table};
use crate::{Cause, HintFault, Hints, Report};

const MOST_LISTED_COLUMNS: usize = 100;

pub fn entries(
    mut tables: Vec<Table>,
    hints: &Hints,
    report: &mut Report,
) -> Result<Vec<Entry>, Cause> {
    tables.retain(|table| !table.rows.is_empty());
    let is_aside = |table: &Table| table.sheet.as_deref().is_some_and(is_notes);
    let has_lists = !tables.iter().all(is_aside);
    let (mut entries, mut misfit, mut has_fitted) = (Vec::new(), None, false);
    for table in tables {
        let mut layout = Layout { hints, report, sheet: table.sheet.clone(), entries: Vec::new() };
        if has_lists && is_aside(&table) {
            table.rows.iter().for_each(|row| layout.skip(row, "on a sheet of notes"));
        } else if let Some(cause) = layout.read(table) {
            misfit.get_or_insert(cause);
        } else {
            has_fitted = true;
        }
        entries.append(&mut layout.entries);
        if entries.len() > MOST_ROWS {
            return Err(Cause::MANY_PUZZLES);
        }
    }
    // Sheets can differ, so a chosen column need only be in one of them.
    misfit.filter(|_| !has_fitted).map_or(Ok(entries), |cause| Err(cause.into()))
}

/// The reading of one table.
struct Layout<'a> {
    hints: &'a Hints,
    report: &'a mut Report,
    sheet: Option<Rc<str>>,
    entries: Vec<Entry>,
}

impl Layout<'_> {
    /// Gives the hint that does not fit this table, if one does not.
    fn read(&mut self, table: Table) -> Option<HintFault> {
        let Table { keys, is_data, mut rows, .. } = table;
        let names = keys.or_else(|| self.take_header(&mut rows, is_data)).unwrap_or_default();
        let is_verbatim = is_data || export::is_header(&names);
        if !is_verbatim {
            rows = self.without_outline(rows, &names);
        }
        let profiles = Profile::all(&rows, &names);
        let (mut roles, misfit) = Roles::chosen(self.hints, &names, &profiles);
        let lists = Lists::find(&rows, &profiles).filter(|_| roles.answer.is_none());
        if let Some(lists) = lists {
            self.read_lists(lists, &rows, &names);
        } else {
            if rows.iter().any(|row| row.cells.len() > MOST_LISTED_COLUMNS) {
                self.warn(format!("Nothing is taken from beyond column {MOST_LISTED_COLUMNS}."));
            }
            self.complete(&mut roles, &profiles);
            self.read_rows(&rows, &roles, is_verbatim);
            self.entries.sort_by_key(|entry| entry.row);
        }
        misfit.iter().for_each(|cause| self.warn(format!("A choice was left out: {cause}.")));
        if self.report.columns.is_empty() {
            self.report.header = !names.is_empty()
                || (lists == Some(Lists::Down)
                    && rows.len() > 1
                    && self.hints.header != Some(false));
            let column = |(index, profile): (usize, &Profile)| Column {
                number: index + 1,
                name: profile.header.clone(),
                sample: profile.sample.clone(),
                role: lists.map_or(roles.of(index), |lists| Some(lists.role_of(index))),
            };
            self.report.columns = profiles.iter().enumerate().map(column).collect();
        }
        misfit
    }

    fn read_rows(&mut self, rows: &[Row], roles: &Roles, is_verbatim: bool) {
        let cell = |row, column: Option<usize>| {
            column.map_or("", |column| unguarded(Row::cell(row, column)))
        };
        let categories = || rows.iter().map(|row| cell(row, roles.category));
        let fills_down = !is_verbatim && outline::is_written_once(categories());
        if fills_down {
            self.warn("A row without a category is given the one above it.");
        }
        let mut above = "";
        for (row, category) in rows.iter().zip(categories()) {
            if !category.is_empty() || !fills_down {
                above = category;
            }
            let group = row.group.as_deref().filter(|_| !roles.has_no_category);
            let category = if above.is_empty() { group.unwrap_or_default() } else { above };
            let mut strays = roles.strays.iter().map(|&column| row.cell(column));
            match cell(row, roles.answer) {
                "" => self.skip(row, "the answer is empty: no letters"),
                // The category was typed twice, and pushed the answer along.
                twice
                    if twice == category
                        && let Some(answer) = strays.find(|cell| !cell.is_empty()) =>
                {
                    self.warn(format!(
                        "Row {} has its category twice. Check its puzzle.",
                        row.number
                    ));
                    self.take(row, category, answer, "");
                }
                answer => self.take(row, category, answer, cell(row, roles.clue)),
            }
        }
    }

    fn take(&mut self, row: &Row, category: &str, answer: &str, clue: &str) {
        // A heading is copied to every row under it, so no more is kept than it takes to be refused.
        let category = category[..category.floor_char_boundary(400)].to_owned();
        let puzzle = Puzzle { category, answer: answer.to_owned(), clue: Some(clue.to_owned()) };
        self.file(row, Reading::Puzzle(puzzle));
    }

    fn skip(&mut self, row: &Row, reason: &'static str) {
        let text = excerpt(&row.filled().collect::<Vec<_>>().join(" | "));
        self.file(row, Reading::Other { text, reason });
    }

    fn file(&mut self, row: &Row, reading: Reading) {
        self.entries.push(Entry { row: row.number, sheet: self.sheet.clone(), reading });
    }

    fn warn(&mut self, warning: impl std::fmt::Display) {
        let sheet = self.sheet.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        self.report.warn(format!("{sheet}{warning}"));
    }
}
