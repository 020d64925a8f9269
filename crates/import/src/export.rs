//! A pack as CSV.

use parlour_rules::wheel::Puzzle;

/// Under exactly this header, with or without its last name, cells are read as they stand.
const HEADER: [&str; 4] = ["category", "answer", "clue", "language"];
pub(crate) const LANGUAGE_COLUMN: usize = 3;

pub(crate) fn is_header(names: &[impl AsRef<str>]) -> bool {
    let names = || names.iter().map(AsRef::as_ref);
    names().eq(HEADER) || names().eq(HEADER.into_iter().take(LANGUAGE_COLUMN))
}

/// Opens in Excel with its accents, starts no formula there, and reads back as the same puzzles.
pub fn to_csv(puzzles: &[Puzzle]) -> Vec<u8> {
    [header(&HEADER[..LANGUAGE_COLUMN]), csv_rows(puzzles)].concat()
}

/// More rows for the end of [`to_csv`]'s file.
pub fn csv_rows(puzzles: &[Puzzle]) -> Vec<u8> {
    rows(puzzles, None)
}

/// The start of a file like [`to_csv`]'s that also reads back in the same language.
pub fn csv_header_with_language() -> Vec<u8> {
    header(&HEADER)
}

/// Every row has the tag, so that it survives sorting and deleting in a spreadsheet.
pub fn csv_rows_with_language(puzzles: &[Puzzle], tag: &str) -> Vec<u8> {
    rows(puzzles, Some(tag))
}

fn header(names: &[&str]) -> Vec<u8> {
    // Without the mark, Excel takes the file to be in the system's code page.
    format!("\u{FEFF}{}\r\n", names.join(",")).into_bytes()
}

fn rows(puzzles: &[Puzzle], language: Option<&str>) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    for Puzzle { category, answer, clue } in puzzles {
        let cells = [category, answer, clue.as_deref().unwrap_or_default()];
        csv.write_record(cells.into_iter().chain(language).map(guarded)).expect(IN_MEMORY);
    }
    csv.into_inner().expect(IN_MEMORY)
}

fn guarded(cell: &str) -> String {
    if needs_guard(cell) { format!("'{cell}") } else { cell.to_owned() }
}

pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

/// Text that looks guarded already is guarded again, so that reading can take exactly one off.
fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}
