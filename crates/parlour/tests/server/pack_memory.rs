//! A pack uses up the puzzles that were on a board, and no others.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::numbered::*;
use crate::harness::*;

fn sorted(numbers: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_unstable();
    numbers
}

#[tokio::test]
async fn a_match_that_is_not_played_out_uses_only_what_it_showed() {
    let mut server = Server::lasting(Scratch::new().into(), &[]);
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (path, id) = save(&ada, numbered(20)).await;
    let seats = json!({"seats": [{"kind": "me"}, {"kind": "open"}]});
    let waiting = with(wheel(json!({"pack": id})), seats);
    let unjoined = ada.create(waiting.clone()).await;
    ada.ask(&ada.create(waiting).await, "cancel").await.ok();
    assert_eq!(progress(&ada, &path).await, (1, 0));

    for (number, ending) in [(1, "cancel"), (2, "resign")] {
        let shown = ada.post("/matches", wheel(json!({"pack": id}))).await.created();
        assert_eq!(number_on_board(&shown), number);
        ada.ask(&path_of(&shown), ending).await.ok();
    }
    let left = hosted(&ada, json!({"pack": id})).await;
    assert_eq!(left.shows_after(&["start"]).await, 3);
    server.restart();
    assert_eq!(first_puzzles(&ada, &id, 1).await, [4]);
    assert_eq!(number_on_board(&bob.ask(&unjoined, "join").await.ok()), 5);
    assert_eq!(left.next_round().await, 6);
    assert_eq!(progress(&ada, &path).await, (7, 6));
    assert_eq!(ada.get(&path).await.ok()["version"], 1);
}

#[tokio::test]
async fn a_spare_is_shown_once_and_an_undo_hides_nothing() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (path, id) = save(&ada, numbered(8)).await;
    let party = hosted(&ada, json!({"pack": id})).await;
    assert_eq!(party.shows_after(&["start", "replace_puzzle"]).await, 4);
    assert_eq!(party.shows_after(&["undo"]).await, 1);
    assert_eq!(party.shows_after(&["replace_puzzle"]).await, 5);
    assert_eq!(party.next_round().await, 2);
    assert_eq!(party.shows_after(&["undo", "continue"]).await, 2);
    assert_eq!(party.shows_after(&["undo", "end"]).await, 5);
    assert_eq!(progress(&ada, &path).await, (3, 4));
    assert_eq!(first_puzzles(&ada, &id, 6).await, [3, 6, 7, 8, 1, 2]);
}

#[tokio::test]
async fn the_last_spare_does_not_replace_twice_but_an_undone_tie_break_is_still_played() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let party = hosted(&ada, json!({"puzzles": words(1..=2), "rounds": 1})).await;
    assert_eq!(party.shows_after(&["start", "replace_puzzle", "undo"]).await, 1);
    assert_eq!(party.try_to(json!({"type": "replace_puzzle"})).await.reason(422), "no_spare");

    let party = hosted(&ada, json!({"puzzles": words(1..=4), "rounds": 1, "bonus_round": true}));
    let party = party.await;
    assert_eq!(party.shows_after(&["start", "give_up", "continue"]).await, 3);
    assert_eq!(party.shows_after(&["undo", "continue"]).await, 4);
    assert_eq!(party.direct("undo").await["view"]["next"], "tie_break");
}

#[tokio::test]
async fn fifteen_matches_at_once_share_no_puzzle() {
    let server = Server::start();
    // Only PostgreSQL can have a second node.
    let other = server.scratch.is_postgres().then(|| Server::on(server.scratch.clone(), &[]));
    let ada = server.guest("Ada").await;
    let nodes = [ada.clone(), ada.at(other.as_ref().unwrap_or(&server))];
    for shuffled in [false, true] {
        let (_, id) = save(&ada, with(numbered(45), json!({"shuffled": shuffled}))).await;
        let begin = async |at: usize| {
            let shown = nodes[at % 2].post("/matches", wheel(json!({"pack": id}))).await.created();
            number_on_board(&shown)
        };
        let mut shown = join_all((0..15).map(begin)).await;
        let play = async |at: usize| {
            let party = hosted(&nodes[at % 2], json!({"pack": id})).await;
            [party.shows_after(&["start"]).await, party.next_round().await]
        };
        shown.extend(join_all((0..15).map(play)).await.concat());
        assert_eq!(sorted(shown), Vec::from_iter(1..=45));
    }
}

#[tokio::test]
async fn a_class_larger_than_its_pack_shares_it_evenly_and_no_match_has_a_puzzle_twice() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (_, id) = save(&ada, numbered(4)).await;
    let parties = join_all((0..12).map(|_| hosted(&ada, json!({"pack": id, "rounds": 4})))).await;
    let first = join_all(parties.iter().map(|party| party.shows_after(&["start"]))).await;
    assert_eq!(sorted(first.clone()), sorted([1, 2, 3, 4].repeat(3)));
    let play_on = async |(party, first): (&Party, usize)| {
        let rest = [party.next_round().await, party.next_round().await, party.next_round().await];
        assert_eq!(sorted(rest.into_iter().chain([first])), [1, 2, 3, 4]);
        let now = ada.get(&party.path).await.ok();
        let history = ada.get(&format!("{}/history", party.path)).await.ok();
        assert_eq!(history["items"].as_array().unwrap().last().unwrap()["view"], now["view"]);
        assert_eq!(now["puzzles_repeat"], true);
    };
    join_all(parties.iter().zip(first).map(play_on)).await;
}

#[tokio::test]
async fn a_round_that_a_clock_opens_is_remembered() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (path, id) = save(&ada, numbered(9)).await;
    let timed = with(wheel(json!({"pack": id, "rounds": 2})), json!({"turn_seconds": 1}));
    let at = ada.create(timed).await;
    ada.act(&at, json!({"type": "solve", "text": "Word 1"})).await.ok();
    eventually(async || (ada.get(&at).await.ok()["view"]["round"] == 2).then_some(())).await;
    assert_eq!(progress(&ada, &path).await, (3, 2));
}

#[tokio::test]
async fn a_built_in_pack_counts_spares_that_were_shown_and_not_rounds_that_were_not() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let answer = async |party: &Party| {
        let shown: Value = ada.get(&format!("{}/host", party.path)).await.ok();
        shown["answer"].as_str().unwrap().to_owned()
    };
    let met = || BTreeSet::from_iter(server.scratch.run("SELECT item FROM met WHERE times = 1"));
    let party = hosted(&ada, json!({"pack": "fr"})).await;
    let mut seen = BTreeSet::new();
    for action in ["start", "replace_puzzle", "undo", "replace_puzzle"] {
        party.direct(action).await;
        seen.insert(answer(&party).await);
    }
    assert_eq!((seen.len(), met()), (3, seen.clone()));

    // Her other matches take all the rest but one, and so what this one had in store.
    let rounds = |rounds| json!({"pack": "fr", "rounds": rounds});
    let others = join_all((0..144).map(|_| ada.create(wheel(rounds(1))))).await;
    assert_eq!(met().len(), seen.len() + others.len());
    let before = met();
    party.direct("give_up").await;
    party.direct("continue").await;
    assert!(!before.contains(&answer(&party).await));
    assert_eq!(met().len(), 148);
}
