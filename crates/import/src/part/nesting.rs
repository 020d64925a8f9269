//! Outlines that only their indents show. Cells are trimmed, so these are given marks instead.

use crate::layout::{has_bullet, marked_heading, without_bullet};
use crate::table::{MOST_ROWS, has_letters, mean, share, words};

struct Line<'a> {
    /// From 0, with the empty ones counted.
    place: usize,
    indent: usize,
    text: &'a str,
}

/// Where most lines have others below them, those become headings. Where a few have a note, the
/// notes become comments. The lines keep their numbers.
pub fn marked(text: String) -> String {
    if !text.lines().any(|line| line.starts_with(char::is_whitespace)) {
        return text;
    }
    let lines = lines(&text);
    let top = lines.iter().map(|line| line.indent).min().unwrap_or(0);
    let (outer, inner): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.indent < top + 2);
    let is_parent = |pair: &&[Line]| pair[1].indent >= pair[0].indent + 2;
    let parents: Vec<_> = lines.windows(2).filter(is_parent).map(|pair| &pair[0]).collect();
    let led = parents.len() as f64 / outer.len().max(1) as f64;
    let are_headings = led >= 0.6 && share(&parents, |line| line.is_name()) >= 0.8;
    let are_notes = led < 0.4
        && inner.len() * 2 <= parents.len() * 3
        && mean(inner.iter().map(|line| words(line.text))) >= 4.0
        && share(&lines, |line| has_bullet(line.text)) >= 0.9;
    if parents.len() < 2 || !are_headings && !are_notes {
        return text;
    }
    let (chosen, mark) = if are_headings { (parents, "# ") } else { (inner, "// ") };
    let mut chosen = chosen.into_iter().peekable();
    let rewritten = |(place, old): (usize, &str)| match chosen.next_if(|line| line.place == place) {
        Some(line) => format!("{mark}{}\n", without_bullet(line.text)),
        None => format!("{old}\n"),
    };
    text.lines().enumerate().map(rewritten).collect()
}

/// Those that may be entries.
fn lines(text: &str) -> Vec<Line<'_>> {
    let all = text.lines().enumerate().map(|(place, whole)| Line::new(place, whole));
    let entries = all.filter(|line| has_letters(line.text) && marked_heading(line.text).is_none());
    entries.take(MOST_ROWS + 1).collect()
}

impl<'a> Line<'a> {
    fn new(place: usize, whole: &'a str) -> Line<'a> {
        let text = whole.trim();
        // A tab before anything but a bullet stands for an empty cell.
        let tab = if has_bullet(text) { 4 } else { 0 };
        let margin = whole.chars().take_while(|symbol| symbol.is_whitespace());
        let indent = margin.map(|symbol| if symbol == '\t' { tab } else { 1 }).sum();
        Line { place, indent, text }
    }

    /// Unlike a question above its choices, or a row that goes on in the next line.
    fn is_name(&self) -> bool {
        words(self.text) <= 6 && !self.text.contains(['?', ':', ',', ';', '|', '\t', '"', '='])
    }
}
