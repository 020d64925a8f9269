//! What one guest can ask for within the documented limits, for the tests and the benchmark of crowding.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Answer, Client, Raw};

pub fn count(answers: &[Answer], status: u16) -> usize {
    answers.iter().filter(|answer| answer.status == status).count()
}

/// Each is different, and takes about 190 bytes.
fn puzzles(count: usize) -> impl Iterator<Item = (String, String)> {
    (0..count).map(|number| {
        let word = [1, 26, 676, 17_576].map(|place| char::from(b'a' + (number / place % 26) as u8));
        (
            format!("Tea {}", String::from_iter(word)),
            "A drink for the afternoon. ".repeat(6) + "Hot",
        )
    })
}

pub fn pack(size: usize) -> Value {
    let puzzles = puzzles(size).map(|(answer, clue)| json!({"answer": answer, "clue": clue}));
    json!({"name": "Large", "puzzles": Vec::from_iter(puzzles)})
}

/// With 50,000 rows, about 9 MiB.
pub fn file(rows: usize) -> String {
    let rows = puzzles(rows).map(|(answer, clue)| format!("Drinks and more,{answer},{clue}\n"));
    "category,answer,clue\n".to_owned() + &rows.collect::<String>()
}

/// Asks so many times, and reads only each status.
pub async fn unread(guest: &Client, path: &str, times: usize) -> Vec<(u16, Raw)> {
    let one = async |_| {
        let mut raw = guest.begin("GET", path, &["connection: close"]).await;
        (raw.status().await, raw)
    };
    join_all((0..times).map(one)).await
}

/// Sends the whole file before it listens, as many clients do.
pub async fn import(guest: &Client, file: &str) -> u16 {
    let length = format!("content-length: {}", file.len());
    let mut raw = guest.begin("POST", "/imports", &[&length]).await;
    raw.send(file.as_bytes()).await.unwrap();
    raw.status().await
}

pub async fn create_many(guest: &Client, request: &Value, times: usize) -> Vec<Answer> {
    join_all((0..times).map(|_| guest.post("/matches", request.clone()))).await
}

pub fn between_computers(game: &str) -> Value {
    json!({"game": game, "seats": vec![json!({"kind": "computer", "level": 5}); 2]})
}

pub fn listed() -> Value {
    super::with(super::tic_tac_toe("me", "open"), json!({"listed": true}))
}

pub async fn wrong_codes(guest: &Client, times: usize) -> Vec<Answer> {
    let mut answers = Vec::new();
    for _ in 0..times {
        // No code has a vowel.
        answers.push(guest.get("/codes/AAAAA").await);
    }
    answers
}

/// A finished match of gomoku with so many moves, on which nobody has more than two in a row.
pub async fn long_match(guest: &Client, moves: i64) -> String {
    let path =
        guest.create(json!({"game": "gomoku", "seats": [{"kind": "me"}, {"kind": "local"}]})).await;
    for number in 0..moves {
        let (row, place) = (number / 12, number % 12);
        let col = (place / 4 * 4 + [0, 2, 1, 3][place as usize % 4] + row % 2 * 2) % 12;
        guest.act(&path, super::place(row, col)).await.ok();
    }
    guest.post(&format!("{path}/resign"), json!({"seat": 0})).await.ok();
    path
}
