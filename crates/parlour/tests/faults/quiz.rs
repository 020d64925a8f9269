//! A class that takes quiz after quiz through any node, and works out by itself what each report must say.

use std::sync::atomic::Ordering;

use futures_util::future::join_all;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::harness::{Client, each, path_of};
use crate::insist::insist;
use crate::{NAMES, Progress};

const PUZZLES: usize = 3;

pub struct Record {
    path: String,
    /// For each pupil, the results that their acknowledged moves must have led to.
    results: Vec<Vec<Value>>,
}

impl Record {
    pub fn matches(&self) -> usize {
        self.results.len()
    }

    pub async fn check(&self, host: &Client) {
        let report = host.get(&format!("{}/report", self.path)).await.ok();
        assert_eq!(each(&report["participants"], "name"), json!(NAMES[1..]));
        assert_eq!(each(&report["participants"], "results"), json!(self.results), "{}", self.path);
        let shown = host.get(&format!("{}/host", self.path)).await.ok();
        assert_eq!(shown["status"], "finished");
        for person in shown["people"].as_array().unwrap() {
            let row = report["participants"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["id"] == person["id"]);
            let attempt =
                host.get(&format!("/matches/{}", person["match"].as_str().unwrap())).await.ok();
            assert_eq!(attempt["status"], "finished");
            assert_eq!(
                [&attempt["view"]["points"], &person["points"]],
                [&row.unwrap()["points"]; 2]
            );
        }
    }
}

/// The first of `players` hosts, and the others are the class.
pub async fn play_on(
    pace: &str,
    players: &[Vec<Client>],
    progress: &Progress,
    seed: u64,
) -> Vec<Record> {
    let (mut chance, mut records) = (SmallRng::seed_from_u64(seed), Vec::new());
    while !progress.is_over.load(Ordering::SeqCst) {
        records.push(play(pace, players, progress, &mut chance).await);
    }
    records
}

async fn play(
    pace: &str,
    players: &[Vec<Client>],
    progress: &Progress,
    chance: &mut SmallRng,
) -> Record {
    let puzzles = vec![json!({"answer": "soup"}); PUZZLES];
    let seconds = (pace == "host").then_some(3600);
    let request = json!({"name": "Q", "pace": pace, "seconds": seconds, "puzzles": puzzles});
    let made = insist(&players[0], "POST", "/quizzes", request, chance).await;
    let path = format!("/quizzes/{}", made["id"].as_str().unwrap());
    let mut pupils = Vec::from_iter(players[1..].iter().map(|nodes| Pupil {
        nodes,
        path: format!("{path}/join"),
        chance: SmallRng::seed_from_u64(chance.random()),
        results: Vec::new(),
    }));
    join_all(pupils.iter_mut().map(Pupil::join)).await;

    // With no round named, only the key keeps a repeat from skipping a puzzle.
    let route = format!("{path}/host-actions");
    let mut direct = async |kind| {
        insist(&players[0], "POST", &route, json!({"action": {"type": kind}}), chance).await
    };
    direct("start").await;
    for round in 1..=PUZZLES {
        let must_continue = pace == "own" && round > 1;
        join_all(pupils.iter_mut().map(|pupil| pupil.answer(round, must_continue, progress))).await;
        if pace == "host" {
            direct("continue").await;
        }
    }
    direct("close").await;
    Record { path, results: pupils.into_iter().map(|pupil| pupil.results).collect() }
}

struct Pupil<'a> {
    nodes: &'a [Client],
    path: String,
    chance: SmallRng,
    results: Vec<Value>,
}

impl Pupil<'_> {
    async fn join(&mut self) {
        let attempt = insist(self.nodes, "POST", &self.path, json!({}), &mut self.chance).await;
        self.path = format!("{}/actions", path_of(&attempt));
    }

    async fn act(&mut self, action: Value, progress: &Progress) -> Value {
        let body = json!({"action": action});
        let shown = insist(self.nodes, "POST", &self.path, body, &mut self.chance).await;
        progress.moves.fetch_add(1, Ordering::SeqCst);
        shown
    }

    async fn answer(&mut self, round: usize, must_continue: bool, progress: &Progress) {
        if must_continue {
            self.act(json!({"type": "continue"}), progress).await;
        }
        let shown = self.act(json!({"type": "call", "letter": "s"}), progress).await;
        assert_eq!(shown["view"]["round"], round, "a puzzle was skipped");
        let misses = self.chance.random_range(0..3);
        let wrong = Vec::from_iter((0..misses).map(|miss| format!("wrong {round} {miss}")));
        for text in &wrong {
            self.act(json!({"type": "solve", "text": text}), progress).await;
        }
        let (last, outcome, points) = match self.chance.random_bool(0.7) {
            true => (json!({"type": "solve", "text": "soup"}), "solved", 950 - 150 * misses),
            false => (json!({"type": "pass"}), "passed", 0),
        };
        self.act(last, progress).await;
        self.results.push(
            json!({"outcome": outcome, "points": points, "misses": misses, "wrong_solves": wrong}),
        );
    }
}
