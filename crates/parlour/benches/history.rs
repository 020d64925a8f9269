//! The last steps and an undo, in a match of 8,000 steps against one of 100.
//!
//! `cargo bench --bench history`.

#[path = "../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::time::Instant;

use futures_util::future::join_all;
use harness::{Party, Server, median, millis_since};
use serde_json::json;

const LENGTHS: [u64; 2] = [100, 8_000];
/// A multiple of the steps between two snapshots, so that every distance from one is measured.
const ROUNDS: usize = 64;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::start();
    let parties = join_all(LENGTHS.map(|steps| played(&server, steps))).await;
    let (mut reads, mut undos) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
    for _ in 0..ROUNDS {
        for (index, party) in parties.iter().enumerate() {
            party.direct("skip_turn").await;
            let version = party.direct("skip_turn").await["version"].as_u64().unwrap();
            let path = format!("{}/history?after={}", party.path, version - 10);
            let phones = party.phones.iter().map(async |phone| phone.get(&path).await.ok());
            reads[index].push(timed(join_all(phones)).await);
            undos[index].push(timed(party.direct("undo")).await);
        }
    }
    for (what, times) in [("60 phones read the last 10 steps", reads), ("an undo", undos)] {
        let [short, long] = times.map(median);
        println!("{what}: {short:.2} ms when short, {long:.2} ms when long, {:.2}×", long / short);
    }
}

async fn played(server: &Server, steps: u64) -> Party {
    let party = Party::gather(server, 4, 60, json!({})).await;
    party.direct("start").await;
    while party.direct("skip_turn").await["version"].as_u64().unwrap() < steps {}
    party
}

/// In milliseconds.
async fn timed(work: impl Future) -> f64 {
    let began = Instant::now();
    work.await;
    millis_since(began)
}
