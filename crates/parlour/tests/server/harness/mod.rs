mod client;
mod cluster;
mod crowd;
pub mod greed;
pub mod numbered;
mod party;
mod pooler;
pub mod quiz;
mod raw;
mod scratch;
mod server;
pub mod smtp;
mod socket;
pub mod tournament;

pub use client::{Answer, Client};
pub use cluster::Cluster;
pub use party::Party;
pub use pooler::Pooler;
pub use raw::Raw;
pub use scratch::Scratch;
use serde_json::{Value, json};
pub use server::{PASSWORD, Server, after_shell, failure_to_start, parlour};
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
    let path = meet(&ada, &bob).await;
    (ada, bob, path)
}

pub async fn meet(first: &Client, second: &Client) -> String {
    let path = first.create(tic_tac_toe("me", "open")).await;
    second.post(&format!("{path}/join"), json!({})).await.ok();
    path
}

/// Any legal action. A solve is `answer` once in a while, and wrong otherwise.
pub fn some_action(shown: &Value, roll: usize, answer: &str) -> Option<Value> {
    let actions = shown["legal_actions"].as_array().unwrap();
    let mut action = actions.get(roll.checked_rem(actions.len())?)?.clone();
    if action["type"] == "solve" {
        action["text"] = if (roll / 64).is_multiple_of(2) { answer } else { "wrong" }.into();
    }
    Some(action)
}

pub fn invitation(name: &str) -> Value {
    json!({"game": "tic-tac-toe", "seats": [{"kind": "me"}, {"kind": "player", "name": name}]})
}

/// Waits for something that another process does in its own time.
pub async fn eventually<T>(mut look: impl AsyncFnMut() -> Option<T>) -> T {
    for _ in 0..3000 {
        if let Some(found) = look().await {
            return found;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("it never happened");
}

/// Plays the cells in turn, and gives the match after the last.
pub async fn play(players: [&Client; 2], path: &str, cells: &[(i64, i64)]) -> Value {
    let mut last = Value::Null;
    for (player, &(row, col)) in players.iter().cycle().zip(cells) {
        last = player.act(path, place(row, col)).await.ok();
    }
    last
}

/// Makes a match in which the player has both seats, plays the actions, and gives its path.
pub async fn alone(player: &Client, terms: Value, actions: &[Value]) -> String {
    let seats = json!({"seats": [{"kind": "me"}, {"kind": "local"}]});
    let path = player.create(with(seats, terms)).await;
    for action in actions {
        player.act(&path, action.clone()).await.ok();
    }
    path
}

pub const X_WINS: &[(i64, i64)] = &[(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];

pub const DRAW: &[(i64, i64)] =
    &[(0, 0), (1, 1), (0, 1), (0, 2), (2, 0), (1, 0), (1, 2), (2, 1), (2, 2)];

/// One field of each item in a list.
pub fn each(list: &Value, field: &str) -> Value {
    let items = list.get("items").unwrap_or(list).as_array().unwrap();
    items.iter().map(|item| item[field].clone()).collect()
}

pub fn millis_since(began: std::time::Instant) -> f64 {
    began.elapsed().as_secs_f64() * 1000.0
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// A figure of a process's memory, such as `VmRSS`. Linux only.
pub fn memory_kib(process: u32, figure: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(figure)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

pub fn path_of(current: &Value) -> String {
    format!("/matches/{}", current["id"].as_str().unwrap())
}

/// The request with more fields.
pub fn with(mut request: Value, more: Value) -> Value {
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}
