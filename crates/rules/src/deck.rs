//! Puzzles that a game is handed with its set-up, from a stored pack or a file.

use std::fmt;

use crate::alphabet::Alphabet;
use crate::puzzle::Puzzle;
use crate::wheel::MOST_SPARES;

/// Puzzles in playing order.
#[derive(Clone)]
pub struct Deck {
    pub alphabet: &'static Alphabet,
    pub puzzles: Vec<Puzzle>,
}

/// Options that name a pack which the game does not have, and what the game wants from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeckRequest {
    pub pack: String,
    /// `None` leaves it to the pack.
    pub shuffled: Option<bool>,
    /// The most puzzles that the match can use, spares included.
    pub most: usize,
}

impl DeckRequest {
    /// How many puzzles the match plays if it needs no spare.
    #[doc(hidden)]
    pub fn played(&self) -> usize {
        self.most.saturating_sub(MOST_SPARES)
    }
}

/// The answers are secret, so only their number is shown.
impl fmt::Debug for Deck {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Deck of {}", self.puzzles.len())
    }
}
