//! `help`, `hint`, `undo`, `resign` and `quit`, on a terminal.

use serde_json::json;

use crate::harness::*;
use crate::joining::join;
use crate::player::*;

fn play(options: &[&str]) -> Player {
    Player::on_terminal(colourless(command(options)))
}

/// Asks for a hint and gives the line that it names.
fn hint(game: &mut Player) -> String {
    let text = game.types("hint\n").sees("Hint: ").sees("\n").text();
    text.rsplit_once("Hint: ").unwrap().1.lines().next().unwrap().to_owned()
}

#[test]
fn before_and_after_a_match_each_word_is_answered_and_the_question_comes_again() {
    let mut game = play(&["wheel"]);
    for (state, question) in [("has not begun", "your name"), ("is over", "Play again?")] {
        game.sees(question).types("HELP\n").sees("Puzzle Wheel").sees("undo ").sees(question);
        for word in ["hint", "undo", "resign"] {
            game.types(format!("{word}\n")).sees(&format!("The match {state}, so")).sees(question);
        }
        game.types(if state == "is over" { "quit\n" } else { "Ada\nBob\nresign\n" });
    }
    game.leaves();
    assert!(!play(&[]).types("Ada\nquit\n").leaves().contains("Player 2"));
}

#[test]
fn a_hint_can_be_typed_back_in_every_game() {
    for game in ["tic-tac-toe", "four-in-a-row", "gomoku", "ultimate"] {
        let mut game = play(&[game, "--computer", "1", "--name", "Ada", "--symbol", "X"]);
        let line = hint(&mut game);
        game.types(format!("{line}\n")).sees("Ada played ").sees(&format!("{line}."));
    }
    let mut wheel = play(&["wheel", "--computer", "1", "--name", "Ada"]);
    assert_eq!(hint(&mut wheel), "spin");
    let mut solo = play(&["solo-puzzle", "--name", "Ada"]);
    let letter = hint(&mut solo);
    solo.types(format!("{letter}\n")).sees(&format!("{letter}: there "));
    assert_eq!(hint(solo.types("pass\n")), "continue");
    solo.types("continue\n").sees("Puzzle 2 of");
}

#[test]
fn two_at_a_keyboard_undo_one_move_and_get_no_hint() {
    let mut game = play(&[]);
    game.types(ADA_AND_BOB).types("undo\n").sees("no move to take back");
    game.types("5\nhint\n").sees("only in your own match against the computer");
    game.types("undo\n").sees("A move was taken back").sees(" 4 | 5 | 6").sees("Ada (X), choose");
    play(&["wheel"]).types("Ada\nBob\nundo\n").sees("Only a board game").sees("Ada, spin");
}

#[test]
fn undo_takes_the_computers_answer_back_too_and_even_a_loss() {
    let mut game = play(&["--computer", "5"]);
    game.types("Ada\nX\n1\nundo\n").sees("Two moves were taken back").sees(" 1 | 2 | 3");
    game.types("1\n2\n4\n").sees("Computer wins").sees("Play again?");
    game.types("undo\n").sees("goes on").sees(" 4 | O | 6").types("7\n").sees("Ada played 7");
    game.types("undo\nundo\n").sees("taken back").sees("taken back").sees(" X | 2 | 3");
}

#[test]
fn after_moving_second_one_starts_the_rematch() {
    let mut game = play(&["--computer", "1", "--second"]);
    game.types("Ada\nX\nundo\n").sees("Computer played").sees("no move to take back");
    let text = game.types("resign\ny\n").sees("Play again?").sees("Ada (X), choose").text();
    assert_eq!(text.matches("Computer played").count(), 1, "{text}");
}

#[tokio::test]
async fn two_terminals_ask_for_decline_and_allow_a_take_back() {
    let server = Server::start();
    let path = server.guest("Host").await.create(tic_tac_toe("open", "open")).await;
    let link = format!("{}{}", server.url, path.replace("/matches/", "/m/"));
    let mut ada = play(&["--join", &link]);
    ada.types("undo\n").sees("has not begun").types("Ada\n").sees("Waiting for the others");
    ada.types("resign\n").sees("has not begun").types("help\n").sees("concedes");
    let mut bob = play(&["--join", &link, "--name", "Bob"]);
    bob.sees("Waiting for Ada").types("hint\n").sees("only in your own match");
    bob.types("undo\n").sees("no move to take back");
    play(&["--join", &link]).types("resign\n").sees("only watching").types("quit\n").leaves();

    ada.sees("choose a cell").types("5\nundo\n").sees("waits for an answer");
    bob.sees("Ada asks to take a move back").sees("yes or no").types("no\n");
    ada.sees("Bob declined").types("undo\n").sees("once you have moved");
    bob.types("1\nundo\n").sees("waits for an answer");
    ada.sees("yes or no").types("yes\n").sees("A move was taken back").sees("Waiting for Bob");
    bob.sees("A move was taken back").sees(" 1 | 2 | 3").sees("Bob (O), choose");
    bob.types("resign\n").sees("Play again?").types("undo\n").sees("The match is over");
}

#[tokio::test]
async fn a_server_gives_hints_and_take_backs_against_its_computer() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let seats = json!([{"kind": "open"}, {"kind": "computer", "level": 1}]);
    let path = ada.create(json!({"game": "four-in-a-row", "seats": seats})).await;
    let mut bob = Player::on_terminal(colourless(join(&server.url, &path)));
    let column = hint(bob.sees("choose a column"));
    bob.types(format!("{column}\n")).sees(&format!("Bob played column {column}"));
    bob.sees("choose a column").types("undo\n").sees("Two moves were taken back");
    assert!(ada.get(&path).await.ok()["view"]["last"].is_null());
}
