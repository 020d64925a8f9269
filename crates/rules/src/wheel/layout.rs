//! Puts an answer's tiles on the board: rows of 12, 14, 14 and 12, or more where it needs them.

use crate::alphabet::Direction;

const STANDARD_WIDTH: usize = 14;
const STANDARD_HEIGHT: usize = 4;

type Run<'a> = &'a [String];

/// The board's rows of cells, each in reading order. A cell with no tile is empty.
pub fn arrange(faces: &[String], direction: Direction) -> Vec<Vec<String>> {
    let words: Vec<Run> = faces.split(|face| face == " ").filter(|word| !word.is_empty()).collect();
    // The board grows downwards first, and in width before it gets much taller than a screen.
    let boards = (least_width(&words)..).flat_map(|width| {
        (STANDARD_HEIGHT..=width * 3 / 7).map(move |height| row_widths(width, height))
    });
    let mut rows = boards.filter_map(|widths| fit(&words, &widths)).next().unwrap_or_default();
    if direction == Direction::Rtl {
        rows.iter_mut().for_each(|row| reverse_foreign_runs(row));
    }
    rows
}

/// No board narrower than the longest unbreakable piece can fit, and there may be thousands to try.
fn least_width(words: &[Run]) -> usize {
    let pieces = words.iter().flat_map(|word| word.split_inclusive(|face| is_hyphen(face)));
    pieces.map(<[String]>::len).fold(STANDARD_WIDTH, usize::max)
}

fn is_hyphen(face: &str) -> bool {
    matches!(face, "-" | "‐" | "־" | "–")
}

fn row_widths(width: usize, height: usize) -> Vec<usize> {
    (0..height).map(|row| if row == 0 || row == height - 1 { width - 2 } else { width }).collect()
}

/// Uses as few rows as it can, in the middle of the board.
fn fit(words: &[Run], widths: &[usize]) -> Option<Vec<Vec<String>>> {
    let (top, lines) = (1..=widths.len()).find_map(|used| {
        let top = (widths.len() - used) / 2;
        Some((top, wrap(words, &widths[top..top + used], widths[1])?))
    })?;
    let centred = widths.iter().enumerate().map(|(row, &width)| {
        let line =
            row.checked_sub(top).and_then(|line| lines.get(line)).map_or(&[][..], Vec::as_slice);
        let mut cells = vec![String::new(); (width - line.len()) / 2];
        cells.extend_from_slice(line);
        cells.resize(width, String::new());
        cells
    });
    Some(centred.collect())
}

/// A word that does not fit starts the next row. Only one too long for any row breaks at a hyphen.
fn wrap(words: &[Run], widths: &[usize], widest: usize) -> Option<Vec<Vec<String>>> {
    let mut lines = vec![Vec::new(); widths.len()];
    let mut row = 0;
    for word in words {
        let is_break = |face: &String| word.len() > widest && is_hyphen(face);
        for (index, piece) in word.split_inclusive(is_break).enumerate() {
            let gap = |line: &Vec<String>| usize::from(index == 0 && !line.is_empty());
            row = (row..widths.len())
                .find(|&row| lines[row].len() + gap(&lines[row]) + piece.len() <= widths[row])?;
            let line = &mut lines[row];
            line.resize(line.len() + gap(line), String::new());
            line.extend_from_slice(piece);
        }
    }
    Some(lines)
}

/// Numbers and Latin words read from the left even on a board that is filled from the right.
fn reverse_foreign_runs(row: &mut [String]) {
    let is_foreign = |face: &String| {
        face.starts_with(|first: char| first.is_alphanumeric() && first < '\u{590}')
    };
    // A sign inside a run belongs to it, and so does the space after a Latin word.
    let is_in_run = |at: usize| {
        let before = at.checked_sub(1).map(|before| &row[before]);
        let is_between = before.is_some_and(is_foreign) && row.get(at + 1).is_some_and(is_foreign);
        is_foreign(&row[at])
            || is_between
                && match row[at].as_str() {
                    "" => row[at - 1].starts_with(char::is_alphabetic),
                    face => face != "_" && !face.starts_with(char::is_alphabetic),
                }
    };
    let marks: Vec<bool> = (0..row.len()).map(is_in_run).collect();
    let mut start = 0;
    for stretch in marks.chunk_by(bool::eq) {
        if stretch[0] {
            row[start..start + stretch.len()].reverse();
        }
        start += stretch.len();
    }
}
