use std::process::Command;

use serde_json::json;

use crate::harness::*;
use crate::player::*;

/// As Bob. `path` is the match's path in the API.
pub fn join(base: &str, path: &str) -> Command {
    command(&["--join", &format!("{base}{}", path.replace("/matches/", "/m/")), "--name", "Bob"])
}

/// Ada, who has the first move, and Bob in a terminal.
async fn seated(server: &Server, game: serde_json::Value) -> (Client, Player, String) {
    let ada = server.guest("Ada").await;
    let path = ada.create(game).await;
    let mut bob = Player::on_pipes(join(&server.url, &path));
    bob.sees("Waiting for Ada");
    (ada, bob, path)
}

#[tokio::test]
async fn a_match_under_a_path_is_played_through_a_restart() {
    let mut server = Server::with(&["--public-url", "http://127.0.0.1/games"]);
    let (ada, mut bob, path) = seated(&server, tic_tac_toe("me", "open")).await;
    ada.act(&path, place(0, 0)).await.ok();
    bob.sees("Ada played 1").sees("Bob (O), choose").types("1\n").sees("already taken");

    server.kill();
    bob.sees("Reconnecting").types("4\n");
    server.restart();
    bob.sees("Connected again").sees("Bob played 4");
    ada.act(&path, place(0, 1)).await.ok();
    bob.types("5\n").sees("Bob played 5");
    ada.act(&path, place(0, 2)).await.ok();
    let text = bob.leaves();
    assert_eq!((text.matches(" played ").count(), last_line(&text)), (5, "Ada wins as X."));
}

#[tokio::test]
async fn the_end_of_a_match_is_noticed_at_a_prompt() {
    let server = Server::start();
    for (route, result) in [("resign", "Bob wins as O by resignation"), ("cancel", "cancelled")] {
        let (ada, mut bob, path) = seated(&server, tic_tac_toe("me", "open")).await;
        ada.act(&path, place(0, 0)).await.ok();
        bob.sees("choose a cell");
        ada.post(&format!("{path}/{route}"), json!({})).await.ok();
        assert!(bob.ends().success() && last_line(&bob.text()).contains(result));
    }
}

#[tokio::test]
async fn a_script_can_neither_ask_for_a_take_back_nor_allow_one() {
    let server = Server::start();
    let (ada, mut bob, path) = seated(&server, tic_tac_toe("me", "open")).await;
    ada.act(&path, place(0, 0)).await.ok();
    ada.post(&format!("{path}/offers/take_back"), json!({})).await.ok();
    bob.sees("Ada asks to take a move back. Playing on declines.\n").types("undo\nyes\n5\n");
    bob.sees("not a cell").sees("not a cell").sees("Bob played 5");
    assert_eq!(ada.get(&path).await.ok()["view"]["board"], json!(["X..", ".O.", "..."]));
}

#[tokio::test]
async fn a_token_gets_a_seat_back_and_a_stranger_watches() {
    let server = Server::start();
    let (ada, mut bob, path) = seated(&server, tic_tac_toe("me", "open")).await;
    ada.act(&path, place(1, 1)).await.ok();
    let text = bob.leaves();
    let token = text.split_once("PARLOUR_TOKEN=").unwrap().1.lines().next().unwrap();

    let mut stranger = Player::on_pipes(join(&server.url, &path));
    stranger.sees("you are watching");
    let mut again = join(&server.url, &path);
    again.env("PARLOUR_TOKEN", token);
    Player::on_pipes(again).sees(" 4 | X | 6 ").sees("You play as Bob").types("resign\n").leaves();
    assert_eq!(last_line(&stranger.leaves()), "Ada wins as X by resignation.");
}

#[tokio::test]
async fn a_wrong_link_or_token_is_explained() {
    let mut server = Server::start();
    let path = server.guest("Ada").await.create(tic_tac_toe("me", "open")).await;
    let mut revoked = join(&server.url, &path);
    revoked.env("PARLOUR_TOKEN", "old");
    assert!(complaint(revoked).contains("refused PARLOUR_TOKEN"));
    assert!(complaint(join(&server.url, "/matches/nothing")).contains("match"));
    assert!(complaint(join(&format!("{}/else", server.url), &path)).contains("not from Parlour"));
    server.kill();
    assert!(complaint(join(&server.url, &path)).contains("cannot play at"));
}

#[tokio::test]
async fn the_wheel_is_played_by_spinning_calling_buying_and_solving() {
    let server = Server::start();
    let puzzles = json!([{"category": "Food", "answer": "hot café"}]);
    let mut game = tic_tac_toe("me", "open");
    game["game"] = json!("wheel");
    game["options"] = json!({"rounds": 1, "wedges": [500], "show_used": true, "puzzles": puzzles});
    let (ada, mut bob, path) = seated(&server, game).await;
    ada.act(&path, json!({"type": "solve", "text": "cold tea"})).await.ok();
    bob.types("\n").sees("Bob spun 500").sees("call a consonant").types("a\n").sees("is a vowel");
    bob.types("t\n").sees("there is one, for 500").sees("_ _ T   _ _ _ _").sees("buy VOWEL");
    bob.types("buy e\n").sees("_ _ T   _ _ _ É").sees("Called: T E").sees("round 250");
    let text = bob.types("SOLVE Hot Cafe\n").sees("banks 250").leaves();
    assert_eq!(last_line(&text), "Bob wins.");
}
