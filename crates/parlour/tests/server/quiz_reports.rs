//! A report's figures, and its files as a spreadsheet reads them.

use std::io::Cursor;

use calamine::{Reader, Xlsx};
use serde_json::json;

use crate::harness::quiz::*;
use crate::harness::*;

const FORMULA: &str = r#"=HYPERLINK("x","y")"#;

/// Ada has finished, `@Bo` is at the second puzzle, and Álvaro has not started.
async fn half_done(server: &Server) -> Quiz {
    let quiz = Quiz::of_animals(server, json!({"names": ["Álvaro", "Ada", "@Bo"]})).await;
    let (ada, bo) = (quiz.pupil(server, "Ada").await, quiz.pupil(server, "@Bo").await);
    ada.solve("girafa").await;
    ada.solve("jirafa").await;
    ada.choose("continue").await;
    ada.choose("pass").await;
    ada.choose("continue").await;
    ada.solve("ballena").await;
    bo.call("z").await;
    bo.solve("jirafa").await;
    bo.choose("continue").await;
    bo.solve(FORMULA).await;
    bo.solve("leo, m").await;
    quiz
}

#[tokio::test]
async fn every_figure_is_right_while_the_quiz_is_still_open() {
    let server = Server::start();
    let report = half_done(&server).await.read("report").await;
    let figures = |field| each(&report["puzzles"], field);
    assert_eq!(figures("answer"), json!(ANIMALS));
    assert_eq!(
        json!([figures("played"), figures("solved"), figures("points")]),
        json!([[2, 1, 1], [2, 0, 1], [875, 0, 1000]])
    );
    assert_eq!(json!([report["hardest"], report["to_revise"]]), json!([[1, 0, 2], [1, 0]]));
    let result = |outcome, points, misses, wrong_solves: &[&str]| json!({"outcome": outcome, "points": points, "misses": misses, "wrong_solves": wrong_solves});
    let none = result("unplayed", 0, 0, &[]);
    assert_eq!(
        report["participants"],
        json!([
            {"id": 3, "name": "@Bo", "status": "playing", "attempt": 1, "points": 900, "solved": 1,
             "results": [result("solved", 900, 1, &[]), result("unplayed", 0, 2, &[FORMULA, "leo, m"]), none]},
            {"id": 2, "name": "Ada", "status": "finished", "attempt": 1, "points": 1850, "solved": 2,
             "results": [result("solved", 850, 1, &["girafa"]), result("passed", 0, 0, &[]), result("solved", 1000, 0, &[])]},
            {"id": 1, "name": "Álvaro", "status": "not_started", "attempt": 0, "points": 0, "solved": 0,
             "results": [none, none, none]},
        ])
    );
}

#[tokio::test]
async fn whoever_a_closing_stops_has_not_finished() {
    let server = Server::start();
    let homework = half_done(&server).await;
    let idle = homework.pupil(&server, "Álvaro").await;
    for kind in ["pass", "continue", "pass", "continue"] {
        idle.choose(kind).await;
    }
    assert_eq!(homework.direct("close").await["done"], 1);
    let statuses = async |quiz: &Quiz| each(&quiz.read("report").await["participants"], "status");
    assert_eq!(statuses(&homework).await, json!(["unfinished", "finished", "unfinished"]));

    let live = Quiz::of_animals(&server, json!({"pace": "host"})).await;
    live.pupil(&server, "Ada").await;
    live.direct("start").await;
    live.direct("reveal").await;
    live.pupil(&server, "Late").await;
    live.direct("close").await;
    assert_eq!(statuses(&live).await, json!(["finished", "unfinished"]));
}

#[tokio::test]
async fn the_files_hold_the_grid_hardest_first_and_no_formula() {
    let server = Server::start();
    let quiz = half_done(&server).await;
    let csv = quiz.host.get(&format!("{}/report.csv", quiz.path)).await.text;
    let lines = Vec::from_iter(csv.trim_start_matches('\u{FEFF}').lines());
    assert!(
        lines[0]
            .starts_with("Name,Status,Points,Solved,león,león: points,león: wrong answers,jirafa,")
    );
    assert_eq!(
        lines[1..],
        [
            r#"'@Bo,playing,900,1,unplayed,,"'=HYPERLINK(""x"",""y"") | leo, m",solved,900,,unplayed,,"#,
            "Ada,finished,1850,2,passed,0,,solved,850,girafa,solved,1000,",
            "Álvaro,not started,0,0,unplayed,,,unplayed,,,unplayed,,",
        ]
    );

    let file = quiz.host.download(&format!("{}/report.xlsx", quiz.path)).await;
    let mut book = Xlsx::new(Cursor::new(file)).unwrap();
    let mut row = |sheet, number| {
        assert!(book.worksheet_formula(sheet).unwrap().is_empty());
        let cells = book.worksheet_range(sheet).unwrap();
        Vec::from_iter(cells.rows().nth(number).unwrap().iter().map(ToString::to_string)).join("/")
    };
    assert_eq!(
        row("Marks", 1),
        format!("@Bo/playing/900/1/unplayed//{FORMULA} | leo, m/solved/900//unplayed//")
    );
    assert_eq!(row("Puzzles", 2), "jirafa/Animal//2/2/875");
}
