//! Two players who play match after match through any node, and note all that they hear.

use std::cell::RefCell;
use std::sync::atomic::Ordering;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::Progress;
use crate::harness::{Client, some_action, with};
use crate::insist::{PAUSE, insist};

const ANSWER: &str = "Hot soup";
/// More than any run takes, so that no flag falls.
pub const CLOCK_SECONDS: i64 = 100_000;
/// Large, so that one that is lost or given twice cannot hide in the time spent.
pub const INCREMENT_SECONDS: i64 = 10_000;

pub struct Record {
    pub path: String,
    /// Places in `NAMES`, in playing order.
    pub players: [usize; 2],
    /// How many different moves, offers and answers to offers were acknowledged.
    pub steps: usize,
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
    let request = json!({"game": game["id"], "seats": [{"kind": "me"}, {"kind": "open"}]});
    let request = with(request, terms(game, chance));
    let path = format!(
        "/matches/{}",
        insist(&players[pair[0]], "POST", "/matches", request, chance).await["id"]
            .as_str()
            .unwrap()
    );
    let mut shown =
        insist(&players[pair[1]], "POST", &format!("{path}/join"), json!({}), chance).await;

    let (heard, mut steps, node) =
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
            let (method, route, body) =
                choose(&insist(mover, "GET", &path, json!({}), chance).await, chance);
            // With no version, only the key keeps a repeat from being a second step.
            shown = insist(mover, method, &format!("{path}/{route}"), body, chance).await;
            heard.borrow_mut().push(shown.clone());
            steps += 1;
            progress.moves.fetch_add(1, Ordering::SeqCst);
        }
    };
    tokio::select! { () = act => {}, _ = watch => {} }
    Record { path, players: pair, steps, heard: heard.take() }
}

fn terms(game: &Value, chance: &mut SmallRng) -> Value {
    if !game["options"]["puzzles"].is_null() {
        return json!({"options": {"rounds": 2, "puzzles": [{"answer": ANSWER}, {"answer": ANSWER}]}});
    }
    let clock = json!({"seconds": CLOCK_SECONDS, "increment": INCREMENT_SECONDS});
    // An opening makes it unrated, and so allows take-backs.
    let first = json!({"type": if game["id"] == "four-in-a-row" { "drop" } else { "place" }, "row": 1, "col": 1});
    json!({"clock": clock, "opening": if chance.random_bool(0.5) { json!([first]) } else { json!([]) }})
}

/// The next request of the seat to act, as method, route and body. Each makes exactly one step.
fn choose(seen: &Value, chance: &mut SmallRng) -> (&'static str, String, Value) {
    let can =
        |kind: &str| seen["can"].as_array().unwrap().contains(&json!(format!("offer_{kind}")));
    let standing = seen["offers"][0]["kind"].as_str().filter(|kind| can(kind));
    let (method, kind) = match (standing, chance.random_range(0..20)) {
        (Some(kind @ "take_back"), 0..12) | (Some(kind), 0..2) => ("POST", kind),
        (Some(kind), 12..16) => ("DELETE", kind),
        (None, 0..3) if can("take_back") => ("POST", "take_back"),
        (None, 3) if can("draw") => ("POST", "draw"),
        (None, 4) if can("cancel") && chance.random_bool(0.3) => ("POST", "cancel"),
        _ => {
            let action = some_action(seen, chance.random_range(0..1 << 20), ANSWER);
            let action = action.expect("the acknowledged version is the stored one");
            return ("POST", "actions".to_owned(), json!({"action": action}));
        }
    };
    (method, format!("offers/{kind}"), json!({}))
}
