//! The computer helps nobody with a rated or tournament match that is being played.

use serde_json::{Value, json};

use crate::harness::tournament::Tournament;
use crate::harness::*;

const LESSONS: [&str; 3] = ["review", "analysis", "analysis/line?version=1"];

fn against_computer(opening: &[Value]) -> Value {
    with(tic_tac_toe("me", "computer"), json!({"opening": opening}))
}

#[tokio::test]
async fn a_rated_match_gets_no_help_directly_or_through_a_copy_until_it_ends() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let moves = [place(1, 1), place(0, 1)];
    let earlier = alone(&ada, json!({"game": "tic-tac-toe"}), &moves).await;
    ada.ask(&earlier, "cancel").await.ok();
    let practice = ada.create(against_computer(&moves)).await;
    let rated = meet(&ada, &bob).await;
    assert_eq!(play([&ada, &bob], &rated, &[(1, 1), (0, 1)]).await["rated"], true);

    assert_eq!(ada.get(&format!("{rated}/hint")).await.reason(403), "no_hints");
    assert_eq!(ada.get(&format!("{practice}/hint")).await.reason(403), "position_in_play");
    for opening in [&moves[..1], &moves, &[place(1, 1), place(0, 1), place(0, 0)]] {
        let refused = ada.post("/matches", against_computer(opening)).await;
        assert_eq!(refused.reason(403), "position_in_play");
    }
    let copy = alone(&ada, json!({"game": "tic-tac-toe"}), &moves).await;
    ada.ask(&copy, "cancel").await.ok();
    for route in LESSONS {
        assert_eq!(ada.get(&format!("{rated}/{route}")).await.reason(403), "not_over");
        let unsigned = server.stranger().get(&format!("{copy}/{route}")).await;
        assert_eq!(unsigned.reason(403), "position_in_play");
        ada.get(&format!("{earlier}/{route}")).await.ok();
    }
    let other = ada.create(against_computer(&[place(0, 0), place(2, 2)])).await;
    ada.get(&format!("{other}/hint")).await.ok();

    bob.ask(&rated, "resign").await.ok();
    ada.get(&format!("{practice}/hint")).await.ok();
    ada.get(&format!("{copy}/review")).await.ok();
    ada.create(against_computer(&moves)).await;
}

#[tokio::test]
async fn a_tournaments_match_is_not_analysed_downloaded_or_branched_while_it_is_played() {
    let server = Server::start();
    let club = Tournament::at(&server, json!({"game": "gomoku"})).await;
    let players = [club.entrant(&server, "Ada").await, club.entrant(&server, "Bob").await];
    club.direct("start").await;
    let path = club.match_of(&players[0]).await;
    let mut first_moves = players.iter().map(|player| player.act(&path, place(7, 7)));
    if first_moves.next().unwrap().await.status != 200 {
        first_moves.next().unwrap().await.ok();
    }
    for route in LESSONS.into_iter().chain(["export.sgf"]) {
        assert_eq!(club.host.get(&format!("{path}/{route}")).await.reason(403), "not_over");
    }
    let branch = with(against_computer(&[place(7, 7)]), json!({"game": "gomoku"}));
    assert_eq!(players[1].post("/matches", branch).await.reason(403), "position_in_play");
    players[0].ask(&path, "resign").await.ok();
    assert!(club.host.download(&format!("{path}/export.sgf")).await.ends_with(b";B[hh])\n"));
}
