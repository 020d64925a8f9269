//! Plays the gomoku engine against a variant of itself, from paired random openings.
//!
//! `cargo run --release -p parlour-engines --example gomoku_match -- 100 10000 untuned breadth=6`

mod gomoku_lab;
#[path = "../benches/arena/score.rs"]
mod score;

use std::time::{Duration, Instant};

use parlour_engines::gomoku::Limits;
use parlour_engines::gomoku::five::Knowledge;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use score::Score;

const USAGE: &str = "gomoku_match PAIRS (NODES | MILLISECONDSms) [untuned] [SETTING=NUMBER…]";
/// The openings are those that a short search scores within this.
const TILT: i32 = 100;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [pairs, effort, changes @ ..] = &args[..] else { panic!("{USAGE}") };
    let limits = match effort.strip_suffix("ms") {
        Some(time) => {
            Limits { time: Duration::from_millis(time.parse().expect(USAGE)), ..Limits::NONE }
        }
        None => Limits { nodes: effort.parse().expect(USAGE), ..Limits::NONE },
    };
    let (engine, variant) = (Knowledge::tuned(), variant(changes));

    let (mut depths, mut nodes) = (Vec::new(), 0);
    let start = Instant::now();
    let pair = |seed: u64| {
        // The tuner has used the lowest seeds.
        let mut chance = SmallRng::seed_from_u64(!seed);
        let opening = gomoku_lab::opening(15, TILT, engine, &mut chance);
        [0, 1].map(|side| {
            let mut players = [(&variant, limits); 2];
            players[side].0 = engine;
            let winner =
                gomoku_lab::play(opening.clone(), players, &mut chance, |position, report| {
                    nodes += report.nodes;
                    if position.mover.index() == side && gomoku_lab::is_open(report) {
                        depths.push(report.depth);
                    }
                });
            winner.map_or(0.5, |seat| f64::from(seat.index() == side))
        })
    };
    let score = Score((0..pairs.parse().expect(USAGE)).map(pair).collect());

    let [low, high] = score.interval().map(elo);
    println!(
        "Engine against variant: {score}, {:+.0} Elo ({low:+.0} to {high:+.0})",
        elo(score.share())
    );
    depths.sort_unstable();
    let [shallow, median, deep] = [1, 5, 9].map(|tenths| depths[depths.len() * tenths / 10]);
    println!("Depth: median {median}, {shallow} to {deep} in eight of ten open positions");
    println!("Nodes a second: {:.0}", nodes as f64 / start.elapsed().as_secs_f64());
}

fn variant(changes: &[String]) -> Knowledge {
    let mut weights = Knowledge::tuned().weights().clone();
    let mut settings = serde_json::json!(Knowledge::tuned().settings);
    for change in changes {
        match change.split_once('=') {
            None if change == "untuned" => weights = gomoku_lab::untuned(),
            None => panic!("{USAGE}"),
            Some((name, number)) => {
                *settings.get_mut(name).expect("a field of Settings") =
                    number.parse().expect(USAGE);
            }
        }
    }
    let mut variant = Knowledge::new(weights);
    variant.settings = serde_json::from_value(settings).expect(USAGE);
    variant
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}
