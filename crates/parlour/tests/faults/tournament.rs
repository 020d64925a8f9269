//! A club that plays tournament after tournament through any node, and recounts each from its matches.

use std::collections::HashMap;
use std::sync::atomic::Ordering;

use futures_util::future::join_all;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::harness::tournament::club_night;
use crate::harness::{Client, each, path_of, some_action};
use crate::insist::insist;
use crate::{NAMES, Progress};

/// Both a Swiss and a round robin of four have so many.
const ROUNDS: usize = 3;

pub struct Record {
    path: String,
    is_knockout: bool,
}

/// The first of `players` hosts, and all of them play.
pub async fn play_on(
    format: &str,
    players: &[Vec<Client>],
    progress: &Progress,
    seed: u64,
) -> Vec<Record> {
    let (mut chance, mut records) = (SmallRng::seed_from_u64(seed), Vec::new());
    while !progress.is_over.load(Ordering::SeqCst) {
        let request =
            club_night(json!({"format": format, "matches_per_pairing": 1 + records.len() % 2}));
        let made = insist(&players[0], "POST", "/tournaments", request, &mut chance).await;
        let path = format!("/tournaments/{}", made["id"].as_str().unwrap());
        for nodes in players {
            insist(nodes, "POST", &format!("{path}/join"), json!({}), &mut chance).await;
        }
        let start = json!({"action": {"type": "start"}});
        insist(&players[0], "POST", &format!("{path}/host-actions"), start, &mut chance).await;
        play(&path, players, &mut chance).await;
        records.push(Record { path, is_knockout: format == "knockout" });
    }
    records
}

/// If a round is left unopened, a long poll comes back with nothing new.
async fn play(path: &str, players: &[Vec<Client>], chance: &mut SmallRng) {
    let mut version = 0;
    loop {
        let shown =
            insist(&players[0], "GET", &format!("{path}?after={version}"), json!({}), chance).await;
        if shown["status"] == "finished" {
            return;
        }
        assert_ne!(shown["version"], version, "it is stuck: {shown}");
        version = shown["version"].as_i64().unwrap();
        let boards =
            shown["pairings"].as_array().unwrap().iter().filter(|it| it["status"] == "playing");
        let boards = boards.map(|it| (it["match"].as_str().unwrap(), chance.random()));
        join_all(boards.map(|(id, seed)| play_match(id, players, seed))).await;
    }
}

async fn play_match(id: &str, players: &[Vec<Client>], seed: u64) {
    let (chance, path) = (&mut SmallRng::seed_from_u64(seed), format!("/matches/{id}"));
    let mut shown = insist(&players[0], "GET", &path, json!({}), chance).await;
    while let Some(seat) = shown["to_act"][0].as_u64() {
        let mover =
            NAMES.iter().position(|it| shown["seats"][seat as usize]["name"] == *it).unwrap();
        let own = insist(&players[mover], "GET", &path, json!({}), chance).await;
        let (route, body) = match chance.random_range(0..100) {
            0..15 => ("resign", json!({})),
            roll => ("actions", json!({"action": some_action(&own, roll, "")})),
        };
        shown = insist(&players[mover], "POST", &format!("{path}/{route}"), body, chance).await;
    }
}

impl Record {
    /// Gives the number of its matches.
    pub async fn check(&self, reader: &Client) -> usize {
        let shown = reader.get(&self.path).await.ok();
        let pairings = reader.get(&format!("{}/pairings", self.path)).await.ok();
        let rounds = if self.is_knockout {
            json!([1, 1, 2])
        } else {
            (2..2 * ROUNDS + 2).map(|it| it / 2).collect()
        };
        assert_eq!(each(&pairings, "round"), rounds, "each round was opened once");

        let (mut points, mut count) = (HashMap::<String, f64>::new(), 0);
        for pairing in pairings["items"].as_array().unwrap() {
            let ids = pairing["matches"].as_array().unwrap();
            assert_eq!(pairing["length"], ids.len(), "{pairing}");
            for id in ids {
                let ended = reader.get(&path_of(&json!({"id": id}))).await.ok();
                let place = |seat: usize| ended["result"]["places"][seat].as_f64().unwrap();
                for seat in 0..2 {
                    let name = ended["seats"][seat]["name"].as_str().unwrap().to_owned();
                    *points.entry(name).or_default() += (1.0 + place(1 - seat) - place(seat)) / 2.0;
                }
                count += 1;
            }
        }
        let recount = |line: &Value| json!(points[line["name"].as_str().unwrap()]);
        let recounted: Value = shown["standings"].as_array().unwrap().iter().map(recount).collect();
        assert_eq!(each(&shown["standings"], "points"), recounted, "{}", self.path);
        count
    }
}
