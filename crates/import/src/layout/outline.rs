//! What people put around a list: titles, headings, bullets and numbering.

use std::collections::HashSet;
use std::rc::Rc;

use super::Layout;
use crate::names::{Name, is_topic};
use crate::table::{Row, has_letters, is_in_capitals, share, words};

impl Layout<'_> {
    /// The rows that are entries, each in the group of its heading.
    pub(super) fn without_outline(&mut self, rows: Vec<Row>, names: &[String]) -> Vec<Row> {
        let outline = Outline::of(&rows, names);
        let kinds: Vec<_> = (0..rows.len()).map(|at| outline.kind(at)).collect();
        if outline.is_list
            && outline.blocks > 1
            && !kinds.iter().any(|kind| matches!(kind, Kind::Heading(_)))
        {
            self.warn("The first line after each empty one is read as an answer, not a category.");
        }
        let (is_bulleted, mut heading, mut entries) = (outline.is_bulleted, None, Vec::new());
        for (mut row, kind) in rows.into_iter().zip(kinds) {
            match kind {
                Kind::Other(reason) => self.skip(&row, reason),
                Kind::Heading(name) => {
                    self.skip(&row, "a heading, read as the category of the rows below");
                    heading = Some(name);
                }
                Kind::Entry => {
                    if is_bulleted {
                        let last = row.cells.iter_mut().find(|cell| !cell.is_empty());
                        last.into_iter().for_each(|cell| *cell = without_bullet(cell).to_owned());
                    }
                    row.group = heading.clone().or(row.group);
                    entries.push(row);
                }
            }
        }
        entries
    }
}

enum Kind {
    Entry,
    Heading(Rc<str>),
    Other(&'static str),
}

struct Outline<'a> {
    rows: &'a [Row],
    names: &'a [String],
    /// Most rows are one cell.
    is_list: bool,
    is_bulleted: bool,
    /// Runs of rows between empty ones.
    blocks: usize,
    /// The first row of a block names it.
    has_heads: bool,
    /// The rows of one cell that come before a table.
    titles: usize,
}

impl<'a> Outline<'a> {
    fn of(rows: &'a [Row], names: &'a [String]) -> Outline<'a> {
        let is_lone = |row: &Row| row.lone().is_some();
        let leading = rows.iter().take_while(|row| is_lone(row)).count();
        let is_table = leading <= 8 && share(&rows[leading..], |row| !is_lone(row)) >= 0.6;
        let is_list = !is_table && names.len() <= 1;
        let blocks: Vec<_> = rows.chunk_by(|row, next| row.number + 1 >= next.number).collect();
        let is_headed = |block: &&[Row]| {
            let Some(head) = block[0].lone() else { return false };
            let rest = || block[1..].iter().map(first);
            let differs = rest().all(|line| is_in_capitals(line) != is_in_capitals(head))
                || head.starts_with(char::is_uppercase)
                    && rest().all(|line| line.starts_with(char::is_lowercase));
            let tops_table = !is_list && block[1..].iter().any(|row| !is_lone(row));
            has_letters(head)
                && words(head) <= 4
                && (is_topic(head) || tops_table || is_list && differs)
        };
        let has_column = names.iter().any(|name| Name::within(name) == Some(Name::Category));
        let runs = || blocks.iter().filter(|block| block.len() > 1);
        Outline {
            rows,
            names,
            is_list,
            is_bulleted: share(rows, |row| has_bullet(first(row))) >= 0.5,
            blocks: runs().count(),
            has_heads: !has_column && runs().count() > 1 && share(runs(), is_headed) >= 0.6,
            titles: if is_table && names.is_empty() { leading } else { 0 },
        }
    }

    fn kind(&self, at: usize) -> Kind {
        let (row, next) = (&self.rows[at], self.rows.get(at + 1));
        if row.cells == self.names {
            return Kind::Other("the header again");
        }
        let (Some(line), Some(next)) = (row.lone(), next) else { return Kind::Entry };
        let opens = at == 0 || self.rows[at - 1].number + 1 < row.number;
        let is_joined = next.number == row.number + 1;
        let leads_bullets = self.is_bulleted && !has_bullet(line) && has_bullet(first(next));
        // As in an indented list, or a category on a row of its own.
        let leads_column = row.cells.len() == 1 && next.cell(0).is_empty() && self.names.is_empty();
        let is_head = self.has_heads && opens && is_joined;
        let is_apart = at == 0 && !is_joined && self.names.is_empty() && self.rows.len() > 3;
        let is_title = is_apart
            && (self.has_heads
                || self.blocks == 1 && words(line) > 1 && self.rows[2].number == next.number + 1);
        match marked_heading(line) {
            // As `# Source: the library` above a table.
            Some(name) if at < self.titles && name.contains(": ") => Kind::Other("a comment"),
            Some(name) => Kind::Heading(name.into()),
            None if !has_letters(line) => Kind::Entry,
            None if (leads_bullets || leads_column || is_head) && words(line) <= 6 => {
                Kind::Heading(line.into())
            }
            None if at < self.titles || is_title => Kind::Other("a title above the list"),
            None if line.starts_with("# ") || line.starts_with("//") => Kind::Other("a comment"),
            None => Kind::Entry,
        }
    }
}

fn first(row: &Row) -> &str {
    row.filled().next().unwrap_or_default()
}

/// The name in `# Animals`, `[Animals]`, `== Animals ==`, `Animals:` or `Category: Animals`.
pub fn marked_heading(line: &str) -> Option<&str> {
    let is_framed = |(open, close)| line.starts_with(open) && line.ends_with(close);
    let frames = [("[", "]"), ("=", "="), ("--", "--"), ("**", "**"), ("#", ""), ("", ":")];
    let name = match line.split_once(':') {
        Some((label, name)) if !name.is_empty() && Name::of(label) == Some(Name::Category) => {
            name.trim()
        }
        _ if frames.into_iter().any(is_framed) => {
            line.trim_matches(|sign| "#[]=-*: ".contains(sign))
        }
        _ => return None,
    };
    let is_rank = line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
    (has_letters(name) && name.chars().count() <= 60 && !is_rank).then_some(name)
}

pub fn without_bullet(line: &str) -> &str {
    let number = line.strip_prefix('(').unwrap_or(line);
    let after = number.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = match number.len() - after.len() {
        0 => line.strip_prefix(['-', '*', '•', '–', '—', '·', '◦', '▪', '●', '☐', '+']),
        1..=5 => after.strip_prefix(['.', ')']).or(after.strip_prefix(" - ")),
        _ => None,
    };
    let rest = rest.filter(|rest| {
        !rest.starts_with(|sign: char| sign.is_ascii_digit() || "-*".contains(sign))
    });
    let Some(rest) = rest.map(str::trim_start) else { return line };
    ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest)
}

fn has_bullet(line: &str) -> bool {
    without_bullet(line).len() < line.len()
}

/// Whether each category stands only at the top of its rows, as in merged cells.
pub fn is_written_once<'a>(categories: impl Iterator<Item = &'a str>) -> bool {
    let all: Vec<_> = categories.collect();
    let written: Vec<_> = all.iter().filter(|category| !category.is_empty()).collect();
    all.first().is_some_and(|first| !first.is_empty())
        && written.len() * 3 <= all.len() * 2
        && written.iter().collect::<HashSet<_>>().len() * 10 >= written.len() * 8
}
