//! A quiz's report.

use parlour_rules::PuzzleOutcome;
use rust_xlsxwriter::{Workbook, XlsxError};

use super::{Cell, Row, count, fill, text};
use crate::app::quizzes::{PuzzleResult, Report, ReportedPuzzle};
use crate::model::ParticipantStatus;

pub fn csv(report: &Report) -> Vec<u8> {
    super::csv(marks(report))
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
        let own = [
            text(one.name.as_str()),
            text(status),
            Cell::Number(one.points.into()),
            count(one.solved),
        ];
        own.into_iter()
            .chain(report.hardest.iter().flat_map(|&place| result(&one.results[place])))
            .collect()
    });
    [header.collect()].into_iter().chain(rows)
}

fn result(PuzzleResult { mark, wrong_solves }: &PuzzleResult) -> [Cell; 3] {
    let points = Cell::Number(mark.points.into());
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
            Cell::Number((*points).into()),
        ]
    });
    [header.into()].into_iter().chain(rows)
}
