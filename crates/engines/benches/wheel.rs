//! Each level of the Puzzle Wheel player against the level below.
//!
//! `cargo bench -p parlour-engines --bench wheel` plays the built-in packs. After `--`, name packs,
//! or files with an English answer on each line.

#[path = "../tests/wheel/table.rs"]
#[allow(dead_code)]
mod table;

use parlour_engines::Level;
use parlour_rules::wheel::packs;
use serde_json::{Value, json};

const MATCHES: usize = 500;
const ROUNDS: usize = 3;

fn main() {
    let mut sources: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if sources.is_empty() {
        sources.extend(packs::all().map(|pack| pack.id.to_owned()));
    }
    println!("Share of {MATCHES} matches won, with 95% intervals. A tie is no win.\n");
    println!("| Puzzles | 2 v 1 | 3 v 2 | 4 v 3 | 5 v 4 |\n|---|---|---|---|---|");
    for source in sources {
        let deals = deals(&source);
        let cells = Level::ALL.windows(2).map(|pair| {
            let rate = table::win_rate(&deals, pair[1], pair[0], MATCHES);
            let [low, high] = wilson_interval(rate, MATCHES as f64).map(|bound| 100.0 * bound);
            format!("{:.0}% ({low:.0}–{high:.0})", 100.0 * rate)
        });
        println!("| {source} | {} |", cells.collect::<Vec<_>>().join(" | "));
    }
}

/// The options of the matches to play.
fn deals(source: &str) -> Vec<Value> {
    if packs::find(source).is_some() {
        return vec![json!({"pack": source})];
    }
    let text = std::fs::read_to_string(source).expect("a pack's id or a file's absolute path");
    let puzzles: Vec<_> = text.lines().map(|answer| json!({"answer": answer})).collect();
    puzzles.chunks_exact(ROUNDS).map(|puzzles| json!({"puzzles": puzzles})).collect()
}

fn wilson_interval(rate: f64, trials: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let pull = Z * Z / trials;
    let margin = Z * ((rate * (1.0 - rate) + pull / 4.0) / trials).sqrt();
    [-margin, margin].map(|offset| (rate + pull / 2.0 + offset) / (1.0 + pull))
}
