//! What may divide a text's lines into cells, and how likely each is before the cells are seen.

use std::collections::{BTreeMap, BTreeSet};

use super::Part;
use super::spaces::space_points;
use crate::HintFault;
use crate::layout::{marked_heading, without_bullet};
use crate::names::is_topic;
use crate::table::{has_letters, mean, share, words};

/// Beside the usual ones.
const MOST_FOUND_MARKS: usize = 3;
const LONGEST_MARK: usize = 20;
const DASHES: [char; 4] = ['-', '–', '—', '−'];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    None,
    /// As in CSV, with its quotes.
    Byte(u8),
    /// Such as `=>` or `/////`.
    Text(String),
    /// Any dash with a space beside it.
    Dash,
    /// `cat (a pet)`.
    Brackets,
    /// Two spaces or more.
    Gap,
    Space,
}

const NAMED: [(&str, Separator); 7] = [
    ("none", Separator::None),
    ("tab", Separator::Byte(b'\t')),
    ("\\t", Separator::Byte(b'\t')),
    ("dash", Separator::Dash),
    ("brackets", Separator::Brackets),
    ("spaces", Separator::Gap),
    ("space", Separator::Space),
];

impl Separator {
    pub fn named(hint: &str) -> Result<Separator, HintFault> {
        match NAMED.into_iter().find(|(name, _)| *name == hint) {
            Some((_, separator)) => Ok(separator),
            None if hint == "\"" || hint.contains(['\r', '\n']) || hint.len() > LONGEST_MARK => {
                Err(HintFault::Separator { separator: hint.to_owned() })
            }
            None => Ok(Separator::of_mark(hint)),
        }
    }

    fn of_mark(mark: &str) -> Separator {
        match mark.as_bytes() {
            &[byte] => Separator::Byte(byte),
            _ => Separator::Text(mark.to_owned()),
        }
    }

    /// As [`Separator::named`] takes it.
    pub fn name(&self) -> String {
        match (NAMED.iter().find(|(_, separator)| separator == self), self) {
            (Some((name, _)), _) => (*name).to_owned(),
            (_, Separator::Byte(byte)) => char::from(*byte).to_string(),
            (_, Separator::Text(mark)) => mark.clone(),
            _ => String::new(),
        }
    }

    /// Whether people type it from a word to its meaning.
    pub fn is_directed(&self) -> bool {
        !self.is_tabular() && !matches!(self, Separator::None | Separator::Space)
    }

    /// Whether programs write tables with it.
    pub fn is_tabular(&self) -> bool {
        matches!(self, Separator::Byte(b',' | b';' | b'|' | b'\t'))
    }

    /// Those worth trying, each with its points.
    pub fn candidates(part: &Part) -> Vec<(Separator, f64)> {
        let entries = part.lines().map(str::trim).filter(|line| marked_heading(line).is_none());
        let lines: Vec<_> = entries.map(without_bullet).filter(|line| has_letters(line)).collect();
        let usual = b"\t,;|".map(Separator::Byte).into_iter();
        let typed = [Separator::Dash, Separator::Brackets, Separator::Gap, Separator::Space];
        let tried: BTreeSet<_> = usual.chain(typed).chain(found_in(&lines)).collect();
        let is_indented = part.lines().any(|line| line.starts_with('\t'));
        let evident = evident_in(&lines);
        let scored = tried.into_iter().filter_map(|separator| {
            let is_tab = separator == Separator::Byte(b'\t');
            let points = separator.points(&lines).or((is_indented && is_tab).then_some(0.0))?;
            let is_outdone = evident.as_ref().is_some_and(|evident| separator != *evident);
            let points = points - if is_outdone { 4.0 } else { 0.0 };
            // Where a program wrote each line as one value, it seldom holds several.
            Some((separator, points - if part.table.is_data { 1.5 } else { 0.0 }))
        });
        [(Separator::None, 0.0)].into_iter().chain(scored).collect()
    }

    /// The one that most of `lines` hold, if any.
    pub fn shared_by(lines: &[&str]) -> Option<Separator> {
        let tried = found_in(lines).into_iter().chain([Separator::Dash, Separator::Byte(b'\t')]);
        let held = tried.filter(|one| share(lines, |line| one.divides(line)) >= 0.8);
        let scored = held.filter_map(|one| Some((one.points(lines)?, one)));
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, separator)| separator)
    }

    fn divides(&self, line: &str) -> bool {
        self.cells(line).iter().filter(|cell| !cell.trim().is_empty()).count() > 1
    }

    /// `None` if too few lines hold it.
    fn points(&self, lines: &[&str]) -> Option<f64> {
        let (holding, others): (Vec<&str>, _) = lines.iter().partition(|line| self.divides(line));
        let held = holding.len() as f64 / lines.len().max(1) as f64;
        let is_never_in_words = matches!(self, Separator::Byte(b'\t' | b'|'));
        if held < if self.is_tabular() { 0.04 } else { 0.3 } {
            return (*self == Separator::Dash && have_meanings(&holding, &others)).then_some(-1.0);
        }
        let doubt = match self {
            Separator::Byte(b',') => {
                3.0 * share(&holding, |line| is_spaced(line, ','))
                    + 3.0 * share(&holding, |line| is_saying(line))
            }
            Separator::Byte(b';') => 0.5 * share(&holding, |line| is_spaced(line, ';')),
            _ if is_never_in_words => 0.0,
            Separator::Byte(b'.' | b'!') => 5.0,
            Separator::Byte(b'-') => 4.0,
            Separator::Brackets | Separator::Byte(b'?' | b'/' | b'_') => 3.0,
            Separator::Space => return Some(space_points(lines)),
            _ => 1.0,
        };
        // A mark of punctuation that is in every one of many lines is more than that.
        let certainty = held.powi(3) * lines.len() as f64 / (lines.len() as f64 + 8.0);
        let missing = (1.0 - held)
            * match self {
                _ if is_never_in_words => 0.5,
                Separator::Dash | Separator::Byte(b':') => 4.5,
                _ => 2.5,
            };
        Some(-(doubt - 2.0 * certainty).max(0.0) - missing)
    }
}

