//! `parlour engine`, as a tournament manager meets it.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn engine() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let mut child =
        command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // Without time to search, no answer depends on the speed of the machine.
    child.stdin.as_mut().unwrap().write_all(b"INFO timeout_turn 0\r\n").unwrap();
    child
}

/// The answers to a script, in which a semicolon ends a line.
fn answers(script: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = engine();
    let lines: Vec<_> = script.as_ref().split(|&byte| byte == b';').collect();
    child.stdin.take().unwrap().write_all(&lines.join(&b"\r\n"[..])).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    output.stdout.lines().map(Result::unwrap).collect()
}

/// The opponent has four in row 1, which 4,1 blocks.
const FOUR: &str = "BOARD;0,1,2;1,1,2;2,1,2;3,1,2;DONE";

#[test]
fn x_is_the_column_and_the_width() {
    let script = "RECTSTART 20,6;BOARD;19,0,1;19,1,1;19,2,1;19,3,1;DONE;TURN 0,6";
    assert_eq!(answers(script), ["OK", "19,4", "ERROR 0,6 is off the board"]);
}

#[test]
fn case_blank_lines_and_unknown_keys_do_not_matter() {
    let script =
        format!(";start 15\n\n ;Info folder C:\\a b;INFO time_left -5;{}", FOUR.to_lowercase());
    assert_eq!(answers(script), ["OK", "4,1"]);
}

#[test]
fn it_names_itself_and_says_nothing_after_end() {
    let about = format!(r#"name="Parlour", version="{}""#, env!("CARGO_PKG_VERSION"));
    assert_eq!(answers("ABOUT;END;ABOUT"), [about]);
}

#[test]
fn a_search_tells_its_depth_and_score_before_the_move() {
    // A four and a three at 4,1, while the opponent has a four to play. The search ends with the proof.
    let board =
        "BOARD;1,1,1;2,1,1;3,1,1;4,3,1;4,4,1;0,1,2;9,9,2;10,9,2;11,9,2;8,9,1;14,0,2;0,14,2;DONE";
    let answers = answers(format!("START 15;INFO timeout_turn 60000;{board}"));
    let [_, message, cell] = &answers[..] else { panic!("{answers:?}") };
    assert!(message.starts_with("MESSAGE depth 1 ev +M5 n "), "{message}");
    assert_eq!(cell, "4,1");
}

#[test]
fn under_a_pbrain_name_it_needs_no_argument() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join(format!("pbrain-parlour{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(env!("CARGO_BIN_EXE_parlour"), &program).unwrap();
    let mut child =
        Command::new(&program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"START 15\r\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"OK\n");

    let version = Command::new(&program).arg("--version").output().unwrap();
    assert!(version.stdout.starts_with(b"parlour "));
}

#[test]
fn takeback_frees_a_cell_and_restart_frees_all() {
    let script = format!("START 20;{FOUR};TAKEBACK 4,1;TAKEBACK 3,1;TURN 3,1;RESTART;TAKEBACK 0,1");
    assert_eq!(answers(script), ["OK", "4,1", "OK", "OK", "4,1", "OK", "ERROR 0,1 is empty"]);
}

#[test]
fn under_rule_1_six_in_a_row_is_no_win() {
    let board = "BOARD;0,5,1;1,5,1;2,5,1;4,5,1;5,5,1;0,1,2;1,1,2;2,1,2;3,1,2;DONE";
    assert_eq!(answers(format!("START 15;{board};INFO rule 1;{board}")), ["OK", "3,5", "4,1"]);
}

#[test]
fn what_it_cannot_keep_to_is_refused_at_the_next_move() {
    for (info, word) in [
        ("rule 4", "renju"),
        ("rule 9", "caro"),
        ("rule 2", "continuous"),
        ("max_memory 1000", "max_memory"),
    ] {
        let answers =
            answers(format!("INFO {info};START 15;BEGIN;INFO rule 0;INFO max_memory 0;{FOUR}"));
        assert!(answers[1].starts_with("ERROR") && answers[1].contains(word), "{answers:?}");
        assert_eq!([&answers[0], &answers[2]], ["OK", "4,1"]);
    }
}

#[test]
fn a_bad_line_gets_one_complaint_and_changes_nothing() {
    let long = format!("TURN 9,9{}9", " ".repeat(10_000));
    let bad = [
        "START",
        "START 4",
        "START 21",
        "START x",
        "RECTSTART 9",
        "RESTART 9",
        "BEGIN",
        "DONE",
        "TURN",
        "TURN 0,1",
        "TURN 15,0",
        "TURN -1,0",
        "TURN 1,2,3",
        "TURN 99999999999999999999,0",
        "9,9,1",
        "TAKEBACK 9,9",
        "INFO",
        "INFO timeout_turn soon",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;1,1,3;DONE",
        "BOARD;1,1;what;DONE",
        "SWAP2BOARD",
        "hello",
        "\u{0}é",
        &long,
    ];
    for line in bad {
        let answers = answers(format!("START 15;{FOUR};TAKEBACK 4,1;{line};TURN 9,9"));
        assert!(answers[3].starts_with("ERROR ") || answers[3].starts_with("UNKNOWN "), "{line}");
        assert_eq!(answers[4..], ["4,1"], "{line}");
    }
    assert_eq!(answers(b"\xff\xfe;TURN 1,1"), ["UNKNOWN command", "ERROR send START first"]);
}

#[test]
fn two_engines_fill_a_small_board_move_by_move() {
    let mut engines = [engine(), engine()];
    let mut ask = |side: usize, line: &str| {
        let Child { stdin, stdout, .. } = &mut engines[side];
        writeln!(stdin.as_mut().unwrap(), "{line}").unwrap();
        BufReader::new(stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    };
    assert_eq!([ask(0, "START 6"), ask(1, "START 6")], ["OK", "OK"]);
    let mut moves = vec![ask(0, "BEGIN")];
    for turn in 1..=36 {
        moves.push(ask(turn % 2, &format!("TURN {}", moves[turn - 1])));
    }
    assert_eq!(moves.pop().unwrap(), "ERROR the board is full");
    assert_eq!(moves.iter().collect::<HashSet<_>>().len(), 36);
    for engine in engines {
        assert!(engine.wait_with_output().unwrap().status.success());
    }
}
