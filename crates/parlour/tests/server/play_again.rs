//! Playing again keeps to the host's own puzzles, and says when they repeat.

use serde_json::json;

use crate::harness::numbered::*;
use crate::harness::*;

/// Ends the match and opens the next. Says whether that warns of repeats before it starts.
async fn play_again(party: &mut Party) -> bool {
    party.direct("end").await;
    let next = party.direct("play_again").await;
    party.path = path_of(&next);
    next["puzzles_repeat"] == true
}

#[tokio::test]
async fn a_pack_and_a_list_go_on_and_then_go_round() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (_, id) = save(&ada, numbered(5)).await;
    for source in [json!({"pack": id}), json!({"puzzles": words(1..=5)})] {
        let mut party = hosted(&ada, with(source, json!({"rounds": 2}))).await;
        assert_eq!(party.shows_after(&["start", "replace_puzzle"]).await, 3);
        for (repeats, numbers) in [(false, [2, 4]), (true, [5, 1])] {
            assert_eq!(play_again(&mut party).await, repeats);
            assert_eq!([party.shows_after(&["start"]).await, party.next_round().await], numbers);
        }
        assert!(play_again(&mut party).await);
    }
}

#[tokio::test]
async fn a_list_longer_than_a_match_holds_is_played_to_its_end() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let first = wheel(json!({"puzzles": words(1..=12), "rounds": 1}));
    let mut shown = ada.post("/matches", first).await.created();
    for played in 0..14 {
        assert_eq!(number_on_board(&shown), played % 12 + 1);
        assert_eq!(shown["puzzles_repeat"] == true, played >= 12);
        ada.ask(&path_of(&shown), "resign").await.ok();
        shown = ada.ask(&path_of(&shown), "rematch").await.ok();
    }
}

#[tokio::test]
async fn a_spare_that_repeats_is_owned_up_to() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (_, id) = save(&ada, numbered(2)).await;
    for source in [json!({"pack": id}), json!({"puzzles": words(1..=2)})] {
        let mut party = hosted(&ada, with(source, json!({"rounds": 1}))).await;
        party.direct("start").await;
        assert!(!play_again(&mut party).await);
        assert_eq!(party.direct("start").await.get("puzzles_repeat"), None);
        assert_eq!(party.direct("replace_puzzle").await["puzzles_repeat"], true);
    }
}

#[tokio::test]
async fn a_deleted_pack_is_named_as_the_cause() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (path, id) = save(&ada, numbered(9)).await;
    let party = hosted(&ada, json!({"pack": id})).await;
    party.shows_after(&["start", "end"]).await;
    ada.call("DELETE", &path, json!({})).await.done();
    assert_eq!(party.try_to(json!({"type": "play_again"})).await.reason(400), "pack_deleted");
}
