use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::harness::*;
use crate::joining::join;
use crate::player::*;

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";
const BACKSPACE: &str = "\x7f";

/// With `CI`, which some libraries take as a wish for colour.
fn dumb(mut command: Command) -> Command {
    command.env("TERM", "dumb").env("CI", "true");
    command
}

#[test]
fn a_line_can_be_edited_and_recalled() {
    let mut game = Player::on_terminal(colourless(command(&[])));
    game.sees("your name").types(format!("Aaé{BACKSPACE}{LEFT}d\r")).sees("Ada, your symbol");
    game.types("X\rBob\rO\r5\r").sees("Ada played 5");
    game.types(format!("{UP}\r")).sees("already taken");
    game.types(b"\xff").sees("not UTF-8").types("1\r").sees("Bob played 1");
}

#[test]
fn keys_typed_ahead_are_all_kept_even_ctrl_d() {
    let mut game = Player::on_terminal(colourless(command(&["gomoku", "--computer", "3"])));
    game.sees("your name").types("Ada\rX\ra1\r").sees("Ada played a1");
    let text = game.types("help\r".repeat(300) + CTRL_D).leaves();
    assert_eq!(text.matches("concedes the match").count(), 300);
}

#[test]
fn a_dumb_terminal_gets_the_words_and_no_escape_sequence() {
    let mut game = Player::on_terminal(dumb(command(&["--computer", "1"])));
    game.types("Ada\nX\n5\nundo\nhint\nresign\n").sees("taken back").sees("Hint: ");
    let text = game.sees("Play again?").types("n\n").leaves();
    assert!(!text.contains('\x1b'), "{text:?}");
}

#[test]
fn a_dumb_terminal_gets_no_escape_sequence_on_ctrl_c() {
    let mut game = Player::on_terminal(dumb(command(&[])));
    assert_eq!(game.sees("your name").types(CTRL_C).ends().code(), Some(130));
    assert!(!game.text().contains('\x1b'), "{:?}", game.text());
}

#[test]
fn a_signal_at_a_prompt_restores_the_terminal() {
    for (signal, code) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)] {
        let mut game = Player::on_terminal(command(&[]));
        assert!(!game.sees("your name").has_usual_modes());
        kill_process(Pid::from_child(&game.process), signal).unwrap();
        assert_eq!(game.ends().code(), Some(code));
        assert!(game.has_usual_modes());
    }
}

#[test]
fn the_line_comes_back_when_the_process_is_continued() {
    let mut game = Player::on_terminal(command(&[]));
    game.sees("your name").types("Ad").sees("Ad");
    kill_process(Pid::from_child(&game.process), Signal::CONT).unwrap();
    game.sees("your name (1-32 characters): Ad").types("a\r").sees("Ada, your symbol");
}

#[tokio::test]
async fn news_goes_above_a_line_that_is_being_typed() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let path = ada.create(tic_tac_toe("me", "open")).await;
    let mut bob = Player::on_terminal(colourless(join(&server.url, &path)));
    bob.sees("Waiting for Ada").types(format!("rsign{}", LEFT.repeat(4))).sees("> rsign");
    ada.act(&path, place(0, 0)).await.ok();
    bob.sees("Ada played 1").sees("choose a cell").sees("> rsign");
    bob.types("e\r").sees("Bob resigned").types("n\r").leaves();
    assert!(bob.has_usual_modes());
}

#[tokio::test]
async fn a_match_that_ends_during_a_line_restores_the_terminal() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let path = ada.create(tic_tac_toe("me", "open")).await;
    let mut bob = Player::on_terminal(join(&server.url, &path));
    bob.sees("Waiting for").types("hel").sees("> hel");
    ada.post(&format!("{path}/cancel"), json!({})).await.ok();
    bob.sees("The match was cancelled").leaves();
    assert!(bob.has_usual_modes());
}

#[tokio::test]
async fn ctrl_c_leaves_while_the_server_is_away() {
    let mut server = Server::start();
    let path = server.guest("Ada").await.create(tic_tac_toe("open", "me")).await;
    let mut bob = Player::on_terminal(join(&server.url, &path));
    bob.sees("choose a cell");
    server.kill();
    assert_eq!(bob.sees("Reconnecting").types(CTRL_C).ends().code(), Some(130));
    assert!(bob.has_usual_modes());
}
