//! What a quiz needs of a game: to set its pace, and to read how each puzzle went.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Events, Position};

/// Where a quiz stands. A match can be brought to it from any earlier one, and never goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The puzzle of this round, from 1, is open.
    Open(usize),
    /// It is over for all, and its answer is shown.
    Reveal(usize),
    Close,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleOutcome {
    Solved,
    Failed,
    Passed,
    #[default]
    Unplayed,
}

/// How one puzzle went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Mark {
    pub outcome: PuzzleOutcome,
    pub points: u32,
    pub misses: usize,
}

pub struct Progress<'a> {
    /// One for each puzzle that is over.
    pub marks: &'a [Mark],
    /// From 1; 0 before the first. The rest is of this round.
    pub round: usize,
    pub misses: usize,
    pub wrong_solves: &'a [String],
}

/// What one step has changed about a puzzle.
pub struct Marking<'a> {
    /// The puzzle's index in the match's own order.
    pub slot: usize,
    /// `unplayed` while the puzzle is still open.
    pub mark: Mark,
    pub wrong_solves: &'a [String],
}

impl Position {
    /// `None` unless the game gives marks.
    #[doc(hidden)]
    pub fn progress(&self) -> Option<Progress<'_>> {
        self.0.progress()
    }

    /// The events that bring play up to `cue`. `None` if it is there already.
    #[doc(hidden)]
    pub fn follow(&self, cue: Cue) -> Option<Events> {
        self.0.follow(cue)
    }
}

impl<'a> Progress<'a> {
    pub fn points(&self) -> u32 {
        self.marks.iter().map(|mark| mark.points).sum()
    }

    /// `None` unless the step from `earlier` ended the puzzle on the board, or solved it wrongly.
    pub fn since(&self, earlier: &Progress<'a>) -> Option<Marking<'a>> {
        let slot = earlier.marks.len();
        let was_open = earlier.round == slot + 1;
        // A cue can end one puzzle and open another in the same step.
        let last = if self.round == earlier.round { self } else { earlier };
        let has_erred = last.wrong_solves.len() > earlier.wrong_solves.len();
        let so_far = has_erred.then_some(Mark { misses: last.misses, ..Mark::default() });
        let mark = self.marks.get(slot).copied().or(so_far).filter(|_| was_open)?;
        Some(Marking { slot, mark, wrong_solves: last.wrong_solves })
    }
}
