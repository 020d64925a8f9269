//! How likely it is that single spaces divide a text's cells.

use super::split::boundary;
use crate::names::is_topic;
use crate::table::{distinct, share, words};

/// A space divides cells only where the lines are unlike sayings.
pub fn space_points(lines: &[&str]) -> f64 {
    let all = || lines.iter().flat_map(|line| line.split_whitespace());
    if share(all(), |word| word.ends_with([',', ';'])) > 0.3 {
        return -9.0;
    }
    let firsts = || lines.iter().filter_map(|line| line.split_whitespace().next());
    // Sentences have short words, which come again and again.
    let is_short = |word: &str| word.chars().count() <= 3;
    let are_long = all().count() >= 4 * lines.len();
    let is_bare = |word: &str| word.chars().all(char::is_alphabetic);
    let is_one_line = lines.len() == 1 && all().count() >= 10 && share(all(), is_bare) >= 0.9;
    let (least_distinct, most_short) = if is_one_line { (0.8, 0.3) } else { (0.95, 0.15) };
    let is_bare_words =
        are_long && distinct(all()) > least_distinct && share(all(), is_short) < most_short;
    // Three words a line, and hardly an `a`, an `of` or a capital among hundreds.
    let is_joining =
        |word: &str| word.len() <= 2 || word == "the" || word.starts_with(char::is_uppercase);
    let is_packed = all().count() >= (lines.len() * 3).max(60)
        && distinct(all()) > 0.85
        && share(all(), is_joining) < 0.02;
    let is_glossary = are_long
        && lines.len() >= 12
        && distinct(firsts()) > 0.97
        && share(firsts(), is_short) * 2.5 < share(all(), is_short);
    let is_pairs = share(lines, |line| words(line) == 2) >= 0.8;
    let has_topic = |line: &&str| {
        words(line) <= 4
            && line.chars().all(|symbol| symbol.is_alphabetic() || symbol == ' ')
            && line.split_whitespace().step_by(words(line).max(2) - 1).any(is_topic)
    };
    let topics = share(lines, has_topic) * share(lines, |line| words(line) > 1).powi(4);
    let is_labelled = lines.len() > 5
        && share(firsts(), is_topic) >= 0.6
        && share(lines, |line| words(line) > 1) >= 0.9;
    let unmarked = if is_labelled {
        -1.0
    } else if is_bare_words || is_packed || is_glossary {
        -3.0
    } else if is_pairs || topics > 0.15 {
        -4.3 + 10.0 * topics.min(0.3)
    } else {
        -9.0
    };
    (9.0 * share(lines, |line| boundary(line).is_some()) - 10.0).max(unmarked)
}
