//! Tables of the same columns that stand side by side.

use super::lists::{MOST_ANSWERS, cells};
use super::{Grid, UNFIT};
use crate::Warning;
use crate::score::contrast;
use crate::table::{has_letters, share};

impl Grid {
    /// Puts them one under the other.
    pub(super) fn stack_tables(&mut self) {
        self.take_outline();
        self.remove_gutters();
        let whole = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let repeats = |width: usize| {
            let named = self.header.iter().take(width).filter(|cell| has_letters(cell)).count();
            named > 1
                && self.header.len() > width + 1
                && self.header.iter().zip(&self.header[width..]).all(|(one, other)| one == other)
        };
        let points = |width: usize| {
            let sample = || cells(&self.rows, 0).map(|(column, row)| (column, row.cell(column)));
            let within = contrast(sample().map(|(column, cell)| (column % width, cell)));
            let filled = sample().filter(|&(column, _)| column >= width).count() as f64
                / sample().count().max(1) as f64;
            if repeats(width) {
                4.0
            } else if self.header.is_empty() && filled > 0.3 {
                7.0 * within - 9.0
            } else {
                UNFIT
            }
        };
        let widths = (2..=whole.div_ceil(2).min(8)).rev().map(|width| (points(width), width));
        let Some((points, width)) = widths.max_by(|one, other| one.0.total_cmp(&other.0)) else {
            self.points = UNFIT;
            return;
        };
        let tables = self.rows.iter().flat_map(|row| {
            row.cells
                .chunks(width)
                .enumerate()
                .map(move |(table, cells)| (table, row.with_cells(cells.to_vec())))
        });
        let mut rows: Vec<_> =
            tables.filter(|(_, row)| row.filled().next().is_some()).take(MOST_ANSWERS).collect();
        rows.sort_by_key(|&(table, _)| table);
        (self.rows, self.points) = (rows.into_iter().map(|(_, row)| row).collect(), points);
        self.header.truncate(width);
        self.names.truncate(width);
        self.warn(Warning::SideBySide { count: width });
    }

    /// Under a header, the columns that hold next to no words, which need not be alike in each table.
    fn remove_gutters(&mut self) {
        if self.header.is_empty() {
            return;
        }
        let is_worded = |&column: &usize| {
            let worded = share(&self.rows, |row| has_letters(row.cell(column)));
            worded > if self.name(column).is_some() { 0.0 } else { 0.2 }
        };
        let kept: Vec<_> = (0..self.width()).filter(is_worded).collect();
        let narrowed = |cells: &[String]| -> Vec<_> {
            kept.iter().map_while(|&column| cells.get(column).cloned()).collect()
        };
        self.rows.iter_mut().for_each(|row| row.cells = narrowed(&row.cells));
        self.name_columns(narrowed(&self.header));
    }
}
