//! What a page of rankings, scores and my matches costs in a large database, against a small one.
//!
//! `cargo bench --bench lists`. With `PARLOUR_TEST_POSTGRES` set, Parlour runs on that server.

#[path = "../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::time::Instant;

use harness::{Client, Server, X_WINS, median, meet, millis_since, play};

const ROUTES: [&str; 5] = [
    "/rankings?game=tic-tac-toe",
    "/rankings?game=tic-tac-toe&order=record",
    "/players/Ada/scores",
    "/matches",
    "/matches?status=finished",
];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (_small_server, small) = filled(1_000, 10_000).await;
    let (_large_server, large) = filled(100_000, 1_000_000).await;
    println!("| Page of 50 | Small, ms | Large, ms | Ratio |\n|---|---|---|---|");
    for route in ROUTES {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..200 {
            for (client, times) in [&small, &large].into_iter().zip(&mut times) {
                let began = Instant::now();
                let answer = client.get(route).await;
                times.push(millis_since(began));
                assert_eq!(answer.ok()["items"].as_array().unwrap().len(), 50);
            }
        }
        let [small, large] = times.map(median);
        println!("| `{route}` | {small:.2} | {large:.2} | {:.2} |", large / small);
    }
}

/// Ada plays one match in fifty, so her own lists grow with the database.
async fn filled(accounts: usize, results: usize) -> (Server, Client) {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    play([&ada, &bob], &meet(&ada, &bob).await, X_WINS).await;
    server.scratch.multiply(accounts, results / 2);
    (server, ada)
}
