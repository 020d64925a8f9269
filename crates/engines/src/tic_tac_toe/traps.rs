//! Which moves are likeliest to beat someone who sees every line, but no further.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::solver::Sides;

/// A move with this share of the best one's hope is as good, which keeps every first move in play.
const CLOSE: f32 = 0.85;

static HOPES: LazyLock<HashMap<Sides, f32>> = LazyLock::new(|| {
    let (start, mut hopes) = (Sides::default(), HashMap::new());
    hope(start, &mut hopes);
    best_hope(start, &mut hopes);
    hopes
});

/// Keeps the cells that set the best traps, however risky they are.
pub fn keep_trickiest(sides: Sides, cells: &mut Vec<usize>) {
    let hope_of = |&cell: &usize| HOPES.get(&sides.after(cell)).copied().unwrap_or(0.0);
    let best = cells.iter().map(hope_of).fold(0.0, f32::max);
    cells.retain(|cell| hope_of(cell) >= CLOSE * best);
}

/// The chance that the side which has just moved wins.
fn hope(sides: Sides, hopes: &mut HashMap<Sides, f32>) -> f32 {
    if let Some(&known) = hopes.get(&sides) {
        return known;
    }
    let found = if sides.is_lost() { 1.0 } else { mean_over_replies(sides, hopes) };
    hopes.insert(sides, found);
    found
}

fn mean_over_replies(sides: Sides, hopes: &mut HashMap<Sides, f32>) -> f32 {
    let can_win = sides.free().any(|cell| sides.wins_at(cell));
    let must_block = sides.free().any(|cell| sides.blocks_at(cell));
    let (mut sum, mut count) = (0.0, 0.0f32);
    for reply in sides.free() {
        // Unlikely replies are followed too, so that every position gets an entry.
        let hope = best_hope(sides.after(reply), hopes);
        if !can_win && (!must_block || sides.blocks_at(reply)) {
            (sum, count) = (sum + hope, count + 1.0);
        }
    }
    sum / count.max(1.0)
}

fn best_hope(sides: Sides, hopes: &mut HashMap<Sides, f32>) -> f32 {
    let open = sides.free().filter(|_| !sides.is_lost());
    open.map(|cell| hope(sides.after(cell), hopes)).fold(0.0, f32::max)
}
