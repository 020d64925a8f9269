use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::parlour;
use crate::player::*;

/// Whether `puzzles check` accepts this standard input, and what it prints.
fn check(options: &[&str], input: &[u8]) -> (bool, String) {
    let mut command = parlour();
    command.args(["puzzles", "check", "-"]).args(options).stdin(Stdio::piped());
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).unwrap();
    let output = process.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_check_lists_puzzles_and_skipped_rows_without_control_characters() {
    let (passed, text) = check(&[], b"category,answer\nFood,Hot soup\nFood,\x1B[2Jtea\n");
    assert!(passed && text.contains("Food: Hot soup") && text.contains("Skipped row 3"), "{text}");
    assert!(!text.contains('\x1B'));
}

#[test]
fn options_override_the_guesses() {
    let options = ["--json", "--answer", "B", "--clue", "none", "--language", "es", "--no-header"];
    let report: Value = serde_json::from_str(&check(&options, b"cat;gato\n").1).unwrap();
    assert_eq!(
        (&report["puzzles"][0]["answer"], &report["language"]),
        (&json!("gato"), &json!("es"))
    );
}

#[test]
fn a_doubtful_file_names_the_flags_of_its_other_reading_and_they_give_it() {
    let file = "hund;dog\nkatt;cat\nräv;fox\nhäst;horse\n".as_bytes();
    let (passed, text) = check(&[], file);
    assert!(passed && text.contains("not sure") && text.starts_with("hund (clue: dog)"), "{text}");
    let offer = text.lines().find_map(|line| line.strip_prefix("With ")).unwrap();
    let flags: Vec<_> = offer.split_once(" it gives").unwrap().0.split(' ').collect();
    let (_, text) = check(&flags, file);
    assert!(text.starts_with("dog (clue: hund)") && !text.contains("not sure"), "{text}");
}

#[test]
fn a_file_without_puzzles_fails_and_still_gives_json() {
    for input in [&b"%PDF-1.7"[..], b"", b"123\n"] {
        let (passed, text) = check(&["--json"], input);
        assert!(!passed);
        assert_eq!(serde_json::from_str::<Value>(&text).unwrap()["puzzles"], json!([]));
    }
}

#[test]
fn a_short_list_is_played_to_its_end_in_its_language() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all("Żółta łódź\n42\n".as_bytes()).unwrap();
    let options = ["wheel", "--shuffle", "--puzzles", file.path().to_str().unwrap()];
    let text = transcript(&options, "Ada\nBob\nsolve żółta łódź\n");
    assert!(text.contains("language pl") && text.contains("Skipped row 2"), "{text}");
    assert!(text.contains("Round 1 of 1") && text.contains("Ada solved it"), "{text}");
}

#[test]
fn a_file_goes_only_with_the_wheel_and_its_options_only_with_a_file() {
    assert!(complaint(command(&["--puzzles", "list.txt"])).contains("not an option"));
    assert!(complaint(command(&["wheel", "--answer", "2"])).contains("--puzzles"));
    assert!(complaint(command(&["wheel", "--puzzles", "missing.txt"])).contains("missing.txt"));
}
