//! The puzzles that a match holds, and which of them have been on the board.

use std::ops::Range;

use serde_json::Value;

use crate::alphabet::Alphabet;
use crate::puzzle::Puzzle;
use crate::{Chance, DealCounts, Deck, Events, Position};

/// Secret, so it has no `Debug`. A *slot* is an index into `puzzles`.
#[non_exhaustive]
pub struct Hand<'a> {
    pub alphabet: &'static Alphabet,
    /// Those to be played in order, then the spares.
    pub puzzles: &'a [Puzzle],
    /// How many are not spares.
    pub scheduled: usize,
    pub origin: Origin,
    /// Of the scheduled puzzles, and of the spares. An undo does not shorten them.
    pub(crate) shown: [Range<usize>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The start of a list of so many puzzles, which came as an option or a [`Deck`](crate::Deck).
    List(usize),
    BuiltIn,
    /// A built-in pack in a match of format 8 or earlier, which counts its puzzles at the deal.
    BuiltInCountedAtDeal,
}

impl Position {
    /// The match's puzzles, if its game has any.
    #[doc(hidden)]
    pub fn hand(&self) -> Option<Hand<'_>> {
        self.0.hand()
    }

    /// A puzzle of the match's built-in pack that has been met less than the one in `slot`.
    #[doc(hidden)]
    pub fn less_met(
        &self,
        slot: usize,
        counts: &DealCounts,
        chance: &mut dyn Chance,
    ) -> Option<Puzzle> {
        self.0.less_met(slot, counts, chance)
    }

    /// `events`, which led to this position and unveiled `slot`, with `puzzle` unveiled instead.
    #[doc(hidden)]
    pub fn exchange(&self, events: &Events, slot: usize, puzzle: Puzzle) -> Events {
        self.0.exchange(events, slot, puzzle)
    }

    /// The secret keys that the step from `earlier` adds to every participant's [`DealCounts`].
    #[doc(hidden)]
    pub fn keys_since(&self, earlier: &Position) -> Vec<String> {
        let hands = self.hand().zip(earlier.hand());
        hands.map(|(hand, earlier)| hand.keys_since(&earlier)).unwrap_or_default()
    }
}

impl Hand<'_> {
    /// The slots that have been on the board.
    pub fn shown(&self) -> impl Iterator<Item = usize> + use<> {
        self.shown.clone().into_iter().flatten()
    }

    pub fn is_shown(&self, slot: usize) -> bool {
        self.shown.iter().any(|slots| slots.contains(&slot))
    }

    /// The slot that one step has put on the board for the first time.
    pub fn unveiled_since(&self, earlier: &Hand) -> Option<usize> {
        self.shown().find(|&slot| !earlier.is_shown(slot))
    }

    /// Where the match keeps this puzzle for later.
    pub fn slot_awaiting(&self, puzzle: &Puzzle) -> Option<usize> {
        (0..self.puzzles.len()).find(|&slot| !self.is_shown(slot) && self.puzzles[slot] == *puzzle)
    }

    /// The secret keys that one step adds to every participant's [`DealCounts`].
    pub fn keys_since(&self, earlier: &Hand) -> Vec<String> {
        let slots = 0..self.puzzles.len();
        let new = slots.filter(|&slot| self.is_counted(slot) && !earlier.is_counted(slot));
        new.map(|slot| key(&self.puzzles[slot]).to_owned()).collect()
    }

    /// The puzzles with `puzzle` in `slot`. If it was waiting in another, the two change places.
    pub(crate) fn with(&self, slot: usize, puzzle: Puzzle) -> Vec<Puzzle> {
        let mut puzzles = self.puzzles.to_vec();
        match self.slot_awaiting(&puzzle) {
            Some(other) => puzzles.swap(slot, other),
            None => puzzles[slot] = puzzle,
        }
        puzzles
    }

    /// A match's own puzzles go round: first those that were not shown, then the others again.
    pub(crate) fn rematch_deck(&self, mut deck: Deck) -> Deck {
        self.send_shown_to_back(&mut deck.puzzles);
        deck
    }

    pub(crate) fn rematch_options(&self, mut options: Value) -> Value {
        if let Some(Value::Array(puzzles)) = options.get_mut("puzzles") {
            self.send_shown_to_back(puzzles);
        }
        options
    }

    /// The list that this hand began, with the puzzles that were shown moved to its end.
    fn send_shown_to_back<T>(&self, list: &mut Vec<T>) {
        let (shown, rest): (Vec<_>, Vec<_>) =
            list.drain(..).enumerate().partition(|&(slot, _)| self.is_shown(slot));
        list.extend(rest.into_iter().chain(shown).map(|(_, puzzle)| puzzle));
    }

    fn is_counted(&self, slot: usize) -> bool {
        match self.origin {
            Origin::List(_) => false,
            Origin::BuiltIn => self.is_shown(slot),
            Origin::BuiltInCountedAtDeal => {
                self.is_shown(slot) || slot < self.scheduled.min(self.puzzles.len())
            }
        }
    }
}

/// The answer itself, so that a built-in pack can be reordered or extended.
pub(crate) fn key(puzzle: &Puzzle) -> &str {
    &puzzle.answer
}
