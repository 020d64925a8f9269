//! What a decision is handed, and how it asks for more.

use std::fmt;

use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::Puzzle;
use parlour_rules::{Chance, DealCounts, Position};

use crate::model::{Error, Now, PackId, PlayerId, QuizId, Run, TimeLeft};

pub struct Context<'a> {
    pub now: Now,
    pub chance: &'a mut dyn Chance,
    pub facts: &'a Facts,
}

/// Why no decision was reached.
#[derive(Debug)]
pub enum Halt {
    Refused(Error),
    /// The caller adds this to the [`Facts`], and asks again.
    Needs(Lookup),
}

/// What only the match's history, or other matches, can tell.
#[derive(Debug)]
pub enum Lookup {
    /// What these players have been shown before in this game.
    DealCounts { game: &'static str, creator: PlayerId, players: Vec<PlayerId> },
    /// Which puzzle of a stored pack goes on the board.
    Choice(Box<Unveiling>),
    /// Play as it was before so many choices.
    Rewind(usize),
    /// How far this quiz has come.
    Run(QuizId),
}

/// The answers to lookups. They hold for one version of one match.
#[derive(Default)]
pub struct Facts {
    pub deal_counts: Option<DealCounts>,
    pub choice: Option<Choice>,
    /// The inner `None` says that there are not so many choices to go back over.
    pub rewind: Option<Option<Rewind>>,
    pub run: Option<Run>,
}

/// A match is about to show a puzzle that it copied from a stored pack.
pub struct Unveiling {
    pub pack: PackId,
    pub shuffled: Option<bool>,
    pub alphabet: &'static Alphabet,
    pub planned: Puzzle,
    /// Where the pack had it, as far as the match knows.
    pub last_place: Option<usize>,
    /// What the match has shown so far.
    pub shown: Vec<Puzzle>,
}

/// The puzzles are secret.
impl fmt::Debug for Unveiling {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Unveiling from {}", self.pack)
    }
}

#[derive(Default)]
pub struct Choice {
    /// A puzzle to show in place of the planned one, with its place in the pack.
    pub instead: Option<(usize, Puzzle)>,
    /// Whether the pack has shown the chosen one before.
    pub is_repeat: bool,
}

/// Play as it was at an earlier version.
pub struct Rewind {
    pub version: i64,
    pub position: Position,
    pub time_left: Option<TimeLeft>,
}

impl From<Error> for Halt {
    fn from(refusal: Error) -> Halt {
        Halt::Refused(refusal)
    }
}
