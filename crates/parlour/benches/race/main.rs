//! The release binary, with every move on disk, against Colyseus and boardgame.io in memory.
//!
//! `cargo bench --bench race`. After `--`, name other parts: `alone`, `sockets`, `million`, or, with
//! `PARLOUR_TEST_POSTGRES` set, `postgres`.

#[path = "../../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;
mod measure;
mod runner;

use std::sync::Arc;
use std::time::{Duration, Instant};

use harness::{Scratch, Server, X_WINS, meet, play};
use measure::{MATCHES, Run, resident_kib, seat_all, spread};
use runner::{Node, Runner};

const RUNS: usize = 5;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).unwrap();
    }
    match std::env::args().nth(1).filter(|part| part != "--bench").as_deref() {
        None => race().await,
        Some("alone") => compare(&[("Parlour", parlour(Scratch::sqlite(), 1))], &[100, 1000]).await,
        Some("sockets") => sockets().await,
        Some("million") => million().await,
        Some("postgres") => postgres().await,
        Some(other) => panic!("there is no part called {other}"),
    }
}

fn parlour(scratch: impl Into<Arc<Scratch>>, nodes: usize) -> Runner {
    let scratch = scratch.into();
    Runner::Parlour(
        (0..nodes).map(|_| Server::on(scratch.clone(), &["--no-rate-limits"])).collect(),
    )
}

async fn race() {
    Node::install();
    let runners = [
        ("Parlour", parlour(Scratch::sqlite(), 1)),
        ("Colyseus", Runner::Colyseus(Node::start("colyseus.js"))),
        ("boardgame.io", Runner::Boardgame(Node::start("boardgame.js"))),
    ];
    println!("| | Idle, MiB | KiB a connection |\n|---|---|---|");
    for (name, runner) in &runners {
        let (idle, _tables) = (resident_kib(runner), seat_all(runner, MATCHES).await);
        println!(
            "| {name} | {:.0} | {:.1} |",
            idle / 1024.0,
            (resident_kib(runner) - idle) / (2 * MATCHES) as f64
        );
    }
    compare(&runners, &[100, 1000]).await;
    println!("\n| | p50, ms | p99, ms |\n|---|---|---|");
    for (name, runner) in &runners {
        let mut runs = Vec::new();
        for _ in 0..RUNS {
            runs.push(measure::latency(runner).await);
        }
        let [usual, worst] = [0, 1].map(|at| spread(runs.iter().map(|run| run[at]), 2));
        println!("| {name} | {usual} | {worst} |");
    }
}

/// The runners take turns, after one run each to warm up.
async fn compare(runners: &[(&str, Runner)], loads: &[usize]) {
    for (_, runner) in runners {
        measure::run(runner, 100).await;
    }
    println!(
        "\n| | At once | Moves/s | CPU a move, µs | With set-up | Driver's share of a core |\n|---|---|---|---|---|---|"
    );
    for &at_once in loads {
        let mut runs: Vec<Vec<Run>> = runners.iter().map(|_| Vec::new()).collect();
        for _ in 0..RUNS {
            for ((_, runner), runs) in runners.iter().zip(&mut runs) {
                runs.push(measure::run(runner, at_once).await);
                // Its sockets are still being closed.
                tokio::time::sleep(Duration::from_millis(300)).await;
            }
        }
        for ((name, _), runs) in runners.iter().zip(runs) {
            let of = |figure: fn(&Run) -> f64, decimals| spread(runs.iter().map(figure), decimals);
            let (rate, cpu, whole) = (
                of(|run| run.moves_per_second, 0),
                of(|run| run.cpu, 0),
                of(|run| run.cpu_with_set_up, 0),
            );
            println!(
                "| {name} | {at_once} | {rate} | {cpu} | {whole} | {} |",
                of(|run| run.driver, 2)
            );
        }
    }
}

async fn sockets() {
    println!(
        "ready on a new database after {} ms",
        spread((0..RUNS).map(|_| start_up(Scratch::sqlite().into())), 0)
    );
    let runner = parlour(Scratch::sqlite(), 1);
    let (idle, _tables) = (resident_kib(&runner), seat_all(&runner, 5000).await);
    println!(
        "idle at {:.1} MiB; 10,000 sockets take {:.1} KiB each",
        idle / 1024.0,
        (resident_kib(&runner) - idle) / 10_000.0
    );
}

fn start_up(scratch: Arc<Scratch>) -> f64 {
    let began = Instant::now();
    let _server = Server::on(scratch, &[]);
    began.elapsed().as_secs_f64() * 1000.0
}

async fn filled(scratch: Scratch, accounts: usize, matches: usize) -> Arc<Scratch> {
    let server = Server::on(scratch.into(), &[]);
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    play([&ada, &bob], &meet(&ada, &bob).await, X_WINS).await;
    let scratch = server.scratch.clone();
    drop(server);
    scratch.multiply(accounts, matches);
    scratch
}

async fn million() {
    let scratches = [
        filled(Scratch::sqlite(), 2, 1).await,
        filled(Scratch::sqlite(), 100_000, 1_000_000).await,
    ];
    let [empty, large] =
        scratches.each_ref().map(|scratch| spread((0..RUNS).map(|_| start_up(scratch.clone())), 0));
    println!("ready after {empty} ms when empty, {large} ms with a million matches");
    let [empty, large] = scratches.map(|scratch| parlour(scratch, 1));
    compare(&[("Empty", empty), ("A million matches", large)], &[100]).await;
}

async fn postgres() {
    let server =
        std::env::var("PARLOUR_TEST_POSTGRES").expect("PARLOUR_TEST_POSTGRES names a server");
    let scratch = filled(Scratch::postgres(&server), 100, MATCHES).await;
    let script = scratch.folder.path().join("move.sql");
    std::fs::write(&script, include_str!("move.sql")).unwrap();
    let pgbench = |_| {
        let options = [
            "--no-vacuum",
            "--protocol=prepared",
            "--client=8",
            "--time=2",
            &scratch.database,
            "--file",
        ];
        let report = std::process::Command::new("pgbench")
            .args(options)
            .arg(&script)
            .output()
            .unwrap()
            .stdout;
        String::from_utf8(report)
            .unwrap()
            .split_once("tps = ")
            .unwrap()
            .1
            .split(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    println!("pgbench, 8 clients: {} moves/s", spread((0..RUNS).map(pgbench), 0));
    let runners = [("One node", 1), ("Three nodes", 3)]
        .map(|(name, nodes)| (name, parlour(Scratch::postgres(&server), nodes)));
    compare(&runners, &[100]).await;
}
