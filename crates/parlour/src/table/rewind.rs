//! Going back, for an undo or a take-back. History is never edited: it is a new step that carries
//! the earlier state of play.

use super::context::{Halt, Lookup};
use super::draft::Draft;
use crate::model::{Change, Step};

/// Puts play back to before so many choices. Returns the version that it is then as, or `None` if
/// there are not so many.
pub(super) fn go_back(draft: &mut Draft, choices: usize) -> Result<Option<i64>, Halt> {
    let found = draft.facts.rewind.as_ref().ok_or(Halt::Needs(Lookup::Rewind(choices)))?;
    let Some(earlier) = found else { return Ok(None) };
    let Some(events) = earlier.position.host_controls().restoration() else { return Ok(None) };
    draft.record(events);
    // The clocks go back too, or taking moves back would pile up increments.
    draft.next.step.time_left = earlier.time_left;
    if draft.next.rules.is_board_game {
        draft.next.moves -= choices as i64;
    }
    Ok(Some(earlier.version))
}

/// Reads a history backwards to find where a [`Lookup::Rewind`] leads. It jumps over whatever has
/// been undone, so it reads only the last few steps however long the match is.
pub struct Search {
    at: i64,
    choices: usize,
}

impl Search {
    pub fn new(latest: i64, choices: usize) -> Search {
        Search { at: latest, choices }
    }

    /// The version whose step it must be given next. `None` once it has ended.
    pub fn wanted(&self) -> Option<i64> {
        (self.choices > 0 && self.at > 0).then_some(self.at)
    }

    pub fn read(&mut self, step: &Step) {
        self.at -= 1;
        for change in &step.changes {
            match (change, change.goes_back_to()) {
                (_, Some(to)) => self.at = to,
                (Change::Undone { .. }, None) => self.choices += 1,
                // Nothing was played before these.
                (Change::Started | Change::SeatAdded { .. } | Change::SeatDeleted { .. }, _) => {
                    self.at = 0
                }
                _ => continue,
            }
            return;
        }
        if step.events.as_ref().is_some_and(|events| !events.are_passing()) {
            self.choices -= 1;
        }
    }

    /// Once it has ended, the version to go back to, if there is one.
    pub fn found(&self) -> Option<i64> {
        (self.choices == 0).then_some(self.at)
    }
}
