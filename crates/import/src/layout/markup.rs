//! Takes off what is in a cell for a program's sake: HTML, Markdown, Anki's codes, and the quotes
//! and commas of a list that was copied out of a script.

use std::borrow::Cow;

use super::Grid;
use crate::table::share;

/// These end a word. Other tags can stand inside one.
const BREAKS: [&str; 12] =
    ["br", "div", "p", "li", "ul", "ol", "hr", "tr", "td", "table", "h1", "h2"];
const INLINE: [&str; 17] = [
    "b", "i", "u", "em", "strong", "span", "font", "a", "img", "sub", "sup", "small", "big",
    "code", "mark", "center", "tbody",
];
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('«', '»'), ('„', '“')];

impl Grid {
    pub(super) fn remove_markup(&mut self) {
        for cell in self.rows.iter_mut().flat_map(|row| &mut row.cells) {
            if cell.contains(['<', '&', '[', '{', '*', '`']) {
                *cell = plain(cell);
            }
        }
        for column in 0..self.width() {
            self.trim_column(column, |cell| cell.strip_suffix([',', ';']));
            self.trim_column(column, |cell| {
                QUOTES
                    .iter()
                    .find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close))
            });
        }
    }

    /// What nearly every cell has is no part of any.
    fn trim_column(&mut self, column: usize, trim: fn(&str) -> Option<&str>) {
        let cells = self.column(column).take(1000);
        if cells.clone().count() < 2 || share(cells, |cell| trim(cell).is_some()) < 0.65 {
            return;
        }
        for cell in self.rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
            if let Some(trimmed) = trim(cell) {
                *cell = trimmed.trim().to_owned();
            }
        }
    }
}

fn plain(cell: &str) -> String {
    let text = replaced(cell, "<", ">", |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
        let is_break = BREAKS.contains(&name.as_str());
        (is_break || INLINE.contains(&name.as_str())).then_some(if is_break { " " } else { "" })
    });
    let text = replaced(&text, "[sound:", "]", |_| Some(""));
    // A cloze: `{{c1::cat::a hint}}`.
    let text = replaced(&text, "{{c", "}}", |cloze| cloze.split("::").nth(1));
    let text = replaced(&text, "[", ")", |link| link.split_once("](").map(|(words, _)| words));
    let text = replaced(&text, "**", "**", |bold| {
        Some(bold).filter(|bold| bold.contains(char::is_alphanumeric))
    });
    let text = replaced(&text, "`", "`", |code| Some(code).filter(|code| !code.contains(' ')));
    html_escape::decode_html_entities(&text).trim().to_owned()
}

/// `text` with each stretch from `open` to `close` replaced, where `by` knows what is between them.
fn replaced<'a>(
    text: &'a str,
    open: &str,
    close: &str,
    by: impl Fn(&str) -> Option<&str>,
) -> Cow<'a, str> {
    if !text.contains(open) {
        return text.into();
    }
    let (mut done, mut rest) = (String::new(), text);
    while let Some(first) = rest.find(open)
        && let Some(length) = rest[first + open.len()..].find(close)
    {
        let end = first + open.len() + length;
        let start = rest[..end].rfind(open).unwrap_or(first);
        match by(&rest[(start + open.len()).min(end)..end]) {
            Some(inner) => done.extend([&rest[..start], inner]),
            None => done.push_str(&rest[..end + close.len()]),
        }
        rest = &rest[end + close.len()..];
    }
    (done + rest).into()
}
