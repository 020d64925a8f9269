//! Which columns hold the names, where no heading says.

use crate::table::{Row, distinct, has_letters, share, words};

/// A whole name, or its two parts. `None` if they could as well be several people.
pub fn guess(rows: &[Row]) -> Option<Vec<usize>> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells = |column| rows.iter().map(move |row| row.cell(column)).filter(|it| !it.is_empty());
    let filled = Vec::from_iter((0..width).filter(|&column| cells(column).next().is_some()));
    if filled.len() <= 1 {
        return Some(filled);
    }
    // A class, a house or a teacher comes again and again.
    let is_varied = |column| cells(column).count() < 2 || distinct(cells(column)) > 0.5;
    let holds_names = |&column: &usize| share(cells(column), is_name) >= 0.7 && is_varied(column);
    let is_whole = |column| share(cells(column), |cell| words(cell) > 1) > 0.5;
    match Vec::from_iter(filled.into_iter().filter(holds_names))[..] {
        [only] => Some(vec![only]),
        [first, second] if !is_whole(first) => Some(vec![first, second]),
        _ => None,
    }
}

pub fn is_name(cell: &str) -> bool {
    // One Latin letter is a mark or a sex, but one Chinese character can be a name.
    has_letters(cell)
        && cell.len() > 1
        && !cell.contains(|it: char| it == '@' || it.is_ascii_digit())
}
