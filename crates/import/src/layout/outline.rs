//! What people put around a list: titles, headings, comments, rules, bullets and numbering.

use std::rc::Rc;

use super::Grid;
use super::marks::{has_bullet, has_two_kinds, item_marks, marked_heading, without_bullet};
use super::sections::opens;
use crate::SkipCause;
use crate::names::{Name, is_level};
use crate::table::{Row, has_letters, is_in_capitals, share, words};

const MOST_TITLES: usize = 8;
const MOST_PREFACE_LINES: usize = 40;

pub(super) enum Kind {
    Entry,
    Heading(Rc<str>),
    Other(SkipCause),
}

impl Grid {
    /// Leaves the rows that are entries, each in the group of its heading.
    pub(super) fn take_outline(&mut self) {
        if !self.is_data {
            let kinds = self.kinds();
            self.take_kinds(kinds);
        }
    }

    pub(super) fn kinds(&self) -> Vec<Kind> {
        let outline = Outline::of(&self.rows, &self.header);
        (0..self.rows.len()).map(|at| outline.kind(at)).collect()
    }

    pub(super) fn take_kinds(&mut self, kinds: Vec<Kind>) {
        let mut heading: Option<Rc<str>> = None;
        for (mut row, kind) in std::mem::take(&mut self.rows).into_iter().zip(kinds) {
            match kind {
                Kind::Other(reason) => self.set_aside(&row, reason),
                // `Easy` under `Animals` leaves the category as it is.
                Kind::Heading(name)
                    if is_level(&name) && heading.as_deref().is_some_and(|one| !is_level(one)) =>
                {
                    self.set_aside(&row, SkipCause::Heading);
                }
                Kind::Heading(name) => {
                    self.set_aside(&row, SkipCause::CategoryHeading);
                    heading = Some(name);
                }
                Kind::Entry => {
                    row.group = heading.clone().or(row.group);
                    self.rows.push(row);
                }
            }
        }
        self.has_two_kinds = has_two_kinds(&self.rows);
        let Some(without_mark) = item_marks(&self.rows) else { return };
        for cell in self
            .rows
            .iter_mut()
            .filter_map(|row| row.cells.iter_mut().find(|cell| !cell.is_empty()))
        {
            *cell = without_mark(cell).to_owned();
        }
    }
}

struct Outline<'a> {
    rows: &'a [Row],
    header: &'a [String],
    is_bulleted: bool,
    /// Most rows have a word or two, and then more cells.
    is_glossary: bool,
    /// Single letters head the words that start with them.
    is_indexed: bool,
    /// A long stretch of entries comes before any heading, so a colon alone makes none.
    is_unheaded: bool,
    /// The rows that come before the list or the table.
    titles: usize,
}

impl<'a> Outline<'a> {
    fn of(rows: &'a [Row], header: &'a [String]) -> Outline<'a> {
        let letters = || rows.windows(2).filter(|pair| index_letter(&pair[0]).is_some());
        let leads = |pair: &[Row]| {
            let word = without_bullet(first(&pair[1])).to_lowercase();
            index_letter(&pair[0]).is_some_and(|letter| word.starts_with(letter))
                && word.chars().count() > 1
        };
        Outline {
            rows,
            header,
            is_bulleted: share(rows, |row| has_bullet(first(row))) >= 0.5,
            is_glossary: header.is_empty()
                && share(rows, |row| row.lone().is_none() && words(first(row)) <= 2) >= 0.5,
            is_indexed: letters().count() > 1 && share(letters(), leads) >= 0.6,
            is_unheaded: rows.get(..MOST_PREFACE_LINES).is_some_and(|top| {
                top.iter().all(|row| row.lone().is_some_and(|line| marked_heading(line).is_none()))
            }),
            titles: if header.is_empty() { titles(rows) } else { 0 },
        }
    }

    fn kind(&self, at: usize) -> Kind {
        let (row, next) = (&self.rows[at], self.rows.get(at + 1));
        if row.cells == self.header {
            return Kind::Other(SkipCause::HeaderAgain);
        }
        if is_rule(row) {
            return Kind::Other(SkipCause::Divider);
        }
        let start = first(row);
        let Some(line) = row.lone() else {
            let is_comment = start.starts_with("# ") || start.starts_with("//");
            return if is_comment { Kind::Other(SkipCause::Comment) } else { Kind::Entry };
        };
        if self.is_indexed && (index_letter(row).is_some() || is_digraph(line, next)) {
            return Kind::Other(SkipCause::IndexLetter);
        }
        let is_led = |next: &Row| {
            let leads_bullets = self.is_bulleted && !has_bullet(line) && has_bullet(first(next));
            // As in an indented list, or a category on a row of its own.
            let leads_column = row.cells.len() == 1 && next.cell(0).is_empty() && !is_rule(next);
            let is_underlined = is_rule(next)
                && next.number == row.number + 1
                && (at == 0
                    || self.rows[at - 1].number + 1 < row.number
                    || is_rule(&self.rows[at - 1]));
            leads_bullets || leads_column && self.header.is_empty() || is_underlined
        };
        let is_remark = self.is_bulleted && !has_bullet(line);
        let follows_heading =
            at > 0 && marked_heading(first(&self.rows[at - 1])).is_some() && words(line) > 2;
        let is_stray = self.is_unheaded && line.ends_with(':') && !opens(self.rows, at);
        match marked_heading(line).filter(|_| next.is_some() && !is_stray) {
            // As `# Source: the library` above a table.
            Some(name) if at < self.titles && name.contains(": ") => {
                Kind::Other(SkipCause::Comment)
            }
            Some(name) => Kind::Heading(name.replace("**", "").into()),
            None if !has_letters(line) => Kind::Entry,
            None if line.starts_with("# ") || line.starts_with("##") || line.starts_with("//") => {
                Kind::Other(SkipCause::Comment)
            }
            None if is_remark && follows_heading => Kind::Other(SkipCause::Remark),
            None if is_remark && line.ends_with("__") => Kind::Other(SkipCause::BlankToFill),
            None if next.is_some_and(is_led) && words(line) <= 6 && !line.contains('@') => {
                Kind::Heading(line.into())
            }
            None if at < self.titles => Kind::Other(SkipCause::Title),
            None if is_remark && next.is_none() && opens(self.rows, at) => {
                Kind::Other(SkipCause::Remark)
            }
            None if is_remark && words(line) > 3 || self.is_glossary && words(line) > 5 => {
                Kind::Other(SkipCause::Remark)
            }
            None => Kind::Entry,
        }
    }
}

