//! What every word game does with an answer: hide its tiles, read a letter, and judge a solve.

use crate::Cause;
use crate::alphabet::{Alphabet, Tile};

/// In bytes. Room for the longest answer, however it is spaced.
const LONGEST_ATTEMPT: usize = 3000;
/// So many characters of any script are never too long for a solve.
pub const SOLVE_CHARACTERS: usize = LONGEST_ATTEMPT / char::MAX.len_utf8();

/// The face of each tile, or `_` where `is_hidden` says so of its place and itself.
pub fn faces(tiles: Vec<Tile>, is_hidden: impl Fn(usize, &Tile) -> bool) -> Vec<String> {
    let face =
        |(at, tile): (usize, Tile)| if is_hidden(at, &tile) { "_".into() } else { tile.face };
    tiles.into_iter().enumerate().map(face).collect()
}

pub fn read_letter(alphabet: &'static Alphabet, typed: &str) -> Result<char, Cause> {
    alphabet.letter(typed).ok_or(Cause::NotALetter { letters: alphabet.letters })
}

/// The text of a solve, fit to be kept and shown. What is refused here costs nothing.
pub fn read_solve(alphabet: &Alphabet, typed: &str) -> Result<String, Cause> {
    if typed.len() > LONGEST_ATTEMPT {
        return Err(Cause::SolveTooLong);
    }
    if alphabet.essence(typed).is_empty() {
        return Err(Cause::EmptySolve);
    }
    Ok(typed.replace(char::is_control, " "))
}

/// A board's rows in plain text.
pub fn sketch(tiles: &[Vec<String>], runs_on: &[usize]) -> String {
    sketch_tiles(tiles, runs_on, "(the word continues)")
}

/// The same, with `note` after each row whose last word continues.
pub fn sketch_tiles(tiles: &[Vec<String>], runs_on: &[usize], note: &str) -> String {
    let rows = tiles.iter().enumerate().map(|(at, row)| {
        let cells: Vec<_> =
            row.iter().map(|face| if face.is_empty() { " " } else { face }).collect();
        let note = if runs_on.contains(&at) { format!("  {note}") } else { String::new() };
        cells.join(" ").trim_end().to_owned() + &note
    });
    rows.filter(|row| !row.is_empty()).collect::<Vec<_>>().join("\n")
}
