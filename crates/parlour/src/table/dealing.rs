//! The last look at a puzzle on its way to the board.
//!
//! A match reserves nothing, so one that is never played out costs its pack nothing. Instead, a
//! puzzle that has been shown elsewhere since the match got it is exchanged for one that is due.

use parlour_rules::wheel::Puzzle;
use parlour_rules::{Hand, Origin, Position};

use super::context::{Halt, Lookup, Unveiling};
use super::draft::Draft;
use crate::model::{Match, PackId, Supply};

/// Ends every decision. `before` is the position from which the step began.
pub(super) fn settle(draft: &mut Draft, before: &Position) -> Result<(), Halt> {
    let position = draft.next.position.clone();
    let Some((hand, earlier)) = position.hand().zip(before.hand()) else { return Ok(()) };
    let Some(slot) = hand.unveiled_since(&earlier) else { return Ok(()) };
    let other = match (draft.next.table.supply.pack, hand.origin) {
        (Some(pack), _) => from_pack(draft, pack, &hand, slot)?,
        (None, Origin::BuiltIn) => position.less_met(slot, draft.deal_counts()?, draft.chance),
        (None, _) => {
            if slot >= unseen(&hand, &draft.next.table.supply) {
                draft.table().supply.repeats = true;
            }
            None
        }
    };
    if let Some((puzzle, events)) = other.zip(draft.next.step.events.as_ref()) {
        let events = position.exchange(events, slot, puzzle);
        (draft.next.position, draft.next.step.events) = (before.after(&events), Some(events));
    }
    Ok(())
}

/// Warns before the start if a match's own list has too few puzzles left that are new.
pub(super) fn foresee_repeats(supply: &mut Supply, start: &Position) {
    supply.repeats |= start.hand().is_some_and(|hand| unseen(&hand, supply) < hand.scheduled);
}

/// For the match that follows `current`. A stored pack keeps its own count, and is asked again.
pub(super) fn supply_after(current: &Match) -> Supply {
    let supply = &current.table.supply;
    let shown_earlier = match current.position.hand() {
        Some(hand) if supply.pack.is_none() && matches!(hand.origin, Origin::List(_)) => {
            supply.shown_earlier + hand.shown().filter(|&slot| slot < unseen(&hand, supply)).count()
        }
        _ => 0,
    };
    Supply { shown_earlier, ..Supply::default() }
}

/// How many puzzles, from the start of a match's own list, no earlier match has shown.
fn unseen(hand: &Hand, supply: &Supply) -> usize {
    match hand.origin {
        Origin::List(length) => length.saturating_sub(supply.shown_earlier),
        _ => usize::MAX,
    }
}

/// The puzzle to show in place of the one in `slot`, if the pack has another that is due first.
fn from_pack(
    draft: &mut Draft,
    pack: PackId,
    hand: &Hand,
    slot: usize,
) -> Result<Option<Puzzle>, Halt> {
    let Some(choice) = &draft.facts.choice else {
        let supply = &draft.next.table.supply;
        let shown = hand.shown().filter(|&other| other != slot);
        return Err(Halt::Needs(Lookup::Choice(Box::new(Unveiling {
            pack,
            shuffled: supply.shuffled,
            alphabet: hand.alphabet,
            planned: hand.puzzles[slot].clone(),
            last_place: supply.places.get(slot).copied(),
            shown: shown.map(|other| hand.puzzles[other].clone()).collect(),
        }))));
    };
    if choice.is_repeat {
        draft.table().supply.repeats = true;
    }
    let Some((place, puzzle)) = &choice.instead else { return Ok(None) };
    let places = &mut draft.table().supply.places;
    places.resize(hand.puzzles.len(), 0);
    places.swap(slot, hand.slot_awaiting(puzzle).unwrap_or(slot));
    places[slot] = *place;
    Ok(Some(puzzle.clone()))
}