/// How many rows come before the entries: single cells above a table or above bullets, sentences
/// above a list of words, or one line set apart.
fn titles(rows: &[Row]) -> usize {
    let is_lone = |row: &Row| row.lone().is_some();
    let leading = rows.iter().take_while(|row| is_lone(row)).count();
    if leading <= MOST_TITLES && share(&rows[leading..], |row| !is_lone(row)) >= 0.6 {
        // A word whose meaning is missing is no title.
        let is_word =
            |row: &&Row| words(first(row)) == 1 && first(row).starts_with(char::is_lowercase);
        return leading - rows[..leading].iter().rev().take_while(is_word).count();
    }
    let top = &rows[..rows.len().min(MOST_PREFACE_LINES)];
    let is_long = |row: &Row| words(without_bullet(first(row))) > 3;
    let bullets = top.iter().position(|row| has_bullet(first(row))).unwrap_or(0);
    let preface = top.iter().rposition(is_long).map_or(0, |last| last + 1);
    let is_most = |from: usize| from > 0 && rows.len() > from * 4;
    let follows = |pair: &[Row]| pair[0].number + 1 == pair[1].number;
    if is_most(bullets) && share(&rows[bullets..], |row| has_bullet(first(row))) >= 0.7 {
        bullets
    } else if is_most(preface)
        && share(&rows[..preface], is_long) >= 0.5
        && share(&rows[preface..], |row| words(first(row)) == 1) >= 0.9
    {
        preface
    } else {
        let is_apart =
            rows.len() > 3 && !follows(rows) && share(rows[1..].windows(2), follows) > 0.6;
        usize::from((is_apart || names_its_words(rows)) && words(first(&rows[0])) > 1)
    }
}

/// As `WORD BANK` or `Spelling list`, above single words in small letters.
fn names_its_words(rows: &[Row]) -> bool {
    let Some((top, rest)) = rows.split_first().filter(|_| rows.len() > 5) else { return false };
    let is_plain = |line: &str| words(line) == 1 && line.starts_with(char::is_lowercase);
    (is_in_capitals(first(top)) || Name::within(first(top)).is_some_and(|name| name <= Name::Word))
        && share(rest.iter().map(first), is_plain) >= 0.9
}

pub(super) fn first(row: &Row) -> &str {
    row.filled().next().unwrap_or_default()
}

/// Such as `-----`, or the line under a Markdown table's header.
pub(super) fn is_rule(row: &Row) -> bool {
    row.filled().all(|cell| cell.chars().all(|sign| "-=_*#~:+—–%/|. ".contains(sign)))
}

/// As `## Gy` in Hungarian, above a word that starts with it.
fn is_digraph(line: &str, next: Option<&Row>) -> bool {
    let letters = marked_heading(line).filter(|name| name.chars().count() <= 3);
    letters.zip(next).is_some_and(|(letters, next)| {
        without_bullet(first(next)).to_lowercase().starts_with(&letters.to_lowercase())
    })
}

/// The letter in `B`, `Bb`, `## B` or `- B -`, in lower case.
fn index_letter(row: &Row) -> Option<char> {
    let line = row.lone().filter(|line| line.len() <= 24)?;
    let mut letters = line.chars().filter(|symbol| symbol.is_alphanumeric());
    let (letter, small) = (letters.next().filter(|one| one.is_alphabetic())?, letters.next());
    let lower = letter.to_lowercase().next()?;
    (letters.next().is_none() && small.is_none_or(|small| small == lower && small != letter))
        .then_some(lower)
}
