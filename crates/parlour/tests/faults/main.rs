//! Plays every game, with offers and clocks, quizzes at both paces and tournaments of every format,
//! while servers are killed, PostgreSQL crashes and connections are cut, and then checks that nothing
//! which anyone heard of was lost or done twice.
//!
//! `PARLOUR_FAULT_KILLS` and `PARLOUR_FAULT_SEED` make a longer or a different run.

mod audit;
#[allow(dead_code, unused_imports)]
#[path = "../server/harness/mod.rs"]
mod harness;
mod insist;
mod quiz;
mod table;
mod tournament;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use harness::{Client, Cluster, Scratch, Server};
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
    let everywhere = |client: &Client| Vec::from_iter(nodes.iter().map(|node| client.at(node)));
    let players = Vec::from_iter(accounts.iter().map(everywhere));
    // Guests, so that the rankings follow from the single matches alone.
    let guests = join_all(NAMES.map(|name| nodes[0].guest(name))).await;
    let guests = Vec::from_iter(guests.iter().map(everywhere));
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
    let clubs = ["swiss", "round_robin", "knockout"].into_iter().zip(seed * 1000 + 900..);
    let clubs = clubs.map(|(format, seed)| tournament::play_on(format, &guests, &progress, seed));
    let (records, quizzes, tournaments) =
        tokio::join!(join_all(tables), join_all(classes), join_all(clubs));
    let tournaments = Vec::from_iter(tournaments.into_iter().flatten());
    let records = Vec::from_iter(records.into_iter().flatten());
    let quizzes = Vec::from_iter(quizzes.into_iter().flatten());
    let (nodes, _cluster) = saboteur.await.unwrap();
    let in_tournaments = audit::check_tournaments(&nodes[0], &tournaments).await;
    audit::check(&nodes[0], &records, in_tournaments).await;
    audit::check_quizzes(&nodes[0], &accounts[0], &quizzes).await;
    println!(
        "{} matches, {} quizzes, {} tournaments and {} steps are whole",
        records.len(),
        quizzes.len(),
        tournaments.len(),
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
            (_, 4) => kill_as_a_round_ends(&mut nodes),
            _ => {}
        }
    }
    progress.is_over.store(true, Ordering::SeqCst);
    (nodes, cluster)
}

/// Kills every node after a round's last move is stored, and before its tournament has counted it.
/// That lasts only milliseconds, so it tries until the database shows that it has hit.
fn kill_as_a_round_ends(nodes: &mut [Server]) {
    let scratch = nodes[0].scratch.clone();
    let is_between = || {
        let sql = "SELECT tournament_id FROM tournament_matches m WHERE uncounted = 1 AND NOT EXISTS (
                     SELECT 1 FROM tournament_matches WHERE tournament_id = m.tournament_id AND finish IS NULL)";
        !scratch.run(sql).is_empty()
    };
    for _ in 0..60_000 {
        if is_between() {
            nodes.iter_mut().for_each(Server::kill);
            let has_hit = is_between();
            nodes.iter_mut().for_each(Server::restart);
            if has_hit {
                return;
            }
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    panic!("no round's end was caught");
}
