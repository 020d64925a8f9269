//! Takes off what is in a cell for a program's sake: HTML, Markdown, Anki's codes, and the quotes
//! and commas of a list that was copied out of a script. A dictionary's notes go too.

use std::borrow::Cow;

use super::Grid;
use super::quiz::after_letter;
use crate::Warning;
use crate::names::{Name, is_grammar};
use crate::table::{has_letters, is_phonetic, share};

/// These end a word. Other tags can stand inside one.
const BREAKS: [&str; 12] =
    ["br", "div", "p", "li", "ul", "ol", "hr", "tr", "td", "table", "h1", "h2"];
const INLINE: [&str; 17] = [
    "b", "i", "u", "em", "strong", "span", "font", "a", "img", "sub", "sup", "small", "big",
    "code", "mark", "center", "tbody",
];
const QUOTES: [(char, char); 8] = [
    ('{', '}'),
    ('(', ')'),
    ('[', ']'),
    ('"', '"'),
    ('\'', '\''),
    ('“', '”'),
    ('«', '»'),
    ('„', '“'),
];

impl Grid {
    pub(super) fn remove_markup(&mut self, is_html: bool) {
        self.open_clozes();
        // One `<b>` in a list is somebody's text.
        let sample = || self.rows.iter().take(300);
        let marked = sample()
            .filter(|row| {
                row.cells
                    .iter()
                    .any(|cell| cell.contains(['<', '&']) && without_html(cell) != *cell)
            })
            .count();
        let is_html = is_html || marked >= 3 && marked * 8 >= sample().count();
        // Collections of trivia write `&quot;` in their JSON.
        let has_entities = self.is_data && marked >= 2;
        if is_html && marked > 0 {
            self.warn(Warning::Html);
        }
        for cell in self.rows.iter_mut().flat_map(|row| &mut row.cells) {
            if is_html && cell.contains(['<', '&']) {
                *cell = without_html(cell);
            } else if has_entities && cell.contains('&') {
                *cell = html_escape::decode_html_entities(cell).into_owned();
            }
            if cell.contains(['[', '{', '*', '`']) {
                *cell = without_codes(cell);
            }
        }
        for column in 0..self.width() {
            self.trim_column(column, 0.65, |cell| cell.strip_suffix([',', ';']));
            self.trim_column(column, 0.65, |cell| {
                QUOTES
                    .iter()
                    .find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close))
            });
            self.trim_column(column, 0.9, after_letter);
            if self.trim_column(column, 0.2, without_notes) {
                self.warn(Warning::WordNotes);
            }
        }
    }

    /// In Anki's `A {{c1::cat}} purrs`, the hidden words are the answer and the rest is its clue.
    fn open_clozes(&mut self) {
        let is_cloze = |&column: &usize| {
            share(self.column(column).take(100), |cell| cloze(cell).is_some()) >= 0.5
        };
        let Some(column) = (0..self.width()).find(is_cloze) else { return };
        let answers = self.width();
        if !self.has_room_for(answers) {
            return;
        }
        for row in &mut self.rows {
            let Some((before, hidden, after)) = cloze(row.cell(column)) else { continue };
            let (answer, clue) = (hidden.to_owned(), format!("{before}___{after}"));
            row.cells[column] = clue;
            row.cells.resize(answers, String::new());
            row.cells.push(answer);
        }
        self.names.resize(answers + 1, None);
        (self.names[column], self.names[answers]) = (Some(Name::Clue), Some(Name::Correct));
    }

    /// Trims the cells of a column, if at least `least` of them can be trimmed.
    fn trim_column(&mut self, column: usize, least: f64, trim: fn(&str) -> Option<&str>) -> bool {
        let cells = self.column(column).take(300);
        if cells.clone().count() < 2 || share(cells, |cell| trim(cell).is_some()) < least {
            return false;
        }
        for cell in self.rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
            if let Some(trimmed) = trim(cell) {
                *cell = trimmed.trim().to_owned();
            }
        }
        true
    }
}

/// What is before the first cloze, in it, and after it.
fn cloze(cell: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = cell.split_once("{{c")?;
    let (inner, after) = rest.split_once("}}")?;
    Some((before, inner.split("::").nth(1)?, after))
}

/// The word in `run (v.) /rʌn/`. `None` if it has no such notes.
fn without_notes(cell: &str) -> Option<&str> {
    let without_last = |text| {
        let text = str::trim_end(text);
        let (word, note) = [('(', ')'), ('[', ']'), ('/', '/')]
            .iter()
            .find_map(|&(open, close)| text.strip_suffix(close)?.rsplit_once(open))?;
        let is_note = text.ends_with('/')
            || is_phonetic(note)
            || note
                .split([',', '/', '.', ' ', '&'])
                .all(|part| part.is_empty() || is_grammar(part));
        (is_note && has_letters(word)).then_some(word)
    };
    std::iter::successors(without_last(cell), |word| without_last(word)).take(4).last()
}

fn without_html(cell: &str) -> String {
    let text = replaced(cell, "<", ">", |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
        let is_break = BREAKS.contains(&name.as_str());
        (is_break || INLINE.contains(&name.as_str())).then_some(if is_break { " " } else { "" })
    });
    html_escape::decode_html_entities(&text).trim().to_owned()
}

fn without_codes(cell: &str) -> String {
    let text = replaced(cell, "[sound:", "]", |_| Some(""));
    // A cloze: `{{c1::cat::a hint}}`.
    let text = replaced(&text, "{{c", "}}", |cloze| cloze.split("::").nth(1));
    let text = replaced(&text, "[", ")", |link| link.split_once("](").map(|(words, _)| words));
    let text = replaced(&text, "**", "**", |bold| {
        Some(bold).filter(|bold| bold.contains(char::is_alphanumeric))
    });
    let text = replaced(&text, "`", "`", |code| Some(code).filter(|code| !code.contains(' ')));
    text.trim().to_owned()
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
