//! A quiz's report as rows of cells. Children typed much of it, and none of it may become a formula.

use parlour_rules::PuzzleOutcome;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::app::quizzes::{PuzzleResult, Report, ReportedPuzzle};
use crate::model::ParticipantStatus;

/// Some spreadsheets also take the full-width forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

enum Cell {
    Text(String),
    Number(u32),
    Blank,
}

type Row = Vec<Cell>;

pub fn csv(report: &Report) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    // Without the mark, Excel takes the file to be in the system's code page.
    let start = Vec::from("\u{FEFF}");
    let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    for row in marks(report) {
        let fields = row.into_iter().map(|cell| match cell {
            Cell::Text(text) => guarded(&text),
            Cell::Number(number) => number.to_string(),
            Cell::Blank => String::new(),
        });
        file.write_record(fields).expect(IN_MEMORY);
    }
    file.into_inner().expect(IN_MEMORY)
}

pub fn xlsx(report: &Report) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    fill(book.add_worksheet().set_name("Marks")?, marks(report))?;
    fill(book.add_worksheet().set_name("Puzzles")?, puzzles(report))?;
    book.save_to_buffer()
}

fn marks(report: &Report) -> impl Iterator<Item = Row> {
    let headings = report.hardest.iter().flat_map(|&place| {
        let answer = &report.puzzles[place].answer;
        [answer.clone(), format!("{answer}: points"), format!("{answer}: wrong answers")].map(text)
    });
    let header = ["Name", "Status", "Points", "Solved"].map(text).into_iter().chain(headings);
    let rows = report.participants.iter().map(|one| {
        let status = match one.status {
            ParticipantStatus::NotStarted => "not started",
            ParticipantStatus::Playing => "playing",
            ParticipantStatus::Finished => "finished",
            ParticipantStatus::Unfinished => "unfinished",
        };
        let own =
            [text(one.name.as_str()), text(status), Cell::Number(one.points), count(one.solved)];
        own.into_iter()
            .chain(report.hardest.iter().flat_map(|&place| result(&one.results[place])))
            .collect()
    });
    [header.collect()].into_iter().chain(rows)
}

fn result(PuzzleResult { mark, wrong_solves }: &PuzzleResult) -> [Cell; 3] {
    let points = Cell::Number(mark.points);
    let (outcome, points) = match mark.outcome {
        PuzzleOutcome::Solved => ("solved", points),
        PuzzleOutcome::Failed => ("failed", points),
        PuzzleOutcome::Passed => ("passed", points),
        PuzzleOutcome::Unplayed => ("unplayed", Cell::Blank),
    };
    [text(outcome), points, text(wrong_solves.join(" | "))]
}

fn puzzles(report: &Report) -> impl Iterator<Item = Row> {
    let header = ["Answer", "Category", "Clue", "Played", "Solved", "Mean points"].map(text);
    let rows = report.hardest.iter().map(|&place| {
        let ReportedPuzzle { answer, category, clue, played, solved, points, .. } =
            &report.puzzles[place];
        let clue = text(clue.as_deref().unwrap_or_default());
        vec![
            text(answer),
            text(category),
            clue,
            count(*played),
            count(*solved),
            Cell::Number(*points),
        ]
    });
    [header.into()].into_iter().chain(rows)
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
fn guarded(text: &str) -> String {
    let guard = |part: &str| {
        let bare = part.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '"');
        format!("{}{part}", if bare.starts_with(FORMULA_SIGNS) { "'" } else { "" })
    };
    text.split_inclusive(';').map(guard).collect()
}

fn text(text: impl Into<String>) -> Cell {
    Cell::Text(text.into())
}

fn count(count: usize) -> Cell {
    Cell::Number(count as u32)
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
