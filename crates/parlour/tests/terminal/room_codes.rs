//! Every run here has a server of its own named, so that none tries the default address.

use serde_json::{Value, json};

use crate::harness::quiz::Quiz;
use crate::harness::tournament::Tournament;
use crate::harness::*;
use crate::player::*;

async fn open_match(server: &Server) -> String {
    let ada = server.guest("Ada").await;
    let path = ada.create(tic_tac_toe("open", "me")).await;
    code_of(ada.get(&path).await.ok())
}

fn code_of(room: Value) -> String {
    room["code"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_code_is_looked_up_on_the_server_of_the_flag_or_the_variable() {
    let server = Server::start();
    let code = open_match(&server).await.to_lowercase();
    let mut by_flag = command(&["--join", &code, "--server", &server.address]);
    by_flag.env("PARLOUR_SERVER", "not an address");
    Player::on_pipes(by_flag).types("Bob\n5\n").sees("Bob played 5");

    let mut by_variable = command(&["--join", &open_match(&server).await]);
    by_variable.env("PARLOUR_SERVER", &server.url);
    Player::on_pipes(by_variable).types("Eve\n5\n").sees("Eve played 5");
}

#[test]
fn a_wrong_variable_is_explained_and_spoils_no_local_match() {
    let with_variable = |options| {
        let mut command = command(options);
        command.env("PARLOUR_SERVER", "not an address");
        command
    };
    assert!(
        complaint(with_variable(&["--join", "KXQMT"])).contains("PARLOUR_SERVER cannot be used")
    );
    Player::on_pipes(with_variable(&[])).types(ADA_AND_BOB).types(TOP_ROW).sees("Ada wins");
}

#[tokio::test]
async fn a_failure_names_the_server_that_was_tried() {
    let mut server = Server::start();
    let url = server.url.clone();
    let tried = || complaint(command(&["--join", "KXQMT", "--server", &url]));
    assert!(tried().contains(&format!("cannot join KXQMT at {url}")));
    server.kill();
    assert!(tried().contains(&format!("cannot play at {url}")));
}

#[tokio::test]
async fn the_code_of_a_quiz_or_a_tournament_gives_its_page() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({})).await;
    let quiz = quiz.host.get(&quiz.path).await.ok();
    let tournament = Tournament::at(&server, json!({})).await.read("").await;
    for (kind, room) in [("quiz", quiz), ("tournament", tournament)] {
        let page = room["url"].as_str().unwrap().to_owned();
        let said = complaint(command(&["--join", &code_of(room), "--server", &server.url]));
        assert!(said.contains(&format!("a {kind}")) && said.contains(&page), "{said}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_terminal_remembers_the_server_that_it_last_joined() {
    let (server, home) = (Server::start(), tempfile::tempdir().unwrap());
    let join = |options: &[&str]| Player::on_terminal(at_home(home.path(), command(options)));
    let first = open_match(&server).await;
    join(&["--join", &first, "--server", &server.url, "--name", "Bob"]).sees("You play as");
    assert_eq!(crate::memory::remembered(home.path())["server"], server.url);

    join(&["--join", &open_match(&server).await, "--name", "Bob"]).sees("You play as");
    let mut wrong = join(&["--join", "KXQMT"]);
    assert_eq!(wrong.sees(&server.url).sees("you last joined").ends().code(), Some(1));
}
