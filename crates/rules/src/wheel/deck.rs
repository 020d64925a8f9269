//! Which puzzles a match gets.

use serde_json::Value;

use super::packs;
use super::{Event, Puzzle, State};
use crate::hand::key;
use crate::{Chance, DealCounts, Deck, Hand, Origin};

/// For a host to swap in, or to break a tie.
const SPARES: usize = 4;

/// Draws a built-in pack's puzzles: the least met first, and of those, from different categories.
pub(super) fn deal(state: &State, counts: &DealCounts, chance: &mut dyn Chance) -> Option<Event> {
    let pack = packs::find(state.terms.pack.as_deref()?)?;
    let mut left = with_counts(pack.puzzles(), counts);
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let needed = state.terms.puzzles_needed();
    for _ in 0..needed + if state.terms.hosted || state.terms.bonus_round { SPARES } else { 0 } {
        let at = freshest(&left, &puzzles, chance)?;
        puzzles.push(left.swap_remove(at).1.clone());
    }
    Some(dealt(state, puzzles))
}

/// A puzzle of the built-in pack that has been met less than the one in `slot`, if there is one.
pub(super) fn less_met(
    state: &State,
    slot: usize,
    counts: &DealCounts,
    chance: &mut dyn Chance,
) -> Option<Puzzle> {
    let (pack, hand) = (packs::find(state.terms.pack.as_deref()?)?, hand(state));
    let planned = times_met(&state.deck[slot], counts);
    let mut left = with_counts(pack.puzzles(), counts);
    left.retain(|&(times, puzzle)| {
        times < planned && hand.shown().all(|shown| key(&state.deck[shown]) != key(puzzle))
    });
    freshest(&left, &state.deck, chance).map(|at| left[at].1.clone())
}

/// Deals again, with `puzzle` in `slot`. If it was waiting in another, the two change places.
pub(super) fn exchange(state: &State, slot: usize, puzzle: Puzzle) -> Event {
    let mut puzzles = state.deck.clone();
    match hand(state).slot_awaiting(&puzzle) {
        Some(other) => puzzles.swap(slot, other),
        None => puzzles[slot] = puzzle,
    }
    dealt(state, puzzles)
}

pub(super) fn hand(state: &State) -> Hand<'_> {
    let (terms, reached) = (&state.terms, state.reached());
    let scheduled = terms.puzzles_needed();
    let origin = match terms.pack {
        None => Origin::List(terms.listed.max(state.deck.len())),
        Some(_) if terms.counts_when_shown => Origin::BuiltIn,
        Some(_) => Origin::BuiltInCountedAtDeal,
    };
    let shown = [0..reached.scheduled, scheduled..scheduled + reached.spares];
    Hand { alphabet: terms.alphabet, puzzles: &state.deck, scheduled, origin, shown }
}

pub(super) fn dealt_keys(event: &Event) -> Vec<String> {
    match event {
        Event::Dealt { puzzles, .. } => puzzles.iter().map(|one| key(one).to_owned()).collect(),
        _ => Vec::new(),
    }
}

/// A match's own puzzles go round: first those that were not shown, then the others again.
pub(super) fn rematch_deck(state: &State, mut deck: Deck) -> Deck {
    hand(state).send_shown_to_back(&mut deck.puzzles);
    deck
}

pub(super) fn rematch_options(state: &State, mut options: Value) -> Value {
    if let Some(Value::Array(puzzles)) = options.get_mut("puzzles") {
        hand(state).send_shown_to_back(puzzles);
    }
    options
}

fn dealt(state: &State, mut puzzles: Vec<Puzzle>) -> Event {
    Event::Dealt { spares: puzzles.split_off(state.terms.puzzles_needed()), puzzles }
}

fn times_met(puzzle: &Puzzle, counts: &DealCounts) -> u32 {
    counts.get(key(puzzle)).copied().unwrap_or(0)
}

fn with_counts<'a>(puzzles: &'a [Puzzle], counts: &DealCounts) -> Vec<(u32, &'a Puzzle)> {
    puzzles.iter().map(|puzzle| (times_met(puzzle, counts), puzzle)).collect()
}

/// The index of one of the least met, from a category that `held` lacks if that is possible.
fn freshest(left: &[(u32, &Puzzle)], held: &[Puzzle], chance: &mut dyn Chance) -> Option<usize> {
    let staleness = |&(times, puzzle): &(u32, &Puzzle)| {
        (times, held.iter().any(|other| other.category == puzzle.category))
    };
    let least = left.iter().map(staleness).min()?;
    let freshest: Vec<_> = (0..left.len()).filter(|&at| staleness(&left[at]) == least).collect();
    chance.pick(&freshest).copied()
}
