//! A live quiz for 500 against one for 30, and the report's cost as it grows.
//!
//! `cargo bench --bench quiz`.

#[path = "../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use harness::quiz::{Pupil, Quiz};
use harness::{Server, Socket, median, millis_since};
use serde_json::json;

const PUZZLES: usize = 20;
const ANSWER: &str = "The quick brown fox";
const SIZES: [usize; 4] = [30, 125, 250, 500];

struct Class {
    quiz: Quiz,
    pupils: Vec<Pupil>,
    sockets: Vec<Socket>,
    _screen: tokio::task::JoinHandle<()>,
    /// For each puzzle, milliseconds until the last socket had the board, until the last had its
    /// own match at that puzzle, and until the last answer was acknowledged.
    times: Vec<[f64; 3]>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // All come from one address, which is allowed fewer new players than this.
    let server = Server::with(&["--no-rate-limits"]);
    let mut classes = Vec::new();
    for size in SIZES {
        classes.push(Class::gather(&server, size).await);
    }
    for round in 1..=PUZZLES {
        for class in &mut classes {
            class.play(round).await;
        }
    }
    let time = |class: &Class, at: usize| median(class.times.iter().map(|times| times[at]));
    let [small, .., large] = &classes[..] else { unreachable!() };
    for (at, what) in ["the board at the last socket", "the last own match", "all answers stored"]
        .iter()
        .enumerate()
    {
        let (few, many) = (time(small, at), time(large, at));
        let worst = large.times.iter().map(|times| times[at]).fold(0.0, f64::max);
        println!(
            "{what}: {few:.1} ms for 30, {many:.1} ms for 500 (worst {worst:.0}), {:.1}×",
            many / few
        );
    }
    for route in ["report", "report.csv", "report.xlsx"] {
        let mut figures = Vec::new();
        for (class, size) in classes.iter().zip(SIZES) {
            let time = class.time_to_read(route).await;
            figures.push(format!(
                "{time:.1} ms for {size} ({:.0} µs each)",
                time * 1000.0 / size as f64
            ));
        }
        println!("{route}: {}", figures.join(", "));
    }
}

impl Class {
    async fn gather(server: &Server, size: usize) -> Class {
        let puzzles =
            vec![json!({"category": "Phrase", "answer": ANSWER, "clue": "It jumps"}); PUZZLES];
        let request = json!({"name": "Bench", "pace": "host", "seconds": 3600, "puzzles": puzzles});
        let (quiz, began) = (
            Quiz::set_by(server.guest("Host").await.keeping_connections(), request).await,
            Instant::now(),
        );
        let arrive = async |number| {
            let pupil = quiz.pupil(server, &format!("Pupil {number}")).await;
            let socket = pupil.client.listen(&quiz.path).await.unwrap();
            (Pupil { client: pupil.client.keeping_connections(), ..pupil }, socket)
        };
        let (pupils, sockets) = join_all((0..size).map(arrive)).await.into_iter().unzip();
        println!("{size} joined at once in {:.0} ms", millis_since(began));
        let mut screen = quiz.host.listen(&quiz.path).await.unwrap();
        let _screen = tokio::spawn(async move { while screen.frame().await.is_ok() {} });
        Class { quiz, pupils, sockets, _screen, times: Vec::new() }
    }

    async fn play(&mut self, round: usize) {
        let drain = async |socket: &mut Socket| {
            while tokio::time::timeout(Duration::from_millis(250), socket.frame()).await.is_ok() {}
        };
        join_all(self.sockets.iter_mut().map(drain)).await;
        let (began, opened) = (Instant::now(), format!(r#""phase":"solving","round":{round},"#));
        let hear = async |socket: &mut Socket| {
            let mut times = [None; 2];
            while times[1].is_none() {
                let text = socket.frame().await.unwrap();
                if text.contains(&opened) {
                    times[0].get_or_insert(millis_since(began));
                    times[1] = text.starts_with(r#"{"type":"match""#).then(|| millis_since(began));
                }
            }
            times.map(Option::unwrap)
        };
        let open = self.quiz.direct(if round == 1 { "start" } else { "continue" });
        let (_, heard) = tokio::join!(open, join_all(self.sockets.iter_mut().map(hear)));
        let last = |at: usize| heard.iter().map(|times| times[at]).fold(0.0, f64::max);

        join_all(self.pupils.iter().map(|pupil| pupil.solve("The quick brown box"))).await;
        let began = Instant::now();
        join_all(self.pupils.iter().map(|pupil| pupil.solve(ANSWER))).await;
        self.times.push([last(0), last(1), millis_since(began)]);
    }

    async fn time_to_read(&self, route: &str) -> f64 {
        let mut times = Vec::new();
        for _ in 0..15 {
            let began = Instant::now();
            self.quiz.host.download(&format!("{}/{route}", self.quiz.path)).await;
            times.push(millis_since(began));
        }
        median(times)
    }
}
