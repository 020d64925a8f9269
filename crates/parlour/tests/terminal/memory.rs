use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::player::*;

fn file(home: &Path) -> PathBuf {
    let folder = if cfg!(target_os = "macos") { "Library/Application Support" } else { ".config" };
    home.join(folder).join("parlour/terminal.json")
}

pub fn remembered(home: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(file(home)).unwrap()).unwrap()
}

fn home_with(content: &[u8]) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(file(home.path()).parent().unwrap()).unwrap();
    std::fs::write(file(home.path()), content).unwrap();
    home
}

fn play(home: &Path, options: &[&str]) -> Player {
    Player::on_terminal(at_home(home, colourless(command(options))))
}

#[test]
fn name_and_symbol_are_asked_once_and_changed_by_their_flags() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let mut first = play(home, &["--computer", "1"]);
    first.types("Ada\nZ\n").sees("remembered for next time. --name and --symbol").sees("Ada (Z)");

    let text = play(home, &["gomoku", "--computer", "1"]).sees("Ada (Z), choose").text();
    assert!(!text.contains("your name") && !text.contains("remembered"), "{text}");
    play(home, &["solo-puzzle", "--name", "Eve"]).sees("remembered").sees("Eve, call");
    play(home, &["--computer", "1"]).sees("Eve (Z), choose");
    play(home, &["--computer", "1", "--symbol", "O"]).sees("Eve (O), choose");
    play(home, &["--computer", "1", "--second"]).sees("Computer played").sees("Eve (O), choose");
}

#[test]
fn two_at_a_keyboard_and_scripts_are_always_asked_and_leave_no_trace() {
    let kept = json!({"name": "Eve", "symbol": "E"});
    let home = home_with(kept.to_string().as_bytes());
    play(home.path(), &[]).types(ADA_AND_BOB).sees("Ada (X), choose");
    let script = |home| Player::on_pipes(at_home(home, command(&["--computer", "1"])));
    script(home.path()).types("Ada\nX\n").sees("Ada (X), choose").leaves();
    assert_eq!(remembered(home.path()), kept);

    let empty = tempfile::tempdir().unwrap();
    script(empty.path()).types("Ada\nX\n").leaves();
    assert_eq!(empty.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_damaged_file_is_asked_anew_and_replaced() {
    for content in [&b"\xff{"[..], b"7", br#"{"name": "\u001b[2J", "symbol": "XO"}"#] {
        let home = home_with(content);
        play(home.path(), &["--computer", "1"]).types("Ada\nX\n").sees("Ada (X), choose");
        assert_eq!(remembered(home.path())["name"], "Ada");
    }
}

#[test]
fn a_file_that_cannot_be_written_does_not_stop_play() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut game = play(not_a_folder.path(), &["--computer", "1"]);
    game.types("Ada\nX\n").sees("cannot be remembered").types("5\n").sees("Ada played 5");
}
