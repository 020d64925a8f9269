//! Which puzzles a match gets.

use serde_json::Value;

use super::packs;
use super::{Event, Puzzle, State};
use crate::{Chance, DealCounts, Deck};

/// For a host to swap in, or to break a tie.
const SPARES: usize = 4;

/// Draws a built-in pack's puzzles: the least met first, and of those, from different categories.
pub(super) fn deal(state: &State, counts: &DealCounts, chance: &mut dyn Chance) -> Option<Event> {
    let pack = packs::find(state.terms.pack.as_deref()?)?;
    let times_dealt = |puzzle| counts.get(&key(puzzle)).copied().unwrap_or(0);
    let mut left: Vec<_> =
        pack.puzzles().iter().map(|puzzle| (times_dealt(puzzle), puzzle)).collect();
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

pub(super) fn dealt_keys(event: &Event) -> Vec<String> {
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
/// over; if there is none, they start again. Returns whether they go on.
fn go_on<T>(state: &State, puzzles: &mut Vec<T>) -> bool {
    let used = state.puzzles_used().min(puzzles.len());
    if packs::default_for(state.terms.alphabet).is_none() {
        puzzles.rotate_left(used);
        return true;
    }
    puzzles.drain(..used);
    puzzles.len() >= state.terms.puzzles_needed()
}

pub(super) fn rematch_deck(state: &State, mut deck: Deck) -> Option<Deck> {
    go_on(state, &mut deck.puzzles).then_some(deck)
}

pub(super) fn rematch_options(state: &State, mut options: Value) -> Value {
    let Some(fields) = options.as_object_mut() else { return options };
    if let Some(Value::Array(puzzles)) = fields.get_mut("puzzles") {
        if !go_on(state, puzzles) {
            fields.remove("puzzles");
        }
    } else if state.terms.pack.is_none() && !fields.contains_key("pack") {
        // A deck settled these, and they hold even once it is used up.
        fields.insert("language".to_owned(), state.terms.alphabet.tag.into());
        fields.insert("rounds".to_owned(), state.terms.rounds.into());
    }
    options
}
