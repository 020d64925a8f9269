//! What a decision is handed, and how it asks for more.

use parlour_rules::{Chance, DealCounts, Position};

use crate::model::{Error, Now, PlayerId, TimeLeft};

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
    /// What these players have been dealt before in this game.
    DealCounts { game: &'static str, players: Vec<PlayerId> },
    /// Play as it was before so many choices.
    Rewind(usize),
}

/// The answers to lookups. They hold for one version of one match.
#[derive(Default)]
pub struct Facts {
    pub deal_counts: Option<DealCounts>,
    /// The inner `None` says that there are not so many choices to go back over.
    pub rewind: Option<Option<Rewind>>,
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
