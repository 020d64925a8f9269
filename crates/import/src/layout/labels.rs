//! Puzzles whose lines say what they are: `Word: cat` and `Hint: a pet`, or a quiz's `A)` to `D)`.

use std::collections::HashMap;

use super::marks::as_answer;
use super::outline::{first, is_rule};
use super::sections::opens;
use super::{Grid, UNFIT, marked_heading, without_bullet};
use crate::SkipCause;
use crate::names::Name;
use crate::table::{Row, share, words};

const MOST_LABELS: usize = 12;
const LONGEST_LABEL: usize = 30;
/// The label of a heading that is the answer to the lines below it.
const TERM: &str = "term";

impl Grid {
    pub(super) fn join_labelled(&mut self) {
        let lines = std::mem::take(&mut self.rows);
        let labels = Labels::of(&lines);
        if share(&lines, |line| labels.divide(first(line)).0.is_some()) < 0.3 {
            self.points = UNFIT;
            return;
        }
        let terms = labels.terms(&lines);
        let start = terms.iter().position(Option::is_some).unwrap_or(0);
        let (mut header, mut group, mut last) = (Vec::<String>::new(), None, None);
        for (at, line) in lines.iter().enumerate() {
            let (label, text) = match terms.get(at).copied().flatten() {
                Some(term) => (Some(TERM.to_owned()), term),
                None => labels.divide(first(line)),
            };
            if is_rule(line) {
                self.set_aside(line, SkipCause::Divider);
                continue;
            }
            if let Some(heading) = marked_heading(first(line)).filter(|_| label.is_none()) {
                self.set_aside(line, SkipCause::CategoryHeading);
                group = Some(heading.into());
                continue;
            }
            if at < start {
                self.set_aside(line, SkipCause::Title);
                continue;
            }
            let label = label.unwrap_or_default();
            let column = header.iter().position(|known| *known == label).unwrap_or_else(|| {
                header.push(label.clone());
                header.len() - 1
            });
            // A line without a label goes on from the one before, unless such lines start puzzles.
            let goes_on =
                label.is_empty() && !opens(&lines, at) && (last == Some(0) || !labels.are_led);
            match (self.rows.last_mut(), last) {
                (Some(row), Some(last)) if goes_on => row.cells[last].extend([" ", text]),
                (Some(row), _) if column > 0 && row.cell(column).is_empty() => {
                    row.cells.resize(row.cells.len().max(column + 1), String::new());
                    (row.cells[column], last) = (text.to_owned(), Some(column));
                }
                _ => {
                    let mut cells = vec![String::new(); column];
                    cells.push(text.to_owned());
                    let group = group.clone().or(line.group.clone());
                    self.rows.push(Row { number: line.number, cells, group });
                    last = Some(column);
                }
            }
        }
        self.name_columns(header);
        self.points = 9.0 * share(&self.rows, |row| row.lone().is_none()) - 5.0;
        self.name_correct_choices();
    }
}

/// The labels that come again and again.
struct Labels {
    usual: Vec<String>,
    /// Lines without a label are as usual as the others, as the questions above a quiz's choices are.
    are_led: bool,
    /// How often the commonest comes.
    most: usize,
}

impl Labels {
    fn of(lines: &[Row]) -> Labels {
        let mut counts = HashMap::new();
        for (label, _) in lines.iter().filter_map(|line| labelled(first(line))) {
            *counts.entry(without_digits(&label)).or_insert(0) += 1;
            *counts.entry(label.clone()).or_insert(0) +=
                usize::from(without_digits(&label) != label);
        }
        let most = counts.values().copied().max().unwrap_or(0);
        let is_usual = |count: usize| count > 1 && count * 8 >= most;
        let mut usual: Vec<_> = counts
            .into_iter()
            .filter(|&(_, count)| is_usual(count))
            .map(|(label, _)| label)
            .collect();
        if usual.len() > MOST_LABELS {
            usual.clear();
        }
        let mut labels = Labels { usual, are_led: false, most };
        let bare =
            lines.iter().filter(|line| !is_rule(line) && labels.divide(first(line)).0.is_none());
        labels.are_led = bare.count() * 10 >= most * 8;
        labels
    }

    /// For each line, its answer if it heads a puzzle, as `## cat` does above `Meaning: a pet`.
    /// Empty unless most puzzles have a heading of their own, and no label names the answer.
    fn terms<'a>(&self, lines: &'a [Row]) -> Vec<Option<&'a str>> {
        let is_labelled = |line: &Row| self.divide(first(line)).0.is_some();
        let term = |pair: &'a [Row]| {
            let heading = marked_heading(first(&pair[0]))?;
            (!is_labelled(&pair[0]) && is_labelled(&pair[1])).then(|| as_answer(heading))
        };
        let terms: Vec<_> = lines.windows(2).map(term).collect();
        let is_named = self.usual.iter().any(|label| Name::of(label).is_some_and(Name::is_answer));
        let are_usual = terms.iter().flatten().count() * 10 >= self.most * 7;
        if are_usual && !is_named { terms } else { Vec::new() }
    }

    /// `Hint 2` keeps its number, and `Question 57` does not.
    fn divide<'a>(&self, line: &'a str) -> (Option<String>, &'a str) {
        let found = labelled(line).and_then(|(label, text)| {
            let known = [without_digits(&label), label]
                .into_iter()
                .rfind(|one| self.usual.contains(one))?;
            Some((Some(known), text))
        });
        found.unwrap_or((None, without_bullet(line)))
    }
}

fn without_digits(label: &str) -> String {
    label.trim_end_matches(|sign: char| sign.is_numeric() || sign == ' ').to_owned()
}

/// The label in lower case, and the rest.
fn labelled(line: &str) -> Option<(String, &str)> {
    let line = without_bullet(line).trim_start_matches(['*', '(', '#']);
    let end = line.find(|sign: char| !sign.is_alphanumeric() && !" _".contains(sign))?;
    let (label, rest) = (line[..end].trim(), line[end..].trim_start_matches('*'));
    let is_letter = without_digits(label).chars().count() == 1;
    let text =
        rest.strip_prefix([':', '=']).or(rest.strip_prefix([')', '.']).filter(|_| is_letter))?;
    let text = text.trim_start_matches('*').trim();
    let is_label =
        label.starts_with(char::is_alphabetic) && label.len() <= LONGEST_LABEL && words(label) <= 3;
    (is_label && !text.is_empty()).then(|| (label.to_lowercase(), text))
}
