//! A line that is being typed, and how to take it off the screen and put it back.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::doors::text::harmless;

/// From the start of the cursor's row.
pub const ERASE_BELOW: &str = "\r\x1b[J";

#[derive(Default)]
pub struct Draft {
    pub prompt: String,
    pub text: String,
    /// In bytes of `text`.
    pub cursor: usize,
    /// The terminal's width.
    pub columns: usize,
}

impl Draft {
    /// Leaves the cursor where the prompt began.
    pub fn erase(&self) -> String {
        let (row, _) = self.place_after(&self.text[..self.cursor]);
        moved(row, 'A') + ERASE_BELOW
    }

    /// Leaves the cursor where the editor believes it to be.
    pub fn draw(&self) -> String {
        let (last_row, last_column) = self.place_after(&self.text);
        let (row, column) = self.place_after(&self.text[..self.cursor]);
        // A terminal wraps only when the next character comes.
        let wrap = if last_row > 0 && last_column == 0 { "\n" } else { "" };
        let (up, right) = (moved(last_row - row, 'A'), moved(column, 'C'));
        format!("{}{}{wrap}{up}\r{right}", harmless(&self.prompt), harmless(&self.text))
    }

    /// The row and the column, from the prompt's start.
    fn place_after(&self, text: &str) -> (usize, usize) {
        let (mut row, mut column) = (0, 0);
        for width in self.prompt.graphemes(true).chain(text.graphemes(true)).map(str::width) {
            column += width;
            if column > self.columns {
                (row, column) = (row + 1, width);
            }
        }
        if column == self.columns { (row + 1, 0) } else { (row, column) }
    }
}

/// A terminal takes a move of 0 for one of 1.
fn moved(count: usize, direction: char) -> String {
    if count == 0 { String::new() } else { format!("\x1b[{count}{direction}") }
}

#[test]
fn a_draft_that_wraps_is_erased_from_its_first_row_and_keeps_its_cursor() {
    let draft = |text: &str, cursor| Draft {
        prompt: "> ".to_owned(),
        text: text.to_owned(),
        cursor,
        columns: 5,
    };
    assert_eq!(draft("ab", 1).erase(), "\r\x1b[J");
    assert_eq!(draft("abc", 3).erase(), "\x1b[1A\r\x1b[J");
    assert_eq!(draft("abc", 3).draw(), "> abc\n\r");
    assert_eq!(draft("abcde", 1).draw(), "> abcde\x1b[1A\r\x1b[3C");
    assert_eq!(draft("ab中", 5).draw(), "> ab中\r\x1b[2C");
}
