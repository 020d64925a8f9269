//! The release binary, with every move on disk, against Colyseus and boardgame.io in memory.
//!
//! `cargo bench --bench race`. After `--`, name other parts: `alone`, `colyseus`, `latency`, `sockets`,
//! `million`, or, with `PARLOUR_TEST_POSTGRES` set, `postgres`.

#[path = "../../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;
mod measure;
mod relay;
mod runner;

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use harness::{Scratch, Server, X_WINS, meet, millis_since, play};
use measure::{MATCHES, Run, resident_kib, seat_all, spread};
use runner::{Peer, Runner};

const RUNS: usize = 9;
/// After a run, for its sockets to be closed.
const CLOSING: Duration = Duration::from_millis(300);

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
        Some("colyseus") => compare(&contenders()[..2], &[100, 1000]).await,
        Some("latency") => latency(&contenders()[..2]).await,
        Some("sockets") => sockets().await,
        Some("million") => million().await,
        Some("postgres") => postgres().await,
        Some("relay") => relay::serve().await,
        Some(other) => panic!("there is no part called {other}"),
    }
}

fn parlour(scratch: impl Into<Arc<Scratch>>, nodes: usize) -> Runner {
    let scratch = scratch.into();
    Runner::Parlour(
        (0..nodes).map(|_| Server::on(scratch.clone(), &["--no-rate-limits"])).collect(),
    )
}

fn contenders() -> [(&'static str, Runner); 4] {
    Peer::install();
    [
        ("Parlour", parlour(Scratch::sqlite(), 1)),
        ("Colyseus", Runner::Colyseus(Peer::in_node("colyseus.js"))),
        ("boardgame.io", Runner::Boardgame(Peer::in_node("boardgame.js"))),
        ("Bare relay", Runner::Relay(Peer::relay())),
    ]
}

async fn race() {
    let runners = contenders();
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
    latency(&runners).await;
}

/// The first runner is set against the disk, which is timed right after it in each round.
async fn latency(runners: &[(&str, Runner)]) {
    let (mut runs, mut disk) = (vec![Vec::new(); runners.len()], Vec::new());
    for _ in 0..RUNS {
        for (at, (_, runner)) in runners.iter().enumerate() {
            runs[at].push(measure::latency(runner).await);
            tokio::time::sleep(CLOSING).await;
            disk.extend((at == 0).then(measure::bare_sync));
        }
    }
    let show = |name: &str, runs: &[[f64; 2]]| {
        let [usual, worst] = [0, 1].map(|at| spread(runs.iter().map(|run| run[at]), 2));
        println!("| {name} | {usual} | {worst} |");
    };
    println!("\n| | p50, ms | p99, ms |\n|---|---|---|");
    runners.iter().zip(&runs).for_each(|((name, _), runs)| show(name, runs));
    show("A bare write and sync", &disk);
    let ratios = runs[0].iter().zip(&disk).map(|(own, bare)| [0, 1].map(|at| own[at] / bare[at]));
    show(&format!("{} ÷ that", runners[0].0), &Vec::from_iter(ratios));
}

/// The runners and `beside` take turns, so that a busy machine slows them alike. The first round
/// only warms them up.
async fn rounds<T>(
    runners: &[(&str, Runner)],
    at_once: usize,
    beside: impl Fn() -> T,
) -> Vec<(Vec<Run>, T)> {
    let mut rounds = Vec::new();
    for _ in 0..=RUNS {
        let mut runs = Vec::new();
        for (_, runner) in runners {
            runs.push(measure::run(runner, at_once).await);
            tokio::time::sleep(CLOSING).await;
        }
        rounds.push((runs, beside()));
    }
    rounds.split_off(1)
}

async fn compare(runners: &[(&str, Runner)], loads: &[usize]) {
    for &at_once in loads {
        let rounds = rounds(runners, at_once, || ()).await;
        let of = |figure: &dyn Fn(&[Run]) -> f64, decimals| {
            spread(rounds.iter().map(|(runs, ())| figure(runs)), decimals)
        };
        println!(
            "\n| {at_once} at once | Moves/s | CPU a move, µs | With set-up | Driver, cores |"
        );
        println!("|---|---|---|---|---|");
        for (at, (name, _)) in runners.iter().enumerate() {
            println!(
                "| {name} | {} | {} | {} | {} |",
                of(&|runs| runs[at].moves_per_second, 0),
                of(&|runs| runs[at].cpu, 0),
                of(&|runs| runs[at].cpu_with_set_up, 0),
                of(&|runs| runs[at].driver, 2),
            );
        }
        for (at, (name, _)) in runners.iter().enumerate().skip(1) {
            println!(
                "| {} ÷ {name} | {} | {} | {} | |",
                runners[0].0,
                of(&|runs| runs[0].moves_per_second / runs[at].moves_per_second, 2),
                of(&|runs| runs[0].cpu / runs[at].cpu, 2),
                of(&|runs| runs[0].cpu_with_set_up / runs[at].cpu_with_set_up, 2),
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
    millis_since(began)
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
    compare(&[("A million matches", large), ("Empty", empty)], &[100]).await;
}

async fn postgres() {
    let server =
        std::env::var("PARLOUR_TEST_POSTGRES").expect("PARLOUR_TEST_POSTGRES names a server");
    let scratch = filled(Scratch::postgres(&server), 100, MATCHES).await;
    let script = scratch.folder.path().join("move.sql");
    std::fs::write(&script, include_str!("move.sql")).unwrap();
    let runners = [("One node", 1), ("Three nodes", 3)]
        .map(|(name, nodes)| (name, parlour(Scratch::postgres(&server), nodes)));
    let rounds = rounds(&runners, 100, || pgbench(&scratch.database, &script)).await;
    println!("| | Moves/s | Against pgbench |\n|---|---|---|");
    println!("| pgbench, 8 clients | {} | |", spread(rounds.iter().map(|(_, rate)| *rate), 0));
    for (at, (name, _)) in runners.iter().enumerate() {
        let rates = rounds.iter().map(|(runs, _)| runs[at].moves_per_second);
        let ratios = rounds.iter().map(|(runs, rate)| runs[at].moves_per_second / rate);
        println!("| {name} | {} | {} |", spread(rates, 0), spread(ratios, 2));
    }
}

/// Transactions a second.
fn pgbench(database: &str, script: &Path) -> f64 {
    let options = ["--no-vacuum", "--protocol=prepared", "--client=8", "--time=2", "--file"];
    let output = Command::new("pgbench").args(options).arg(script).arg(database).output();
    let output = output.expect("pgbench is on the PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report = String::from_utf8(output.stdout).unwrap();
    report.split_once("tps = ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}
