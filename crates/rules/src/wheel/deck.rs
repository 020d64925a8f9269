//! Which puzzles a match gets.

use serde_json::Value;

use super::packs;
use super::{Event, Puzzle, State};
use crate::{Chance, Met};

/// For a host to swap in, or to break a tie.
const SPARES: usize = 4;

/// Draws a built-in pack's puzzles: the least met first, and of those, from different categories.
pub(super) fn deal(state: &State, met: &Met, chance: &mut dyn Chance) -> Option<Event> {
    let pack = packs::find(state.terms.pack.as_deref()?)?;
    let times_met = |puzzle| met.get(&key(puzzle)).copied().unwrap_or(0);
    let mut left: Vec<_> =
        pack.puzzles().iter().map(|puzzle| (times_met(puzzle), puzzle)).collect();
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let needed = state.terms.puzzles_needed();
    for _ in 0..needed + if state.terms.hosted || state.terms.bonus_round { SPARES } else { 0 } {
        let staleness = |&(times, puzzle): &(u32, &Puzzle)| {
            (times, puzzles.iter().any(|dealt| dealt.category == puzzle.category))
        };
        let least = left.iter().map(staleness).min()?;
        let freshest: Vec<_> =
            (0..left.len()).filter(|&at| staleness(&left[at]) == least).collect();
        puzzles.push(left.swap_remove(*chance.pick(&freshest)?).1.clone());
    }
    Some(Event::Dealt { spares: puzzles.split_off(needed), puzzles })
}

pub(super) fn meets(event: &Event) -> Vec<String> {
    match event {
        Event::Dealt { puzzles, .. } => puzzles.iter().map(key).collect(),
        _ => Vec::new(),
    }
}

/// The answer itself, so that a pack can be reordered or extended.
fn key(puzzle: &Puzzle) -> String {
    puzzle.answer.clone()
}

/// A match's own puzzles go on where it stopped. When too few are left, the language's pack takes
/// over; if there is none, they start again.
pub(super) fn rematch_options(state: &State, mut options: Value) -> Value {
    let Some(fields) = options.as_object_mut() else { return options };
    if let Some(Value::Array(puzzles)) = fields.get_mut("puzzles") {
        let used = state.puzzles_used().min(puzzles.len());
        if packs::default_for(state.terms.alphabet).is_none() {
            puzzles.rotate_left(used);
        } else if puzzles.len() - used >= state.terms.puzzles_needed() {
            puzzles.drain(..used);
        } else {
            fields.remove("puzzles");
        }
    }
    options
}
