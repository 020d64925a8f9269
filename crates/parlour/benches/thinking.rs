//! How quickly people's moves are answered while fifty level-5 matches are being thought about.
//!
//! `cargo bench --bench thinking`.

#[path = "../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use harness::{Client, DRAW, Server, duel, median, place};
use serde_json::json;

const GAMES: [&str; 3] = ["gomoku", "four-in-a-row", "ultimate"];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::with(&["--no-rate-limits"]);
    let before = answer_times(&server).await;
    let owner = server.guest("Owner").await;
    let thinking = join_all(GAMES.iter().cycle().take(50).map(|game| keep_playing(&owner, game)));
    let measured = async {
        tokio::time::sleep(Duration::from_secs(2)).await;
        answer_times(&server).await
    };
    let during = tokio::select! { times = measured => times, _ = thinking => unreachable!() };
    for (name, at) in [("median", 0), ("p99", 1)] {
        println!(
            "{name}: {:.2} ms alone, {:.2} ms beside fifty, {:.2}×",
            before[at],
            during[at],
            during[at] / before[at]
        );
    }
    println!(
        "the server's memory peaked at {:.0} MiB",
        harness::memory_kib(server.process.id(), "VmHWM") / 1024.0
    );
}

async fn keep_playing(owner: &Client, game: &str) {
    loop {
        let path = owner
            .create(
                json!({"game": game, "seats": vec![json!({"kind": "computer", "level": 5}); 2]}),
            )
            .await;
        while owner.get(&path).await.ok()["status"] == "playing" {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

/// The median and the 99th percentile, in milliseconds.
async fn answer_times(server: &Server) -> [f64; 2] {
    let mut times = Vec::new();
    for _ in 0..100 {
        let (ada, bob, path) = duel(server).await;
        for (player, &(row, col)) in [&ada, &bob].into_iter().cycle().zip(DRAW) {
            tokio::time::sleep(Duration::from_millis(5)).await;
            let began = Instant::now();
            player.act(&path, place(row, col)).await.ok();
            times.push(began.elapsed().as_secs_f64() * 1000.0);
        }
    }
    times.sort_by(f64::total_cmp);
    [median(times.clone()), times[times.len() * 99 / 100]]
}
