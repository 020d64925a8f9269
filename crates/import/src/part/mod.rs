//! The parts of a file that are read one by one, and the ways to divide each into cells.

mod directives;
mod document;
mod nesting;
mod records;
mod separator;
mod spaces;
mod split;
mod tree;

use std::rc::Rc;

pub use separator::Separator;
pub use split::Overflow;

use crate::source::Content;
use crate::table::{Row, Table, share};
use crate::{Cause, Report, SkipCause};

/// Readings are scored on the start of a part.
const SAMPLED_ROWS: usize = 600;
const SAMPLED_BYTES: usize = 1 << 17;
const SAMPLED_CELLS: usize = 600;
const LONGEST_SAMPLED_CELL: usize = 1000;
/// A sample leaves out a multiple of this many rows, so that records of 2 to 6 lines come out even
/// in it if they do in the whole.
const PERIOD: usize = 60;

/// A text, a sheet, a table in a document, or a tree's entries of one shape.
#[derive(Default)]
pub struct Part {
    /// Without rows, if the part is a text.
    pub table: Table,
    pub text: Option<String>,
    /// In a document, the lines before its text.
    lines_before: usize,
    /// What the file itself says that it uses.
    pub declared: Option<Separator>,
    /// It holds flash cards, whose front comes first.
    pub is_cards: bool,
    /// Why it holds no puzzles, if that is plain from its place in a document.
    pub aside: Option<SkipCause>,
}

pub fn parts(content: Content, report: &mut Report) -> Result<Vec<Part>, Cause> {
    let of_table = |table| Part { table, ..Part::default() };
    let mut parts: Vec<Part> = match content {
        Content::Text(text) => vec![directives::part(records::unwrapped(text))],
        Content::Tree(root) => tree::tables(&root, report)?.into_iter().map(of_table).collect(),
        Content::Tables(tables) => tables.into_iter().map(of_table).collect(),
        Content::Document(blocks) => document::parts(blocks),
    };
    parts.retain(|part| part.size() > 0);
    Ok(parts)
}

impl Part {
    pub fn sheet(&self) -> Option<Rc<str>> {
        self.table.sheet.clone()
    }

    /// In rows or lines that are not empty.
    pub fn size(&self) -> usize {
        self.lines().count()
    }

    /// Whether separators apply: to a text, and to a table that has whole lines in single cells.
    pub fn is_divisible(&self) -> bool {
        let is_lone = |row: &Row| row.lone().is_some();
        self.text.is_some() || self.table.keys.is_none() && share(&self.table.rows, is_lone) >= 0.9
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        let typed = self.text.iter().flat_map(|text| text.lines());
        let cells = self.table.rows.iter().filter_map(|row| row.filled().next());
        typed.filter(|line| !line.trim().is_empty()).chain(cells)
    }

    pub fn sample(&self) -> Part {
        let rows = SAMPLED_ROWS + self.size() % PERIOD;
        let text = self.text.as_ref().map(|text| {
            let mut left = rows;
            let lines = text.split_inclusive('\n').take_while(|line| {
                let is_wanted = left > 0;
                left = left.saturating_sub(usize::from(!line.trim().is_empty()));
                is_wanted
            });
            let end = lines.map(str::len).sum::<usize>().min(SAMPLED_BYTES);
            text[..text.floor_char_boundary(end)].to_owned()
        });
        let mut bytes = 0;
        let rows = self.table.rows.iter().take(rows).map(shortened).take_while(|row| {
            let has_room = bytes < SAMPLED_BYTES;
            bytes += row.cells.iter().map(|cell| cell.len() + 1).sum::<usize>();
            has_room
        });
        let table = self.table.with_rows(rows.collect());
        Part { table, text, declared: self.declared.clone(), aside: self.aside.clone(), ..*self }
    }
}

fn shortened(row: &Row) -> Row {
    let start = |cell: &String| cell[..cell.floor_char_boundary(LONGEST_SAMPLED_CELL)].to_owned();
    row.with_cells(row.cells.iter().take(SAMPLED_CELLS).map(start).collect())
}
