//! Word-processor documents as lines of text, marked as in Markdown, and tables.

mod docx;
mod docx_styles;
mod odt;

pub use docx::{is_main_part, read as docx};
pub use odt::read as odt;

use super::Block;
use super::extent::within_limit;
use crate::Cause;
use crate::table::{Budget, MOST_ROWS, Row, Table};

/// Word has nine levels of headings and of lists.
const DEEPEST_LEVEL: usize = 9;
/// A row whose cells all have this many paragraphs holds lists side by side.
const SHORTEST_CELL_LIST: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Plain,
    /// With its level, from 0.
    Heading(usize),
    Item(usize),
    /// An entry of the table of contents.
    Contents,
}

/// Takes a document's parts in their order.
#[derive(Default)]
struct Document {
    blocks: Vec<Block>,
    /// The tables that are open, the innermost last.
    grids: Vec<Vec<GridRow>>,
    /// The lines and table rows so far.
    count: usize,
    filled_lines: usize,
    bytes: usize,
    /// Of all cells, so that an unfinished table is bounded too.
    opened: Budget,
    budget: Budget,
}

#[derive(Default)]
struct GridRow {
    number: usize,
    next_column: usize,
    /// Each with the column where it starts, and a line for each paragraph.
    cells: Vec<(usize, String)>,
}

impl Document {
    fn paragraph(&mut self, kind: Kind, text: &str) -> Result<(), Cause> {
        if kind == Kind::Contents {
            return Ok(());
        }
        self.bytes = within_limit(self.bytes + text.len())?;
        if let Some((_, cell)) = self.row().and_then(|row| row.cells.last_mut()) {
            for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
                cell.extend([if cell.is_empty() { "" } else { "\n" }, line]);
            }
            return Ok(());
        }
        let mark = match kind {
            _ if text.trim().is_empty() => String::new(),
            Kind::Heading(level) => "#".repeat(level.min(DEEPEST_LEVEL) + 1) + " ",
            Kind::Item(level) => "  ".repeat(level.min(DEEPEST_LEVEL)) + "- ",
            Kind::Plain | Kind::Contents => String::new(),
        };
        let body = if mark.is_empty() { text } else { text.trim() };
        if !matches!(self.blocks.last(), Some(Block::Text { .. })) {
            self.blocks.push(Block::Text { first_line: self.count + 1, text: String::new() });
        }
        if let Some(Block::Text { text, .. }) = self.blocks.last_mut() {
            text.extend([&mark, body, "\n"]);
        }
        self.count += body.split('\n').count();
        self.filled_lines += body.lines().filter(|line| !line.trim().is_empty()).count();
        if self.filled_lines > MOST_ROWS { Err(Cause::MANY_ROWS) } else { Ok(()) }
    }

    fn row(&mut self) -> Option<&mut GridRow> {
        self.grids.last_mut()?.last_mut()
    }

    fn open_table(&mut self) {
        self.grids.push(Vec::new());
    }

    fn open_row(&mut self) -> Result<(), Cause> {
        self.count += 1;
        if let Some(grid) = self.grids.last_mut() {
            grid.push(GridRow { number: self.count, ..GridRow::default() });
        }
        self.opened.spend(1)
    }

    fn open_cell(&mut self) -> Result<(), Cause> {
        if let Some(row) = self.row() {
            row.cells.push((row.next_column, String::new()));
        }
        self.pass_columns(1)
    }

    /// Those that a merged cell covers, or that a row leaves out.
    fn pass_columns(&mut self, count: usize) -> Result<(), Cause> {
        if let Some(row) = self.row() {
            row.next_column += count;
        }
        self.opened.spend(count)
    }

    fn close_table(&mut self) -> Result<(), Cause> {
        let grid = self.grids.pop().unwrap_or_default();
        // A border that was dragged in one row makes merged cells that nobody sees.
        let mut widths = grid.iter().map(|row| row.cells.len()).filter(|&width| width > 1);
        let is_regular = widths.next().is_none_or(|first| widths.all(|width| width == first));
        let mut table = Table::default();
        for GridRow { number, cells: placed, .. } in grid {
            let mut cells = Vec::new();
            for (column, text) in placed {
                cells.resize(if is_regular { cells.len() } else { column }, String::new());
                cells.push(text);
            }
            self.add_row(&mut table, number, cells)?;
        }
        self.blocks.extend((!table.rows.is_empty()).then_some(Block::Table(table)));
        Ok(())
    }

    fn add_row(
        &mut self,
        table: &mut Table,
        number: usize,
        cells: Vec<String>,
    ) -> Result<(), Cause> {
        let heights = cells.iter().map(|cell| cell.lines().count()).filter(|&height| height > 0);
        if heights.clone().any(|height| height < SHORTEST_CELL_LIST) {
            return self.budget.add(table, Row { number, cells, ..Row::default() });
        }
        let mut lists: Vec<_> = cells.iter().map(|cell| cell.lines()).collect();
        for _ in 0..heights.max().unwrap_or(0) {
            self.opened.spend(lists.len())?;
            let cells = lists.iter_mut().map(|list| list.next().unwrap_or("").to_owned()).collect();
            self.budget.add(table, Row { number, cells, ..Row::default() })?;
        }
        Ok(())
    }

    fn finish(mut self) -> Vec<Block> {
        let is_blank =
            |block: &Block| matches!(block, Block::Text { text, .. } if text.trim().is_empty());
        self.blocks.retain(|block| !is_blank(block));
        self.blocks
    }
}
