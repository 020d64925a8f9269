//! Two players who play match after match through any node, and note all that they hear.

use std::cell::RefCell;
use std::sync::atomic::Ordering;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::Progress;
use crate::harness::{Client, some_action};

const ANSWER: &str = "Hot soup";
const PAUSE: Duration = Duration::from_millis(10);

pub struct Record {
    pub path: String,
    /// Places in `NAMES`, in playing order.
    pub players: [usize; 2],
    /// How many different moves were acknowledged.
    pub moves: usize,
    /// Every version that an answer or a socket told of.
    pub heard: Vec<Value>,
}

pub async fn play_on(
    game: &Value,
    players: &[Vec<Client>],
    progress: &Progress,
    seed: u64,
) -> Vec<Record> {
    let (mut chance, mut records) = (SmallRng::seed_from_u64(seed), Vec::new());
    while !progress.is_over.load(Ordering::SeqCst) {
        let first = chance.random_range(0..players.len());
        let pair = [first, (first + chance.random_range(1..players.len())) % players.len()];
        records.push(play(game, pair, players, progress, &mut chance).await);
    }
    records
}

async fn play(
    game: &Value,
    pair: [usize; 2],
    players: &[Vec<Client>],
    progress: &Progress,
    chance: &mut SmallRng,
) -> Record {
    let options = match game["options"]["puzzles"].is_null() {
        true => json!({}),
        false => json!({"rounds": 2, "puzzles": [{"answer": ANSWER}, {"answer": ANSWER}]}),
    };
    let request = json!({"game": game["id"], "seats": [{"kind": "me"}, {"kind": "open"}], "options": options});
    let path = format!(
        "/matches/{}",
        insist(&players[pair[0]], "POST", "/matches", request, chance).await["id"]
            .as_str()
            .unwrap()
    );
    let mut shown =
        insist(&players[pair[1]], "POST", &format!("{path}/join"), json!({}), chance).await;

    let (heard, mut moves, node) =
        (RefCell::new(Vec::new()), 0, chance.random_range(0..players[0].len()));
    let watch = async {
        loop {
            if let Ok(mut socket) = players[pair[0]][node].listen(&path).await {
                while let Ok(mut message) = socket.hear().await {
                    heard.borrow_mut().push(message["match"].take());
                }
            }
            sleep(PAUSE).await;
        }
    };
    let act = async {
        while shown["status"] == "playing" {
            let mover = &players[pair[shown["to_act"][0].as_u64().unwrap() as usize]];
            let action = some_action(
                &insist(mover, "GET", &path, json!({}), chance).await,
                chance.random_range(0..1 << 20),
                ANSWER,
            );
            // With no version, only the key keeps a repeat from being a second move.
            let request =
                json!({"action": action.expect("the acknowledged version is the stored one")});
            shown = insist(mover, "POST", &format!("{path}/actions"), request, chance).await;
            heard.borrow_mut().push(shown.clone());
            moves += 1;
            progress.moves.fetch_add(1, Ordering::SeqCst);
        }
    };
    tokio::select! { () = act => {}, _ = watch => {} }
    Record { path, players: pair, moves, heard: heard.take() }
}

/// Repeats one request, at any node, until it is answered. Some attempts hang up halfway.
async fn insist(
    nodes: &[Client],
    method: &str,
    path: &str,
    body: Value,
    chance: &mut SmallRng,
) -> Value {
    let (key, path) = (chance.random::<u128>().to_string(), format!("/api/v1{path}"));
    for _ in 0..5000 {
        let client = nodes[chance.random_range(0..nodes.len())].with("idempotency-key", &key);
        let patience = Duration::from_millis(if chance.random_ratio(1, 10) {
            chance.random_range(1..20)
        } else {
            30_000
        });
        match timeout(patience, client.try_send(method, &path, body.to_string())).await {
            Ok(Ok(answer)) if answer.status != 503 => {
                return answer.json(if answer.status == 201 { 201 } else { 200 });
            }
            _ => sleep(PAUSE).await,
        }
    }
    panic!("no node answers");
}
