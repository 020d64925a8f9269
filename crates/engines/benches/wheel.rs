//! Each level of the Puzzle Wheel player against the level below, on the built-in packs.
//!
//! `cargo bench -p parlour-engines --bench wheel`, with `-- PACK...` for only some packs.

#[path = "../tests/wheel/table.rs"]
mod table;

use parlour_engines::Level;
use parlour_rules::wheel::packs;
use serde_json::json;

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    println!("Matches won, with 95% intervals. Seats alternate, and a tie is no win.\n");
    println!("| Pack | Matches a pair | 2 v 1 | 3 v 2 | 4 v 3 | 5 v 4 |");
    println!("|---|---|---|---|---|---|");
    let ids = packs::ALL.iter().map(|pack| pack.id);
    for id in ids.filter(|id| chosen.is_empty() || chosen.iter().any(|one| one == id)) {
        let matches = if id == "en" { 1000 } else { 400 };
        let cells = Level::ALL.windows(2).map(|pair| {
            let rate = table::win_rate(&json!({"pack": id}), pair[1], pair[0], matches);
            let [low, high] = wilson_interval(rate, matches as f64).map(|bound| 100.0 * bound);
            format!("{:.1}% ({low:.1}–{high:.1})", 100.0 * rate)
        });
        println!("| {id} | {matches} | {} |", cells.collect::<Vec<_>>().join(" | "));
    }
}

fn wilson_interval(rate: f64, trials: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let pull = Z * Z / trials;
    let margin = Z * ((rate * (1.0 - rate) + pull / 4.0) / trials).sqrt();
    [-margin, margin].map(|offset| (rate + pull / 2.0 + offset) / (1.0 + pull))
}
