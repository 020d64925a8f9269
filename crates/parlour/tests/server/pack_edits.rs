//! Edits and play do not disturb each other.

use futures_util::future::join_all;
use serde_json::json;

use crate::harness::numbered::*;
use crate::harness::*;

#[tokio::test]
async fn an_ordered_pack_keeps_its_place_through_deleting_inserting_and_reordering() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (path, id) = save(&ada, numbered(8)).await;
    assert_eq!(first_puzzles(&ada, &id, 4).await, [1, 2, 3, 4]);
    let mut puzzles = words([3, 5, 20, 8, 4, 7]);
    puzzles[0] = json!({"category": "New", "answer": "WORD 3!", "clue": "Mended"});
    let changed = ada.call("PATCH", &path, json!({"puzzles": puzzles, "version": 1})).await.ok();
    assert_eq!((&changed["next"], &changed["shown"]), (&json!(2), &json!(2)));
    assert_eq!(first_puzzles(&ada, &id, 4).await, [5, 20, 8, 7]);

    assert_eq!(progress(&ada, &path).await, (1, 6));
    ada.call("PATCH", &path, json!({"puzzles": words([3, 5, 20, 8, 4, 7, 30])})).await.ok();
    assert_eq!(first_puzzles(&ada, &id, 3).await, [30, 3, 5]);
}

#[tokio::test]
async fn a_shuffled_pack_repeats_nothing_after_an_edit_until_the_rest_has_been_shown() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (path, id) = save(&ada, with(numbered(12), json!({"shuffled": true}))).await;
    let seen = first_puzzles(&ada, &id, 6).await;
    let mut unseen = Vec::from_iter((1..=12).filter(|number| !seen.contains(number)));
    unseen.truncate(4);
    let kept = words([&unseen, &seen[2..]].concat());
    ada.call("PATCH", &path, json!({"puzzles": kept, "language": "de"})).await.ok();
    assert_eq!(progress(&ada, &path).await, (5, 4));
    let mut shown = first_puzzles(&ada, &id, 8).await;
    shown[..4].sort_unstable();
    assert_eq!(shown, [&unseen, &seen[2..]].concat());
}

#[tokio::test]
async fn a_match_plays_its_copy_after_an_edit_and_the_pack_still_hears_of_it() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (path, id) = save(&ada, numbered(250)).await;
    let party = hosted(&ada, json!({"pack": id, "rounds": 5})).await;
    party.direct("start").await;
    let mut puzzles = words((1..=250).rev().filter(|&number| number != 4));
    puzzles[246]["clue"] = "For the third".into();
    ada.call("PATCH", &path, json!({"puzzles": puzzles})).await.ok();
    for (number, shown) in [(2, 2), (3, 3), (4, 3)] {
        assert_eq!(party.next_round().await, number);
        assert_eq!(progress(&ada, &path).await, (1, shown));
    }
    ada.call("DELETE", &path, json!({})).await.done();
    assert_eq!(party.next_round().await, 5);
}

#[tokio::test]
async fn next_moves_a_pack_on_or_back_and_sending_it_back_changes_nothing() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let set_next = async |path: &str, next| ada.call("PATCH", path, json!({"next": next})).await;
    let (path, id) = save(&ada, numbered(5)).await;
    set_next(&path, 4).await.ok();
    assert_eq!(first_puzzles(&ada, &id, 3).await, [4, 5, 1]);
    set_next(&path, 1).await.ok();
    hosted(&ada, json!({"pack": id})).await.shows_after(&["start", "replace_puzzle"]).await;
    set_next(&path, 2).await.ok();
    assert_eq!(first_puzzles(&ada, &id, 3).await, [2, 3, 5]);
    for next in [0, 6, -1] {
        assert_eq!(set_next(&path, next).await.reason(400), "invalid_pack");
    }

    let (path, id) = save(&ada, with(numbered(5), json!({"shuffled": true}))).await;
    let seen = first_puzzles(&ada, &id, 4).await;
    assert_eq!(set_next(&path, 3).await.ok()["next"], 3);
    let later = first_puzzles(&ada, &id, 3).await;
    assert!(!later.contains(&seen[0]) && !later.contains(&seen[1]), "{seen:?}, {later:?}");
}

#[tokio::test]
async fn changes_without_a_version_and_matches_at_the_same_moment_all_count() {
    let server = Server::with(&["--no-rate-limits"]);
    let ada = server.guest("Ada").await;
    let (path, id) = save(&ada, numbered(30)).await;
    let changes = (0..12).map(|number| match number % 4 {
        0 => json!({"puzzles": words((1..=30).rev())}),
        1 => json!({"shuffled": true}),
        _ => json!({"name": "Week 4"}),
    });
    let share = format!("{path}/share");
    let (changed, shared, shown, _) = tokio::join!(
        join_all(changes.map(|change| ada.call("PATCH", &path, change))),
        join_all((0..4).map(|_| ada.post(&share, json!({})))),
        join_all((0..4).map(|_| first_puzzles(&ada, &id, 3))),
        ada.get("/packs"),
    );
    changed.iter().for_each(|answer| _ = answer.ok());
    let pack = ada.get(&path).await.ok();
    assert!(shared.iter().all(|answer| answer.ok()["share_url"] == pack["share_url"]));
    assert_eq!(
        json!([pack["name"], pack["shuffled"], pack["version"], pack["shown"]]),
        json!(["Week 4", true, 1 + 12 + 1, 12])
    );
    let mut all = [shown.concat(), first_puzzles(&ada, &id, 18).await].concat();
    all.sort_unstable();
    assert_eq!(all, Vec::from_iter(1..=30));
}
