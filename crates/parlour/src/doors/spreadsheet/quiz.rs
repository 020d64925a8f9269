//! A quiz's report.

use parlour_rules::PuzzleOutcome;
use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};

use super::{Cell, Row, count, fill, headings, text};
use crate::app::quizzes::{PuzzleResult, Report, ReportedPuzzle};
use crate::model::ParticipantStatus;
use crate::wording::{Arg, Language};

pub fn csv(report: &Report, language: Language) -> Vec<u8> {
    super::csv(marks(report, language))
}

pub fn xlsx(report: &Report, language: Language) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    fill(add_sheet(&mut book, "sheet.marks", language)?, marks(report, language))?;
    fill(add_sheet(&mut book, "sheet.puzzles", language)?, puzzles(report, language))?;
    book.save_to_buffer()
}

fn add_sheet<'a>(
    book: &'a mut Workbook,
    code: &str,
    language: Language,
) -> Result<&'a mut Worksheet, XlsxError> {
    let sheet = book.add_worksheet().set_right_to_left(language.is_right_to_left());
    sheet.set_name(language.word(code))
}

fn marks(report: &Report, language: Language) -> impl Iterator<Item = Row> {
    let of_puzzles = report.hardest.iter().flat_map(|&place| {
        let answer = &report.puzzles[place].answer;
        let about = |code| language.say(code, &[("answer", Arg::Text(answer))]);
        [answer.clone(), about("sheet.answer.points"), about("sheet.answer.wrong")].map(text)
    });
    let header =
        headings(&["sheet.name", "sheet.status", "sheet.points", "sheet.solved"], language)
            .into_iter()
            .chain(of_puzzles);
    let rows = report.participants.iter().map(move |one| {
        let status = match one.status {
            ParticipantStatus::NotStarted => "sheet.status.not_started",
            ParticipantStatus::Playing => "sheet.status.playing",
            ParticipantStatus::Finished => "sheet.status.finished",
            ParticipantStatus::Unfinished => "sheet.status.unfinished",
        };
        let own = [
            text(one.name.as_str()),
            text(language.word(status)),
            Cell::Number(one.points.into()),
            count(one.solved),
        ];
        own.into_iter()
            .chain(report.hardest.iter().flat_map(|&place| result(&one.results[place], language)))
            .collect()
    });
    [header.collect()].into_iter().chain(rows)
}

fn result(PuzzleResult { mark, wrong_solves }: &PuzzleResult, language: Language) -> [Cell; 3] {
    let points = Cell::Number(mark.points.into());
    let (outcome, points) = match mark.outcome {
        PuzzleOutcome::Solved => ("sheet.outcome.solved", points),
        PuzzleOutcome::Failed => ("sheet.outcome.failed", points),
        PuzzleOutcome::Passed => ("sheet.outcome.passed", points),
        PuzzleOutcome::Unplayed => ("sheet.outcome.unplayed", Cell::Blank),
    };
    [text(language.word(outcome)), points, text(wrong_solves.join(" | "))]
}

fn puzzles(report: &Report, language: Language) -> impl Iterator<Item = Row> {
    let header = headings(
        &[
            "sheet.answer",
            "sheet.category",
            "sheet.clue",
            "sheet.played",
            "sheet.solved",
            "sheet.mean",
        ],
        language,
    );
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
    [header].into_iter().chain(rows)
}
