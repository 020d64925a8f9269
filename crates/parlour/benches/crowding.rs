//! A class of thirty plays level 5, first on a quiet server, and then while guests at the same
//! address ask for all that they can.
//!
//! `cargo bench --bench crowding`. Linux only.

#[path = "../tests/server/harness/mod.rs"]
#[allow(dead_code, unused_imports)]
mod harness;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use harness::{Client, Server, greed, memory_kib, millis_since, some_action};
use serde_json::json;
use tokio::time::sleep;

const GAMES: [&str; 3] = ["gomoku", "four-in-a-row", "ultimate"];
const LESSON: Duration = Duration::from_secs(90);
/// The greedy guests begin again after so long.
const ROUND: Duration = Duration::from_secs(10);

/// In milliseconds.
#[derive(Default)]
struct Times {
    moves: Vec<f64>,
    replies: Vec<f64>,
    small_packs: Vec<f64>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut server = Server::start();
    let class = join_all((0..30).map(|_| server.guest("Pupil"))).await;
    let friends = class[0].post("/matches", greed::listed()).await.created();
    let guests = join_all((0..8).map(|_| server.guest("Greedy"))).await;
    for _ in 0..3 {
        guests[0].post("/packs", greed::pack(50_000)).await.created();
    }
    let mut long_matches = Vec::new();
    for _ in 0..LESSON.as_secs() / ROUND.as_secs() {
        long_matches.push(greed::long_match(&guests[0], 140).await);
    }

    let file = greed::file(50_000);
    server.restart();
    let unread = greed::unread(&guests[0], "/me/export", 30).await;
    sleep(Duration::from_secs(2)).await;
    print_peak(&server, "thirty unread exports alone");
    drop(unread);
    server.restart();
    join_all((0..60).map(|_| greed::import(&guests[0], &file))).await;
    print_peak(&server, "sixty imports alone");
    server.restart();

    let quiet = lesson(&class).await;
    let greedy = std::thread::spawn(move || {
        // They would be on another machine.
        #[cfg(target_os = "linux")]
        rustix::process::nice(10).unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(ask_for_everything(&guests, &long_matches, &file));
    });
    let crowded = lesson(&class).await;
    greedy.join().unwrap();

    for (name, quiet, crowded) in [
        ("a pupil's move", quiet.moves, crowded.moves),
        ("the computer's reply", quiet.replies, crowded.replies),
        ("a pack of one word", quiet.small_packs, crowded.small_packs),
    ] {
        for share in [50, 95, 99].into_iter().filter(|&share| share == 50 || quiet.len() > 200) {
            let [quiet, crowded] = [&quiet, &crowded].map(|times| percentile(times, share));
            println!(
                "{name}, p{share}: {quiet:.1} ms quiet, {crowded:.1} ms crowded, {:.2}×",
                crowded / quiet
            );
        }
    }
    let lobby = class[1].get("/lobby").await.ok();
    let is_listed = lobby["items"].as_array().unwrap().iter().any(|one| one["id"] == friends["id"]);
    let by_code =
        class[1].get(&format!("/codes/{}", friends["code"].as_str().unwrap())).await.status;
    println!("a friend's match is in the lobby: {is_listed}; its code is answered with {by_code}");
    print_peak(&server, "all of it");
}

fn print_peak(server: &Server, cause: &str) {
    let peak = memory_kib(server.process.id(), "VmHWM") / 1024.0;
    println!("with {cause}, the server's memory peaked at {peak:.0} MiB");
}

async fn lesson(class: &[Client]) -> Times {
    let end = Instant::now() + LESSON;
    let pupils = class.iter().zip(GAMES.iter().cycle()).map(|(pupil, game)| play(pupil, game, end));
    let (played, small_packs) = tokio::join!(join_all(pupils), save_small_packs(&class[0], end));
    let mut all = Times { small_packs, ..Times::default() };
    for times in played {
        all.moves.extend(times.moves);
        all.replies.extend(times.replies);
    }
    all
}

/// Over a socket, with one to three seconds of thought for a move.
async fn play(pupil: &Client, game: &str, end: Instant) -> Times {
    let mut times = Times::default();
    while Instant::now() < end {
        let seats = json!([{"kind": "me"}, {"kind": "computer", "level": 5}]);
        let path = pupil.create(json!({"game": game, "seats": seats})).await;
        let mut socket = pupil.listen(&path).await.unwrap();
        let mut shown = socket.next("match").await;
        while let Some(action) = some_action(&shown, rand::random_range(0..1000), "") {
            sleep(Duration::from_millis(rand::random_range(1000..3000))).await;
            if Instant::now() > end {
                break;
            }
            let began = Instant::now();
            socket.send(json!({"action": action})).await;
            shown = socket.next("match").await;
            times.moves.push(millis_since(began));
            if shown["to_act"] == json!([1]) {
                shown = socket.next("match").await;
                times.replies.push(millis_since(began));
            }
        }
    }
    times
}

async fn save_small_packs(teacher: &Client, end: Instant) -> Vec<f64> {
    let mut times = Vec::new();
    while Instant::now() < end {
        sleep(Duration::from_secs(1)).await;
        let began = Instant::now();
        teacher.post("/packs", greed::pack(1)).await.created();
        times.push(millis_since(began));
    }
    times
}

/// In each round all of it begins at the same moment.
async fn ask_for_everything(guests: &[Client], long_matches: &[String], file: &str) {
    let (guest, mut downloads) = (&guests[0], Vec::new());
    for long_match in long_matches {
        let review = format!("{long_match}/review");
        let computers = guests.iter().zip(GAMES.iter().cycle()).map(async |(guest, game)| {
            greed::create_many(guest, &greed::between_computers(game), 250).await
        });
        let reviewed = async {
            let began = Instant::now();
            (join_all((0..30).map(|_| guest.get(&review))).await, began.elapsed())
        };
        let (unread, imports, computers, (reviews, review_time), listed, codes, _, ()) = tokio::join!(
            greed::unread(guest, "/me/export", 30),
            join_all((0..60).map(|_| greed::import(guest, file))),
            join_all(computers),
            reviewed,
            async { greed::create_many(&guests[1], &greed::listed(), 250).await },
            greed::wrong_codes(guest, 200),
            join_all((0..100).map(|_| guests[1].get("/matches?limit=200"))),
            sleep(ROUND),
        );
        println!(
            "taken on: {} of 30 exports, {} of 60 imports, {} of 2,000 matches between computers, \
             {} of 30 reviews in {:.1} s, {} of 250 listed matches, {} of 200 wrong codes",
            unread.iter().filter(|(status, _)| *status == 200).count(),
            imports.iter().filter(|&&status| status == 200).count(),
            computers.iter().map(|answers| greed::count(answers, 201)).sum::<usize>(),
            greed::count(&reviews, 200),
            review_time.as_secs_f64(),
            greed::count(&listed, 201),
            greed::count(&codes, 404),
        );
        downloads.push(unread);
    }
}

fn percentile(times: &[f64], share: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[times.len() * share / 100]
}
