//! A match that is someone's attempt at a quiz.

use parlour_rules::{Cue, Seat};

use super::context::{Halt, Lookup};
use super::draft::Draft;
use crate::model::{Change, Holder, Player};

/// Brings the match up to its quiz, which may not have told it yet. Says whether it was behind.
pub(super) fn catch_up(draft: &mut Draft) -> Result<bool, Halt> {
    let Some(quiz) = draft.next.table.attempt_at().filter(|_| draft.next.stage.is_live()) else {
        return Ok(false);
    };
    let run = draft.facts.run.ok_or(Halt::Needs(Lookup::Run(quiz.id)))?;
    run.cue(draft.now).into_iter().for_each(|cue| follow(draft, cue));
    Ok(!draft.is_empty())
}

pub(super) fn follow(draft: &mut Draft, cue: Cue) {
    if let Some(events) = draft.next.position.follow(cue).filter(|_| draft.next.stage.is_live()) {
        draft.record(events);
    }
}

/// The old device keeps nothing of the match.
pub(super) fn hand_over(draft: &mut Draft, to: &Player) {
    draft.next.people = vec![to.clone()].into();
    draft.table().creator = to.id;
    *draft.holder(Seat::FIRST) = Holder::Player { player: to.id };
    draft.note(Change::Moved { seat: Seat::FIRST });
}
