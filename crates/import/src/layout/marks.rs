//! The signs that make a line a heading or an item of a list.

use super::outline::first;
use crate::names::Name;
use crate::table::{Row, has_letters, share};

/// The name in `# Animals`, `[Animals]`, `== Animals ==`, `Animals:` or `Category: Animals`.
pub fn marked_heading(line: &str) -> Option<&str> {
    let is_framed = |(open, close): (&str, &str)| {
        let inner = line.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        // `**cat** - **a pet**` has two frames.
        inner.is_some_and(|inner| {
            open.is_empty() || !inner.trim_matches(|sign| open.contains(sign)).contains(open)
        })
    };
    let frames =
        [("[", "]"), ("<", ">"), ("=", "="), ("--", "--"), ("*", "*"), ("#", ""), ("", ":")];
    let name = match line.split_once(':') {
        Some((label, name)) if !name.is_empty() && Name::of(label) == Some(Name::Category) => name,
        _ if frames.into_iter().any(is_framed) => line,
        _ => return None,
    };
    let name = name.trim_matches(|sign| "#[]<>=-*: ".contains(sign));
    let is_rank = line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
    (has_letters(name) && name.chars().count() <= 60 && !is_rank).then_some(name)
}

/// A heading without the number that a category would keep, as in `1. Klasse`.
pub(super) fn as_answer(heading: &str) -> &str {
    without_bullet(heading).trim_matches(['*', ' '])
}

pub fn without_bullet(line: &str) -> &str {
    let number = line.strip_prefix('(').unwrap_or(line);
    let after = number.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = match number.len() - after.len() {
        // `*cat*` is in italics.
        0 if line.starts_with('*') && line[1..].contains('*') => {
            line.strip_prefix('*').filter(|rest| rest.starts_with(' '))
        }
        0 => line.strip_prefix(['-', '*', '•', '–', '—', '·', '◦', '▪', '●', '☐', '+', '\u{F0B7}']),
        1..=5 => [".-", ".", ")", " - "].iter().find_map(|mark| after.strip_prefix(mark)),
        _ => None,
    };
    let rest = rest.filter(|rest| {
        !rest.starts_with(|sign: char| sign.is_ascii_digit() || "-*".contains(sign))
    });
    let Some(rest) = rest.map(str::trim_start) else { return line };
    ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest)
}

/// In a list that counts up, any number at the start is one.
fn without_number(line: &str) -> &str {
    let line = line.trim_start_matches('#');
    let after = line.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest =
        after.trim_start_matches(|sign: char| sign.is_whitespace() || ".):-–、".contains(sign));
    if after.len() < line.len() && rest.len() < after.len() && !rest.is_empty() {
        rest
    } else {
        without_bullet(line)
    }
}

pub fn has_bullet(line: &str) -> bool {
    without_bullet(line).len() < line.len()
}

pub(super) fn item_number(line: &str) -> Option<u32> {
    let line = line.trim_start_matches('#');
    line[..line.find(|sign: char| !sign.is_ascii_digit())?].parse().ok()
}

/// Whether some items are numbered and others bulleted, as words are beside the notes on them.
pub(super) fn has_two_kinds(rows: &[Row]) -> bool {
    let marked = |is_numbered: bool| {
        share(rows.iter().map(first), |line| {
            has_bullet(line) && line.starts_with(char::is_numeric) == is_numbered
        })
    };
    marked(true).min(marked(false)) >= 0.1
}

/// What takes the bullets or numbers off the rows, if they have them.
pub(super) fn item_marks(rows: &[Row]) -> Option<fn(&str) -> &str> {
    let number = |row: &Row| item_number(first(row));
    let counts_up = |pair: &[Row]| {
        number(&pair[0]).is_some_and(|one| Some(one.wrapping_add(1)) == number(&pair[1]))
    };
    if rows.len() > 2 && share(rows.windows(2), counts_up) >= 0.7 {
        Some(without_number)
    } else {
        (share(rows, |row| has_bullet(first(row))) >= 0.5).then_some(without_bullet)
    }
}