/// A tab or a pipe that nearly every line has, since no cell has one in its text.
fn evident_in(lines: &[&str]) -> Option<Separator> {
    let [first, _, _, ..] = lines else { return None };
    if share(lines, |line| line.contains('\t')) >= 0.9 {
        return Some(Separator::Byte(b'\t'));
    }
    let pipes = |line: &str| line.matches('|').count();
    let usual = pipes(first);
    (usual > 0 && share(lines, |line| pipes(line) == usual) >= 0.9).then_some(Separator::Byte(b'|'))
}

/// Whether the few `marked` lines are far longer than the others, as words with their meanings are.
fn have_meanings(marked: &[&str], others: &[&str]) -> bool {
    let length = |lines: &[&str]| mean(lines.iter().map(|line| line.len()));
    marked.len() >= ((marked.len() + others.len()) / 25).max(2)
        && length(marked) > 2.0 * length(others)
}

/// As `Easy come, easy go` or `Ready, steady, go`.
fn is_saying(line: &str) -> bool {
    let Some((first, rest)) = line.split_once(", ") else { return false };
    let is_beat = |beat: &str| words(beat) == 1 && beat.starts_with(char::is_lowercase);
    let is_chant = first.starts_with(char::is_uppercase)
        && !is_topic(first)
        && rest.contains(", ")
        && rest.split(", ").all(is_beat);
    is_chant || words(first) > 1 && rest.starts_with(char::is_lowercase)
}

/// As in a sentence.
fn is_spaced(line: &str, mark: char) -> bool {
    line.split(mark).skip(1).all(|cell| cell.is_empty() || cell.starts_with(char::is_whitespace))
}

/// The marks that are in the most lines.
fn found_in(lines: &[&str]) -> Vec<Separator> {
    let mut counts = BTreeMap::new();
    for line in lines {
        for mark in marks(line).collect::<BTreeSet<_>>() {
            *counts.entry(mark).or_insert(0) += 1;
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(mark, count)| std::cmp::Reverse((count, mark.len())));
    counts.into_iter().take(MOST_FOUND_MARKS).map(|(mark, _)| Separator::of_mark(mark)).collect()
}

/// The runs of signs between the words of a line, without the punctuation of a sentence before them.
/// Markup, blanks to fill in, spaced dashes and the `&` of `salt & pepper` are none.
fn marks(line: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |symbol: char| {
        symbol.is_alphanumeric()
            || symbol.is_whitespace()
            || unicode_normalization::char::is_combining_mark(symbol)
            || "'’\"“”„«»()[]{}¿¡".contains(symbol)
    };
    let inner = line.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
    let is_known = |run: &str| {
        let is_emphasis =
            run.contains('*') && line.trim_start().starts_with('*') || run.contains('`');
        let is_tag = run.contains(['<', '>']) && line.contains("</");
        run == "&" && (line.contains("& ") || line.contains(';'))
            || run.starts_with("__")
            || is_emphasis
            || is_tag
            || run.chars().all(|sign| DASHES.contains(&sign)) && dashes(line).next().is_some()
    };
    let runs = inner.split(is_in_word).filter(|run| (1..=LONGEST_MARK).contains(&run.len()));
    runs.map(|run| {
        Some(run.trim_start_matches(['.', '?', '!'])).filter(|rest| !rest.is_empty()).unwrap_or(run)
    })
    // Commas in a row stand for empty cells.
    .map(|run| if run.bytes().all(|byte| byte == b',') { "," } else { run })
    .filter(move |run| !is_known(run))
}

/// Where each dash that has a space beside it starts and ends.
pub(super) fn dashes(line: &str) -> impl Iterator<Item = (usize, usize)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let start = from + line[from..].find(DASHES)?;
            let rest = line[start..].trim_start_matches(DASHES);
            from = line.len() - rest.len();
            let is_spaced = line[..start].ends_with(char::is_whitespace)
                || rest.starts_with(char::is_whitespace)
                || from - start > 1;
            if is_spaced && start > 0 && !rest.starts_with('>') {
                return Some((start, from));
            }
        }
    })
}
