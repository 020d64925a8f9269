//! Self-play from level openings, and from unfiltered random ones of the same lengths.
//!
//! `cargo bench -p parlour-engines --bench openings -- gomoku --pairs 50 --ms 5`

#[allow(dead_code)]
mod arena;

use std::time::{Duration, Instant};

use arena::{Score, Table, parsed};
use parlour_engines::{Level, level_opening};
use parlour_rules::Seat;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

const USAGE: &str = "openings [GAME…] [--pairs N] [--ms N] [--options JSON]";
/// As many as the longest pairing needs. Each run of so many avoids its own earlier ones.
const OPENINGS_OF_A_PAIRING: usize = 51;

fn main() {
    let (mut games, mut options) = (Vec::new(), json!({}));
    let (mut pairs, mut time) = (100, Duration::from_millis(3));
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--pairs" => pairs = parsed(args.next(), USAGE),
            "--ms" => time = Duration::from_millis(parsed(args.next(), USAGE)),
            "--options" => options = parsed(args.next(), USAGE),
            _ => games.push(arg),
        }
    }
    if games.is_empty() {
        games.extend(["tic-tac-toe", "four-in-a-row", "ultimate", "gomoku"].map(String::from));
    }
    println!("Level 5 against itself, twice from each of {pairs} openings, at {time:?} a move.\n");
    println!(
        "| Game | Openings | First seat's points | Same seat wins both | Draw, mean and longest |"
    );
    println!("|---|---|---|---|---|");
    for game in games {
        compare(&game, &Table::new(&game, &options).expect(USAGE), pairs, time);
    }
}

fn compare(game: &str, start: &Table, pairs: usize, time: Duration) {
    let mut chance = SmallRng::seed_from_u64(0);
    let (mut openings, mut waits) = (Vec::new(), Vec::new());
    for number in 0..pairs {
        let (avoid, began) = (&openings[number - number % OPENINGS_OF_A_PAIRING..], Instant::now());
        let Some(opening) = level_opening(game, &start.position, avoid, &mut chance) else {
            return println!("| {game} | None is level | | | {:.0?} |", began.elapsed());
        };
        waits.push(began.elapsed());
        openings.push(opening);
    }
    let mean = waits.iter().sum::<Duration>() / pairs as u32;
    let longest = waits.iter().max().expect(USAGE);

    let level: Vec<_> = openings.iter().map(|opening| start.after_all(opening)).collect();
    let random: Vec<_> =
        openings.iter().map(|like| start.opened(like.len(), &mut chance)).collect();
    println!("| {game} | Level | {} | {mean:.1?} and {longest:.1?} |", self_play(&level, time));
    println!("| {game} | Unfiltered | {} | |", self_play(&random, time));
}

/// The first seat's points, and the share of the openings from which one seat won both games.
fn self_play(openings: &[Table], time: Duration) -> String {
    let mut chance = SmallRng::seed_from_u64(1);
    let mut points = |opening: &Table| {
        opening.played_out([Level::BEST; 2], time, &mut chance).points(Seat::FIRST).unwrap()
    };
    let score = Score(openings.iter().map(|opening| [(); 2].map(|()| points(opening))).collect());
    let one_sided = score.0.iter().filter(|&&pair| pair == [0.0; 2] || pair == [1.0; 2]).count();
    format!("{score} | {:.0}%", 100.0 * one_sided as f64 / openings.len() as f64)
}
