//! The lists and tables of a document, and the text around them.

use super::Part;
use crate::SkipCause;
use crate::layout::marked_heading;
use crate::source::Block;
use crate::table::words;

/// More lines than this beside a table may be a list of their own.
const MOST_LINES_AROUND: usize = 5;

pub fn parts(blocks: Vec<Block>) -> Vec<Part> {
    let of_block = |block| match block {
        Block::Table(table) => Part { table, ..Part::default() },
        Block::Text { first_line, text } => {
            Part { text: Some(text), lines_before: first_line - 1, ..Part::default() }
        }
    };
    let mut parts: Vec<Part> = blocks.into_iter().map(of_block).collect();
    let size = |is_text| {
        parts.iter().filter(|part| part.text.is_some() == is_text).map(Part::size).sum::<usize>()
    };
    let (lines, rows) = (size(true), size(false));
    let tables = parts.iter().filter(|part| part.text.is_none()).count();
    let mut heading = None;
    for part in &mut parts {
        if part.text.is_none() {
            part.table.rows.iter_mut().for_each(|row| row.group = heading.clone());
        } else if rows > 0 && (lines < rows || part.size() <= MOST_LINES_AROUND) {
            part.aside = Some(SkipCause::AroundTable);
            // One table has a title, and several have a category each.
            let last =
                part.lines().last().map(str::trim).filter(|line| tables > 1 && words(line) <= 6);
            heading = last.map(|line| marked_heading(line).unwrap_or(line).into()).or(heading);
        }
    }
    parts
}
