//! Tables in which every cell is an answer, apart from those that name a list.

use super::Layout;
use super::profile::Profile;
use crate::Role;
use crate::names::{Name, is_topic};
use crate::table::{MOST_ROWS, Row, share};

#[derive(Clone, Copy, PartialEq)]
pub enum Lists {
    /// Each column is a list, with its category at the top.
    Down,
    /// Each row is a list, with its category first.
    Across,
}

impl Lists {
    pub fn find(rows: &[Row], profiles: &[Profile]) -> Option<Lists> {
        if run_across(profiles) {
            Some(Lists::Across)
        } else {
            run_down(rows, profiles).then_some(Lists::Down)
        }
    }

    pub fn role_of(self, column: usize) -> Role {
        if self == Lists::Across && column == 0 { Role::Category } else { Role::Answer }
    }
}

impl Layout<'_> {
    pub(super) fn read_lists(&mut self, lists: Lists, rows: &[Row], names: &[String]) {
        match lists {
            Lists::Down => self.read_down(rows, names),
            Lists::Across => self.read_across(rows),
        }
    }

    fn read_down(&mut self, rows: &[Row], names: &[String]) {
        let (names, rows) = match rows {
            [top, rest @ ..]
                if names.is_empty() && !rest.is_empty() && self.hints.header != Some(false) =>
            {
                (top.cells.as_slice(), rest)
            }
            _ => (names, rows),
        };
        self.warn(match names {
            [] => "Every cell is read as an answer.",
            _ => "Each column is read as a list of answers, with its category at the top.",
        });
        let mut cells: Vec<_> = filled(rows, 0).collect();
        cells.sort_by_key(|&(column, _)| column);
        for (column, row) in cells {
            let category = names.get(column).map(String::as_str).or(row.group.as_deref());
            self.take(row, category.unwrap_or_default(), row.cell(column), "");
        }
    }

    fn read_across(&mut self, rows: &[Row]) {
        self.warn("Each row is read as a list of answers, with its category first.");
        for (column, row) in filled(rows, 1) {
            self.take(row, row.cell(0), row.cell(column), "");
        }
        for row in rows.iter().filter(|row| row.cells.len() == 1) {
            self.skip(row, "a category with no answers");
        }
    }
}

/// The cells from column `first` on. One more than a file may hold is enough to refuse it.
fn filled(rows: &[Row], first: usize) -> impl Iterator<Item = (usize, &Row)> {
    let cells =
        rows.iter().flat_map(move |row| (first..row.cells.len()).map(move |column| (column, row)));
    cells.filter(|(column, row)| !row.cell(*column).is_empty()).take(MOST_ROWS + 1)
}

/// Whether the first column holds categories, each once, and the others are alike. With only two
/// others, they are more likely an answer and its clue, unless the header says otherwise.
fn run_across(profiles: &[Profile]) -> bool {
    let [first, others @ ..] = profiles else { return false };
    let is_numbered = |column: &Profile| {
        column.name.is_some_and(Name::is_answer) && column.name == others[0].name
    };
    let is_told = others.len() >= 2 && others.iter().all(is_numbered);
    let is_open = |column: &Profile| column.header.is_none() || is_numbered(column);
    let is_categories = first.name == Some(Name::Category) || first.topics >= 0.5;
    is_categories
        && others.iter().all(|column| column.is_text && is_open(column) && column.topics < 0.5)
        && (is_told || others.len() >= 3 && first.distinct > 0.9 && are_alike(others))
}

fn are_alike<'a>(columns: impl IntoIterator<Item = &'a Profile>) -> bool {
    let (fewest, most) = columns.into_iter().fold((f64::MAX, 0.0_f64), |(fewest, most), column| {
        (fewest.min(column.words), most.max(column.words))
    });
    most < fewest * 2.0
}

/// Whether the columns are lists side by side, and a row means nothing.
fn run_down(rows: &[Row], profiles: &[Profile]) -> bool {
    let lists: Vec<_> = profiles.iter().filter(|column| column.is_text).collect();
    let is_named = |column: &Profile| {
        column.name.is_some_and(|name| !matches!(name, Name::Topic | Name::Phrase))
    };
    if lists.len() < 2 || profiles.iter().any(is_named) {
        return false;
    }
    if rows.len() == 1 {
        return lists.len() >= 4;
    }
    let topics = share(&lists, |column| is_topic(column.header.as_ref().unwrap_or(&column.sample)));
    let has_gap = |column: &&Profile| {
        rows.windows(2).any(|pair| {
            pair[0].cell(column.index).is_empty() && !pair[1].cell(column.index).is_empty()
        })
    };
    let has_topic_on_top = topics == 0.5
        && rows.len() > 2
        && !is_topic(&lists[0].sample)
        && lists.iter().all(|column| column.topics * rows.len() as f64 <= 1.5);
    let is_ragged = lists.iter().any(|column| column.filled < 1.0);
    let are_alike =
        are_alike(lists.iter().copied()) && lists.iter().all(|column| column.filled > 0.25);
    lists.iter().all(|column| column.distinct > 0.9 && (column.topics <= 0.5) && !has_gap(column))
        && (topics > 0.5
            || has_topic_on_top
            || are_alike
                && lists.len() >= 3
                && (is_ragged || lists.len() >= 4 || topics > 0.0 && rows.len() > 3))
}
