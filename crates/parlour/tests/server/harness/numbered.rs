//! Puzzles whose answers are `Word 1`, `Word 2` and so on, so that a board shows which one it has.

use serde_json::{Value, json};

use super::{Client, Party, with};

pub fn words(numbers: impl IntoIterator<Item = usize>) -> Value {
    numbers.into_iter().map(|n| json!({"category": "", "answer": format!("Word {n}")})).collect()
}

pub fn numbered(size: usize) -> Value {
    json!({"name": "Week 3", "puzzles": words(1..=size)})
}

/// A match that starts at once, with both seats at the caller's device.
pub fn wheel(options: Value) -> Value {
    json!({"game": "wheel", "seats": [{"kind": "me"}, {"kind": "local"}], "options": options})
}

pub fn number_on_board(shown: &Value) -> usize {
    let pattern = shown["view"]["pattern"].as_str().unwrap();
    pattern.trim_start_matches(|face: char| !face.is_numeric()).parse().unwrap()
}

/// The pack's path and id.
pub async fn save(owner: &Client, pack: Value) -> (String, String) {
    let id = owner.post("/packs", pack).await.created()["id"].as_str().unwrap().to_owned();
    (format!("/packs/{id}"), id)
}

/// The pack's `next` and `shown`.
pub async fn progress(owner: &Client, path: &str) -> (u64, u64) {
    let pack = owner.get(path).await.ok();
    (pack["next"].as_u64().unwrap(), pack["shown"].as_u64().unwrap())
}

/// Begins so many matches, one after another, and leaves each at its first puzzle.
pub async fn first_puzzles(player: &Client, pack: &str, matches: usize) -> Vec<usize> {
    let mut numbers = Vec::new();
    for _ in 0..matches {
        let shown = player.post("/matches", wheel(json!({"pack": pack}))).await.created();
        numbers.push(number_on_board(&shown));
    }
    numbers
}

/// A hosted match that has not started, whose seats are at the host's device.
pub async fn hosted(host: &Client, options: Value) -> Party {
    let path = host.create(with(wheel(options), json!({"hosted": true}))).await;
    Party { host: host.clone(), phones: Vec::new(), path }
}

impl Party {
    /// The number on the board after these host actions.
    pub async fn shows_after(&self, actions: &[&str]) -> usize {
        let mut shown = Value::Null;
        for action in actions {
            shown = self.direct(action).await;
        }
        number_on_board(&shown)
    }

    pub async fn next_round(&self) -> usize {
        self.shows_after(&["give_up", "continue"]).await
    }
}
