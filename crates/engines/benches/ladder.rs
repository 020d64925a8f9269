//! Each level of a board game's engine against the level below.
//!
//! `cargo bench -p parlour-engines --bench ladder -- ultimate --pairs 50 --ms 20`

#[allow(dead_code)]
mod arena;

use std::time::Duration;

use arena::{Table, Terms, parsed};
use parlour_engines::Level;
use serde_json::json;

const USAGE: &str =
    "ladder [GAME…] [--pairs N] [--ms N] [--opening MOVES] [--level 2…5] [--options JSON]";

fn main() {
    let mut terms = Terms { pairs: 50, opening_moves: 2, time: Duration::from_millis(50) };
    let (mut games, mut only, mut options) = (Vec::new(), None, json!({}));
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--pairs" => terms.pairs = parsed(args.next(), USAGE),
            "--ms" => terms.time = Duration::from_millis(parsed(args.next(), USAGE)),
            "--opening" => terms.opening_moves = parsed(args.next(), USAGE),
            "--level" => only = Some(parsed::<u8>(args.next(), USAGE)),
            "--options" => options = parsed(args.next(), USAGE),
            _ => games.push(arg),
        }
    }
    if games.is_empty() {
        games.extend(["four-in-a-row", "ultimate", "gomoku"].map(String::from));
    }
    println!("{} games at {:?} a move, with 95% intervals.\n", 2 * terms.pairs, terms.time);
    println!("| Game | Levels | Points of the higher level |\n|---|---|---|");
    for game in games {
        let start = Table::new(&game, &options).expect(USAGE);
        for &[rival, level] in Level::ALL.array_windows() {
            if only.is_none_or(|number| number == level.number()) {
                let score = terms.score(&start, level, rival);
                println!("| {game} | {} v {} | {score} |", level.number(), rival.number());
            }
        }
    }
}
