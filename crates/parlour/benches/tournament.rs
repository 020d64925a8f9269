//! A Swiss of 256: how soon a round is open, what that costs a match that has nothing to do with it,
//! and how the standings' cost grows.
//!
//! `cargo bench --bench tournament`. With `PARLOUR_TEST_POSTGRES` set, it runs on PostgreSQL.

#[path = "../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::cell::Cell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use harness::tournament::Tournament;
use harness::{Client, Server, Socket, median, millis_since, place};
use parlour_pairing::{Format, Record, standings, swiss};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

const ENTRANTS: usize = 256;
const ROUNDS: usize = 9;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // All come from one address, which is allowed fewer new players than this.
    let server = Server::with(&["--no-rate-limits"]);
    let terms = json!({"game": "gomoku", "rounds": ROUNDS, "advance": "host"});
    let club = Tournament::made_by(server.guest("Host").await.keeping_connections(), terms).await;
    let began = Instant::now();
    let arrive = async |number| {
        let client = club.entrant(&server, &format!("Player {number}")).await;
        (client.listen(&club.path).await.unwrap(), client.keeping_connections())
    };
    let (mut sockets, players): (Vec<_>, Vec<_>) =
        join_all((0..ENTRANTS).map(arrive)).await.into_iter().unzip();
    println!("{ENTRANTS} joined at once in {:.0} ms", millis_since(began));

    let bystander = server.guest("Bystander").await.keeping_connections();
    let (mut calm, mut busy, mut open, mut heard) = (vec![], vec![], vec![], vec![]);
    for round in 1..=ROUNDS {
        join_all(sockets.iter_mut().map(drain)).await;
        calm.extend(moves_during(&bystander, tokio::time::sleep(Duration::from_millis(200))).await);
        // The sockets are read afterwards, so that this process leaves the bystander its time.
        let began = Instant::now();
        let opening = async {
            club.direct(if round == 1 { "start" } else { "next_round" }).await;
            open.push(millis_since(began));
        };
        busy.extend(moves_during(&bystander, opening).await);
        let own = join_all(sockets.iter_mut().map(own_match)).await;
        heard.push(millis_since(began));
        play_round(&players, &own).await;
        club.until(&club.host, |shown| shown["phase"] != "playing").await;
    }
    for (what, times) in [
        ("a round paired, stored and open", open),
        ("the last socket has its match", heard),
        ("another match's move, at rest", calm),
        ("the same while a round opens", busy),
    ] {
        let (count, worst) = (times.len(), times.iter().copied().fold(0.0, f64::max));
        println!("{what}: median {:.1} ms, worst {worst:.1} ms, of {count}", median(times));
    }
    time_standings();
}

async fn drain(socket: &mut Socket) {
    while tokio::time::timeout(Duration::from_millis(2500), socket.frame()).await.is_ok() {}
}

/// The path of the match in `you`, which ends the message.
async fn own_match(socket: &mut Socket) -> String {
    let text = socket.frame().await.unwrap();
    format!("/matches/{}", &text.rsplit_once(r#""match":""#).unwrap().1[..26])
}

/// One of each match's players resigns.
async fn play_round(players: &[Client], matches: &[String]) {
    let is_first = |at: usize| !matches[..at].contains(&matches[at]);
    let other = |at: usize| matches.iter().rposition(|it| *it == matches[at]).unwrap();
    let losers = (0..players.len()).filter(|&at| is_first(at));
    let losers = losers.map(|at| if rand::random() { at } else { other(at) });
    join_all(losers.map(async |at| players[at].ask(&matches[at], "resign").await.ok())).await;
}

/// The milliseconds of each move that someone makes alone, one after another, until `event` ends.
async fn moves_during(player: &Client, event: impl Future) -> Vec<f64> {
    let options = json!({"rows": 20, "cols": 20, "line": 20});
    let request =
        json!({"game": "gomoku", "options": options, "seats": [{"kind": "me"}, {"kind": "local"}]});
    let (path, is_over) = (player.create(request).await, Cell::new(false));
    let play = async {
        let mut times = Vec::new();
        for cell in (0..340).take_while(|_| !is_over.get()) {
            let began = Instant::now();
            player.act(&path, place(cell / 19, cell % 19)).await.ok();
            times.push(millis_since(began));
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        times
    };
    let event = async {
        event.await;
        is_over.set(true);
    };
    tokio::join!(play, event).0
}

fn time_standings() {
    let mut chance = SmallRng::seed_from_u64(1);
    for (entrants, rounds) in [(32, 4), (64, 8), (256, 8), (256, 32)] {
        let mut record =
            Record { format: Format::Swiss, entrants, matches_per_pairing: 1, rounds: vec![] };
        let mut pairing = Vec::new();
        for _ in 0..rounds {
            let began = Instant::now();
            let mut round = swiss::pair(&record, &Vec::from_iter(0..entrants)).unwrap();
            pairing.push(millis_since(began));
            round.iter_mut().for_each(|it| it.tally.wins[chance.random_range(0..2)] = 1);
            record.rounds.push(round);
        }
        let time = |_| {
            let began = Instant::now();
            black_box(standings(black_box(&record)));
            millis_since(began)
        };
        let (results, time) = (entrants / 2 * rounds, median((0..200).map(time)));
        println!(
            "{results} results: standings in {:.0} µs, {:.0} ns for each; pairing at worst {:.0} ms",
            time * 1e3,
            time * 1e6 / results as f64,
            pairing.into_iter().fold(0.0, f64::max)
        );
    }
}
