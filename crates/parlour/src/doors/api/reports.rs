//! A quiz's report, as JSON and as files.

use axum::extract::State;
use axum::response::Response;

use super::export::{CSV, FileKind, download};
use super::quizzes::QuizPath;
use crate::app::quizzes::Report;
use crate::app::{App, Caller, Error, Result};
use crate::doors::documented::{Route, routes_of};
use crate::doors::language::{LanguageParameter, Wishes};
use crate::doors::long_answers::JsonText;
use crate::doors::spreadsheet::quiz as sheets;
use crate::model::QuizId;

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const WORKBOOK: FileKind = FileKind { media_type: XLSX, extension: "xlsx" };

pub(super) fn routes() -> Vec<Route> {
    routes_of![report, report_csv, report_xlsx]
}

/// Get a quiz's report
#[utoipa::path(get, path = "/quizzes/{id}/report", tag = "Quizzes", security(("token" = [])), params(QuizPath),
    responses((status = 200, description = "Who got what", body = Report)))]
async fn report(State(app): State<App>, caller: Caller, id: QuizId) -> Result<JsonText> {
    let text =
        app.quizzes().report(id, &caller.player, |report| serde_json::to_vec(&report)).await?;
    text.map(JsonText).map_err(Error::internal)
}

/// Download a quiz's report as CSV
///
/// A row for each participant, and three columns for each puzzle, the hardest first.
#[utoipa::path(get, path = "/quizzes/{id}/report.csv", tag = "Quizzes", security(("token" = [])), params(QuizPath, LanguageParameter),
    responses((status = 200, description = "The file", body = String, content_type = "text/csv")))]
async fn report_csv(
    State(app): State<App>,
    caller: Caller,
    id: QuizId,
    wishes: Wishes,
) -> Result<Response> {
    let language = wishes.language_for(&app, Some(&caller.player)).await;
    let write =
        move |report: Report| download(&report.name, "report", CSV, sheets::csv(&report, language));
    app.quizzes().report(id, &caller.player, write).await
}

/// Download a quiz's report as a workbook
///
/// The CSV's grid, and a sheet of the puzzles.
#[utoipa::path(get, path = "/quizzes/{id}/report.xlsx", tag = "Quizzes", security(("token" = [])), params(QuizPath, LanguageParameter),
    responses((status = 200, description = "The file", body = String, content_type = XLSX)))]
async fn report_xlsx(
    State(app): State<App>,
    caller: Caller,
    id: QuizId,
    wishes: Wishes,
) -> Result<Response> {
    let language = wishes.language_for(&app, Some(&caller.player)).await;
    let write = move |report: Report| {
        sheets::xlsx(&report, language).map(|file| download(&report.name, "report", WORKBOOK, file))
    };
    app.quizzes().report(id, &caller.player, write).await?.map_err(Error::internal)
}
