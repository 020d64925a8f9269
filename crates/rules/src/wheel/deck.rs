//! Which puzzles a match gets.

use super::packs;
use super::{Event, Puzzle, State};
use crate::hand::key;
use crate::{Chance, DealCounts, Hand, Origin};

/// For a host to swap in, or to break a tie.
const SPARES: usize = 4;

pub(super) fn deal(state: &State, counts: &DealCounts, chance: &mut dyn Chance) -> Option<Event> {
    let pack = packs::find(state.terms.pack.as_deref()?)?;
    let spares = if state.terms.hosted || state.terms.bonus_round { SPARES } else { 0 };
    Some(dealt(state, pack.draw(state.terms.puzzles_needed() + spares, counts, chance).puzzles))
}

/// Deals again, with `puzzle` in `slot`.
pub(super) fn exchange(state: &State, slot: usize, puzzle: Puzzle) -> Event {
    dealt(state, hand(state).with(slot, puzzle))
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

fn dealt(state: &State, mut puzzles: Vec<Puzzle>) -> Event {
    Event::Dealt { spares: puzzles.split_off(state.terms.puzzles_needed()), puzzles }
}
