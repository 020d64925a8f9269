//! What a column's cells are like.

use parlour_rules::wheel::Puzzle;
use unicode_normalization::char::is_combining_mark;

use crate::language::Script;
use crate::layout::Grid;
use crate::names::{Name, is_grammar, is_level, is_topic};
use crate::table::{average, distinct, has_letters, is_in_capitals, is_phonetic, share, words};

/// Its traits are measured on this many cells, spread over the column.
const SAMPLED_CELLS: usize = 120;
/// What words and sentences hold besides letters, digits and spaces.
const PUNCTUATION: &str = "'’‘`´ʼ-‐–—.,!?¿¡&…·_׳״،؟\u{200C}\u{200E}\u{200F}\u{AD}";

/// Its fractions are parts of the filled cells.
pub struct Profile {
    pub index: usize,
    pub name: Option<Name>,
    pub has_header: bool,
    /// As a part of all rows.
    pub filled: f64,
    pub count: usize,
    pub distinct: f64,
    /// With letters of some alphabet, and not too long for the board.
    pub playable: f64,
    /// With letters of any script.
    pub worded: f64,
    /// Ids, links, phonetics, levels, parts of speech and single letters.
    pub codes: f64,
    /// Signs that belong between cells and not in them.
    pub residue: f64,
    pub capitals: f64,
    pub questions: f64,
    pub topics: f64,
    /// In the average cell.
    pub words: f64,
    /// The mean of the logarithm of the length, and its standard deviation.
    pub length: f64,
    pub spread: f64,
    /// Each value stands only at the top of its rows, as in merged cells.
    pub is_written_once: bool,
}

impl Profile {
    pub fn all(grid: &Grid) -> Vec<Profile> {
        (0..grid.width()).map(|index| Profile::of(grid, index)).collect()
    }

    fn of(grid: &Grid, index: usize) -> Profile {
        let all: Vec<_> = grid.column(index).collect();
        let cells: Vec<_> = all.iter().copied().step_by((all.len() / SAMPLED_CELLS) | 1).collect();
        let part = |test: fn(&str) -> bool| share(cells.iter().copied(), test);
        let lengths = || cells.iter().map(|cell| (cell.chars().count() as f64).ln());
        let length = average(lengths());
        let filled = all.len() as f64 / grid.rows.len().max(1) as f64;
        let distinct = distinct(all.iter().copied());
        let starts_filled = grid.rows.first().is_some_and(|row| !row.cell(index).is_empty());
        Profile {
            index,
            name: grid.name(index),
            has_header: grid.header.get(index).is_some_and(|cell| !cell.is_empty()),
            filled,
            count: all.len(),
            distinct,
            playable: part(is_playable),
            worded: part(has_letters),
            codes: part(is_code).max(if grid.name(index).is_none() && grid.width() > 1 {
                numbered(&cells)
            } else {
                0.0
            }),
            residue: average(cells.iter().map(|cell| residue(cell))),
            capitals: part(is_in_capitals),
            questions: part(|cell| cell.ends_with(['?', '؟']) || cell.contains("__")),
            topics: part(is_topic),
            words: average(cells.iter().map(|cell| words(cell) as f64)),
            length,
            spread: average(lengths().map(|one| (one - length).powi(2))).sqrt(),
            is_written_once: !grid.is_data && starts_filled && filled <= 0.67 && distinct >= 0.8,
        }
    }

    /// Words, rather than numbers or codes.
    pub fn is_text(&self) -> bool {
        self.worded - self.codes > 0.3
    }
}

fn is_playable(cell: &str) -> bool {
    let tiles =
        cell.chars().filter(|&symbol| !symbol.is_whitespace() && !is_combining_mark(symbol));
    crate::language::is_playable(cell) && tiles.count() <= Puzzle::MOST_TILES
}

/// The part of the cells that are one word with different numbers, as `question1` and `question2`.
fn numbered(cells: &[&str]) -> f64 {
    let stem = |cell: &'_ str| {
        let stem = cell.trim_end_matches(|sign: char| sign.is_ascii_digit());
        (stem.len() < cell.len() && has_letters(stem) && !stem.contains(' '))
            .then(|| stem.to_owned())
    };
    let first = cells.first().and_then(|cell| stem(cell)).filter(|_| cells.len() > 2);
    if first.is_none() { 0.0 } else { share(cells, |cell| stem(cell) == first) }
}

fn is_code(cell: &str) -> bool {
    let (digits, letters) =
        (cell.matches(char::is_numeric).count(), cell.matches(char::is_alphabetic).count());
    let endings = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".mp3", ".wav", ".ogg"];
    let is_file = cell.contains("://") || endings.iter().any(|ending| cell.ends_with(ending));
    let is_phonetic = is_phonetic(cell) || cell.starts_with('/') && cell.ends_with('/');
    let is_id = !cell.contains(' ') && (digits * 2 >= letters || letters == 1 && cell.is_ascii());
    letters > 0
        && (is_id
            || is_file
            || is_phonetic
            || words(cell) <= 2 && (is_level(cell) || is_grammar(cell)))
}

/// From 0 for a word or a saying to 1 for what is surely several cells.
fn residue(cell: &str) -> f64 {
    let cell = &cell[..cell.floor_char_boundary(400)];
    let sign = |symbol: char| match symbol {
        '\t' | '\n' => 1.0,
        _ if symbol.is_numeric() => 0.25,
        _ if symbol.is_alphabetic() || symbol.is_whitespace() || is_combining_mark(symbol) => 0.0,
        _ if PUNCTUATION.contains(symbol) => 0.0,
        '"' | '“' | '”' | '„' | '«' | '»' => 0.1,
        '(' | ')' | '/' => 0.5,
        ':' if cell.contains(": ") => 0.7,
        _ if symbol.is_ascii() || "→⇒；：".contains(symbol) => 1.0,
        _ => 0.3,
    };
    let commas = || cell.split(',').skip(1);
    let scripts = || cell.chars().filter(|symbol| symbol.is_alphabetic()).map(Script::of);
    let is_mixed = scripts().next().is_some_and(|first| scripts().any(|other| other != first));
    let has = |marks: &[&str]| marks.iter().any(|mark| cell.contains(mark));
    let mut words = cell.split(' ');
    let is_led = words.next().is_some_and(|word| word.len() > 2 && is_in_capitals(word))
        && !is_in_capitals(cell);
    let marks = [
        (commas().any(|rest| rest.starts_with(char::is_alphanumeric)), 1.0),
        (has(&[" - ", "–", "—", "--"]), 0.8),
        (is_mixed, 0.8),
        (has(&["  ", "? ", "- ", " -"]), 0.5),
        (is_led, 0.4),
        (cell.split('&').skip(1).any(|rest| rest.starts_with(char::is_alphanumeric)), 0.5),
        (
            cell.split('-')
                .skip(1)
                .any(|rest| rest.starts_with(char::is_uppercase) && !is_in_capitals(rest)),
            0.25,
        ),
        (true, 0.2 * commas().count().min(4) as f64),
    ];
    let marked = marks.into_iter().filter(|&(is_there, _)| is_there).map(|(_, weight)| weight);
    cell.chars().map(sign).chain(marked).fold(0.0, f64::max)
}
