//! The move path of the release binary, beside what SQLite alone does on the same disk.
//!
//! `cargo bench --bench moves`. With `PARLOUR_TEST_POSTGRES` set, Parlour runs on that server.

#[path = "../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::time::{Duration, Instant};

use futures_util::{StreamExt, future::join_all, stream};
use harness::{DRAW, Scratch, Server, Socket, duel, median, place};
use serde_json::json;

const RUNS: usize = 5;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let starts: Vec<_> = (0..RUNS).map(|_| start_up()).collect();
    println!("ready after {:.0} ms", median(starts.iter().map(|start| start.0)));
    println!("idle at {:.1} MiB", median(starts.iter().map(|start| start.1)));

    let floor = median((0..RUNS).map(|_| synced_commits_per_second()));
    println!("SQLite alone, a synced commit each: {floor:.0} rows/s");
    let server = Server::with(&[]);
    for matches in [1, 100, 1000] {
        let mut rates = Vec::new();
        for _ in 0..RUNS {
            rates.push(moves_per_second(&server, matches).await);
        }
        let rate = median(rates);
        println!("{matches:>4} matches at once: {rate:.0} moves/s, {:.2}× that", rate / floor);
    }
}

/// Milliseconds until a new database is served, and the resident MiB a moment later.
fn start_up() -> (f64, f64) {
    let scratch = Scratch::new().into();
    let began = Instant::now();
    let server = Server::on(scratch, &[]);
    let ready = began.elapsed();
    std::thread::sleep(Duration::from_millis(300));
    (ready.as_secs_f64() * 1000.0, server.resident_kib("VmRSS") / 1024.0)
}

fn synced_commits_per_second() -> f64 {
    let scratch = Scratch::sqlite();
    let connection = rusqlite::Connection::open(&scratch.database).unwrap();
    let setup = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (n)";
    connection.execute_batch(setup).unwrap();
    let began = Instant::now();
    for n in 0..500 {
        connection.execute("INSERT INTO rows VALUES (?1)", [n]).unwrap();
    }
    500.0 / began.elapsed().as_secs_f64()
}

async fn moves_per_second(server: &Server, matches: usize) -> f64 {
    let seated = stream::iter(0..matches).map(|_| seat_players(server)).buffer_unordered(32);
    let mut tables: Vec<_> = seated.collect().await;
    let began = Instant::now();
    join_all(tables.iter_mut().map(play_a_draw)).await;
    (matches * DRAW.len()) as f64 / began.elapsed().as_secs_f64()
}

async fn seat_players(server: &Server) -> [Socket; 2] {
    let (ada, bob, path) = duel(server).await;
    let mut sockets = [ada.listen(&path).await.unwrap(), bob.listen(&path).await.unwrap()];
    for socket in &mut sockets {
        socket.next("match").await;
    }
    sockets
}

/// Each move is sent once both sockets have seen the one before.
async fn play_a_draw(sockets: &mut [Socket; 2]) {
    for (turn, &(row, col)) in DRAW.iter().enumerate() {
        sockets[turn % 2].send(json!({"action": place(row, col)})).await;
        for socket in sockets.iter_mut() {
            assert_eq!(socket.next("match").await["version"], turn + 3);
        }
    }
}
