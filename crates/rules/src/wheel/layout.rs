//! Puts an answer's tiles on the board: rows of 12, 14, 14 and 12, or more where it needs them.

use crate::alphabet::Direction;

const STANDARD_WIDTH: usize = 14;
const STANDARD_HEIGHT: usize = 4;
/// On a wider board, the tiles are too small to read on a phone.
const GREATEST_WIDTH: usize = 20;

type Run<'a> = &'a [String];

#[doc(hidden)]
pub struct Layout {
    /// The board's rows of cells, each in reading order. A cell with no tile is empty.
    pub tiles: Vec<Vec<String>>,
    /// The rows whose last word continues on the next, with no hyphen to show it.
    pub runs_on: Vec<usize>,
}

/// Tiles that stay together on one row.
struct Piece<'a> {
    faces: Run<'a>,
    starts_word: bool,
    runs_on: bool,
}

/// The board's rows of cells, each in reading order. A cell with no tile is empty.
///
/// Unlike a match's board, this one grows as wide as the longest word.
pub fn arrange(faces: &[String], direction: Direction) -> Vec<Vec<String>> {
    Layout::within(usize::MAX, faces, direction).tiles
}

impl Layout {
    pub fn of(faces: &[String], direction: Direction) -> Layout {
        Layout::within(GREATEST_WIDTH, faces, direction)
    }

    fn within(widest: usize, faces: &[String], direction: Direction) -> Layout {
        let words: Vec<Run> =
            faces.split(|face| face == " ").filter(|word| !word.is_empty()).collect();
        // The board grows downwards first, and in width before it gets much taller than a screen.
        let tallest = |width| if width < widest { width * 3 / 7 } else { usize::MAX };
        let mut layouts = (STANDARD_WIDTH..=widest).filter_map(|width| {
            let pieces = pieces(&words, width, widest);
            pieces.iter().all(|piece| piece.faces.len() <= width).then_some(())?;
            (STANDARD_HEIGHT..=tallest(width))
                .find_map(|height| fit(&pieces, &row_widths(width, height)))
        });
        let mut layout = layouts.next().expect("the widest board grows until everything fits");
        if direction == Direction::Rtl {
            layout.tiles.iter_mut().for_each(|row| reverse_foreign_runs(row));
        }
        layout
    }
}

/// Only a word too long for any row breaks at its hyphens. What is still too long for any board is
/// cut into equal parts, no two of which fit on one row.
fn pieces<'a>(words: &[Run<'a>], width: usize, widest: usize) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    for word in words {
        let mut starts_word = true;
        for run in word.split_inclusive(|face| word.len() > width && is_hyphen(face)) {
            let parts = run.len().div_ceil(widest);
            for (faces, number) in run.chunks(run.len().div_ceil(parts)).zip(1..) {
                pieces.push(Piece { faces, starts_word, runs_on: number < parts });
                starts_word = false;
            }
        }
    }
    pieces
}

fn is_hyphen(face: &str) -> bool {
    matches!(face, "-" | "‐" | "־" | "–")
}

fn row_widths(width: usize, height: usize) -> Vec<usize> {
    (0..height).map(|row| if row == 0 || row == height - 1 { width - 2 } else { width }).collect()
}

/// Uses as few rows as it can, in the middle of the board.
fn fit(pieces: &[Piece], widths: &[usize]) -> Option<Layout> {
    let (top, lines) = (1..=widths.len()).find_map(|used| {
        let top = (widths.len() - used) / 2;
        Some((top, wrap(pieces, &widths[top..top + used])?))
    })?;
    let centred = widths.iter().enumerate().map(|(row, &width)| {
        let line = row.checked_sub(top).and_then(|line| lines.tiles.get(line));
        let line = line.map_or(&[][..], Vec::as_slice);
        let mut cells = vec![String::new(); (width - line.len()) / 2];
        cells.extend_from_slice(line);
        cells.resize(width, String::new());
        cells
    });
    let runs_on = lines.runs_on.iter().map(|line| top + line).collect();
    Some(Layout { tiles: centred.collect(), runs_on })
}

/// A piece that does not fit starts the next row. The rows are not yet centred.
fn wrap(pieces: &[Piece], widths: &[usize]) -> Option<Layout> {
    let (mut lines, mut runs_on) = (vec![Vec::new(); widths.len()], Vec::new());
    let mut row = 0;
    for piece in pieces {
        let gap = |line: &Vec<String>| usize::from(piece.starts_word && !line.is_empty());
        row = (row..widths.len())
            .find(|&row| lines[row].len() + gap(&lines[row]) + piece.faces.len() <= widths[row])?;
        let line = &mut lines[row];
        line.resize(line.len() + gap(line), String::new());
        line.extend_from_slice(piece.faces);
        runs_on.extend(piece.runs_on.then_some(row));
    }
    Some(Layout { tiles: lines, runs_on })
}

/// Numbers and Latin words read from the left even on a board that is filled from the right.
fn reverse_foreign_runs(row: &mut [String]) {
    let is_foreign = |face: &String| {
        face.starts_with(|first: char| {
            first.is_numeric() || first.is_alphabetic() && first < '\u{590}'
        })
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
