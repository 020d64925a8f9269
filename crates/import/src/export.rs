//! A pack as CSV.

use parlour_rules::wheel::Puzzle;

/// Under exactly this header, cells are read as they stand.
pub(crate) const HEADER: [&str; 3] = ["category", "answer", "clue"];

/// Opens in Excel with its accents, starts no formula there, and reads back as the same puzzles.
pub fn to_csv(puzzles: &[Puzzle]) -> Vec<u8> {
    // Without the mark, Excel takes the file to be in the system's code page.
    [format!("\u{FEFF}{}\r\n", HEADER.join(",")).into_bytes(), csv_rows(puzzles)].concat()
}

/// More rows for the end of [`to_csv`]'s file.
pub fn csv_rows(puzzles: &[Puzzle]) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    for Puzzle { category, answer, clue } in puzzles {
        let cells = [category, answer, clue.as_deref().unwrap_or_default()];
        csv.write_record(cells.map(guarded)).expect(IN_MEMORY);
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
