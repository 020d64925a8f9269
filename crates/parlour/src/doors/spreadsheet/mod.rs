//! Rows of cells as files. Children typed much of it, and none of it may become a formula.

pub mod marks;
pub mod quiz;
pub mod tournament;

use rust_xlsxwriter::{Format, Worksheet, XlsxError};

use crate::wording::Language;

/// Some spreadsheets also take the full-width forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

enum Cell {
    Text(String),
    Number(f64),
    Blank,
}

type Row = Vec<Cell>;

fn csv(rows: impl Iterator<Item = Row>) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    // Without the mark, Excel takes the file to be in the system's code page.
    let start = Vec::from("\u{FEFF}");
    let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    for row in rows {
        let fields = row.into_iter().map(|cell| match cell {
            Cell::Text(text) => guarded(&text),
            Cell::Number(number) => number.to_string(),
            Cell::Blank => String::new(),
        });
        file.write_record(fields).expect(IN_MEMORY);
    }
    file.into_inner().expect(IN_MEMORY)
}

fn fill(sheet: &mut Worksheet, rows: impl Iterator<Item = Row>) -> Result<(), XlsxError> {
    // A string is never computed. The prefix keeps it a string when someone edits the cell.
    let body = Format::new().set_quote_prefix();
    let heading = body.clone().set_bold();
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) if !text.is_empty() => {
                    let format = if row == 0 { &heading } else { &body };
                    sheet.write_string_with_format(row, column, text, format)?;
                }
                Cell::Number(number) => _ = sheet.write_number(row, column, number)?,
                Cell::Text(_) | Cell::Blank => {}
            }
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(300).autofit();
    Ok(())
}

/// Puts an apostrophe wherever a formula could start. That is also after a semicolon, at which
/// spreadsheets in many countries begin a new cell.
pub fn guarded(text: &str) -> String {
    let guard = |part: &str| {
        let bare = part.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '"');
        format!("{}{part}", if bare.starts_with(FORMULA_SIGNS) { "'" } else { "" })
    };
    text.split_inclusive(';').map(guard).collect()
}

fn text(text: impl Into<String>) -> Cell {
    Cell::Text(text.into())
}

fn headings(codes: &[&str], language: Language) -> Row {
    codes.iter().map(|code| text(language.word(code))).collect()
}

fn count(count: usize) -> Cell {
    Cell::Number(count as f64)
}

#[test]
fn no_part_of_a_field_can_start_a_formula() {
    for (typed, written) in [
        ("=1+1", "'=1+1"),
        ("  @SUM(A1)", "'  @SUM(A1)"),
        ("a;-2+3;b", "a;'-2+3;b"),
        ("a;\"=1\"", "a;'\"=1\""),
        ("＝cmd", "'＝cmd"),
        ("well-known; 2+2", "well-known; 2+2"),
    ] {
        assert_eq!(guarded(typed), written);
    }
}
