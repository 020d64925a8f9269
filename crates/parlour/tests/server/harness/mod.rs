mod client;
mod scratch;
mod server;
mod socket;

pub use client::{Answer, Client};
pub use scratch::Scratch;
use serde_json::{Value, json};
pub use server::{Server, parlour};
pub use socket::Socket;

pub fn place(row: i64, col: i64) -> Value {
    json!({"type": "place", "row": row, "col": col})
}

pub fn tic_tac_toe(first: &str, second: &str) -> Value {
    json!({"game": "tic-tac-toe", "seats": [{"kind": first}, {"kind": second}]})
}

/// Ada and Bob in a match of tic-tac-toe that has just started, and its path.
pub async fn duel(server: &Server) -> (Client, Client, String) {
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let path = ada.create(tic_tac_toe("me", "open")).await;
    bob.post(&format!("{path}/join"), json!({})).await.ok();
    (ada, bob, path)
}

/// Plays the cells in turn, and gives the match after the last.
pub async fn play(players: [&Client; 2], path: &str, cells: &[(i64, i64)]) -> Value {
    let mut last = Value::Null;
    for (player, &(row, col)) in players.iter().cycle().zip(cells) {
        last = player.act(path, place(row, col)).await.ok();
    }
    last
}

pub const X_WINS: &[(i64, i64)] = &[(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];

/// One field of each item in a list.
pub fn each(list: &Value, field: &str) -> Value {
    let items = list.get("items").unwrap_or(list).as_array().unwrap();
    items.iter().map(|item| item[field].clone()).collect()
}
