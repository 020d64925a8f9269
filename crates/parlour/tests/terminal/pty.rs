use serde_json::json;

use crate::harness::*;
use crate::joining::join;
use crate::player::*;

#[test]
fn a_terminal_has_colour_unless_no_color_is_set() {
    for (no_color, has_colour) in [("", true), ("1", false)] {
        let mut command = command(&[]);
        command.env("NO_COLOR", no_color);
        let mut game = Player::on_terminal(command);
        let text = game.types(ADA_AND_BOB).types(TOP_ROW).sees("Ada wins").types("n\n").leaves();
        assert_eq!(!styles(&text).is_empty(), has_colour);
    }
}

#[test]
fn a_terminal_offers_a_rematch_which_the_other_player_starts() {
    let mut game = Player::on_terminal(command(&[]));
    game.types(ADA_AND_BOB).types(TOP_ROW).sees("Ada wins").sees("Play again?");
    game.types("maybe\n").sees("neither y nor n").types("y\n").types(TOP_ROW);
    game.sees("Bob wins as O").sees("Play again?").types(CTRL_D).leaves();
}

#[test]
fn playing_again_keeps_to_the_file_and_says_when_it_begins_again() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "Hot soup\nCold tea\n").unwrap();
    let options = ["wheel", "--rounds", "1", "--puzzles", file.path().to_str().unwrap()];
    let mut game = Player::on_terminal(command(&options));
    game.types("Ada\nBob\nsolve hot soup\n").sees("banks 0: Hot soup").sees("Play again?");
    game.types("y\nsolve cold tea\n").sees("banks 0: Cold tea").sees("Play again?");
    assert!(!game.text().contains("come again"));
    game.types("y\n")
        .sees("some will come again")
        .types("solve hot soup\n")
        .sees("banks 0: Hot soup");
    game.sees("Play again?").types(CTRL_D).leaves();
}

#[test]
fn ctrl_c_and_ctrl_d_end_the_line_and_leave_no_colour_switched_on() {
    for (key, code) in [(CTRL_C, 130), (CTRL_D, 0)] {
        let mut game = Player::on_terminal(command(&[]));
        let status = game.types(ADA_AND_BOB).sees("1-9): ").types(key).ends();
        assert_eq!(status.code(), Some(code));
        assert!(game.text().ends_with('\n'));
        assert_eq!(styles(&game.text()).last(), Some(&"0"));
        assert!(game.has_usual_modes());
    }
}

#[tokio::test]
async fn someone_who_waits_is_answered_and_can_resign_and_ask_for_a_rematch() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let path = ada.create(tic_tac_toe("me", "open")).await;
    let mut bob = Player::on_terminal(join(&server.url, &path));
    bob.sees("Waiting for").types("5\n").sees("not your turn");
    bob.types("resign\n").sees("Ada wins").types("y\n").sees("Waiting for the others");
    ada.post(&format!("{path}/rematch"), json!({})).await.ok();
    bob.sees("(X), choose").types("5\n").sees("played 5").types(CTRL_D).leaves();
}
