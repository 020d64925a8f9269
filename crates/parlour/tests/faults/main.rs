//! Plays every game, with offers and clocks, and quizzes at both paces, while servers are killed,
//! PostgreSQL crashes and connections are cut, and then checks that nothing which anyone heard of
//! was lost or done twice.
//!
//! `PARLOUR_FAULT_KILLS` and `PARLOUR_FAULT_SEED` make a longer or a different run.

mod audit;
#[allow(dead_code, unused_imports)]
#[path = "../server/harness/mod.rs"]
mod harness;
mod insist;
mod quiz;
mod table;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use harness::{Cluster, Scratch, Server};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

const NAMES: [&str; 4] = ["Ada", "Bob", "Cy", "Di"];
const TABLES: usize = 15;

/// What the players and the saboteur share.
#[derive(Default)]
struct Progress {
    moves: AtomicUsize,
    is_over: AtomicBool,
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

#[tokio::test]
async fn one_node_on_sqlite() {
    endure(Scratch::sqlite(), 1, None).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run scripts/test"]
async fn three_nodes_on_postgres() {
    let cluster = Cluster::start();
    endure(Scratch::at(cluster.url()), 3, Some(cluster)).await;
}

async fn endure(scratch: Scratch, nodes: usize, cluster: Option<Cluster>) {
    let (scratch, seed) = (Arc::new(scratch), setting("PARLOUR_FAULT_SEED", 1));
    let nodes: Vec<_> =
        (0..nodes).map(|_| Server::lasting(scratch.clone(), &["--no-rate-limits"])).collect();
    let accounts = join_all(NAMES.map(|name| nodes[0].account(name))).await;
    let players: Vec<Vec<_>> = accounts
        .iter()
        .map(|account| nodes.iter().map(|node| account.at(node)).collect())
        .collect();
    let mut games = accounts[0].get("/games").await.ok()["items"].as_array().unwrap().clone();
    games.retain(|game| game["min_seats"] == 2);

    let progress = Arc::new(Progress::default());
    let watched = progress.clone();
    let saboteur = tokio::task::spawn_blocking(move || sabotage(nodes, cluster, &watched, seed));
    let tables = (0..TABLES).map(|at| {
        table::play_on(&games[at % games.len()], &players, &progress, seed * 1000 + at as u64)
    });
    let classes = ["host", "own", "host"].into_iter().zip(seed * 1000 + TABLES as u64..);
    let classes = classes.map(|(pace, seed)| quiz::play_on(pace, &players, &progress, seed));
    let (records, quizzes) = tokio::join!(join_all(tables), join_all(classes));
    let records = Vec::from_iter(records.into_iter().flatten());
    let quizzes = Vec::from_iter(quizzes.into_iter().flatten());
    let (nodes, _cluster) = saboteur.await.unwrap();
    audit::check(&nodes[0], &records).await;
    audit::check_quizzes(&nodes[0], &accounts[0], &quizzes).await;
    println!(
        "{} matches, {} quizzes and {} steps are whole",
        records.len(),
        quizzes.len(),
        progress.moves.load(Ordering::SeqCst)
    );
}

/// Each blow falls in the thick of play.
fn sabotage(
    mut nodes: Vec<Server>,
    cluster: Option<Cluster>,
    progress: &Progress,
    seed: u64,
) -> (Vec<Server>, Option<Cluster>) {
    let mut chance = SmallRng::seed_from_u64(seed);
    let let_play = |moves: usize| {
        let enough = progress.moves.load(Ordering::SeqCst) + moves;
        while progress.moves.load(Ordering::SeqCst) < enough {
            std::thread::sleep(Duration::from_millis(1));
        }
    };
    for blow in 0..setting("PARLOUR_FAULT_KILLS", 12) {
        let_play(chance.random_range(30..120));
        let victim = chance.random_range(0..nodes.len());
        nodes[victim].restart();
        match (&cluster, blow % 6) {
            (Some(cluster), 1) => {
                let_play(30);
                cluster.halt();
                cluster.resume();
            }
            (Some(_), 3 | 5) => {
                let_play(30);
                nodes[0].scratch.run("SELECT CAST(pg_terminate_backend(pid) AS TEXT) FROM pg_stat_activity WHERE application_name = 'parlour'");
            }
            _ => {}
        }
    }
    progress.is_over.store(true, Ordering::SeqCst);
    (nodes, cluster)
}
