//! What time alone does to a match.

use parlour_rules::Input;

use super::draft::Draft;
use crate::model::{Change, Duty, Error, Stage};

pub(super) fn carry_out(draft: &mut Draft, duty: Duty) -> Result<(), Error> {
    match duty {
        Duty::GameTimer => draft.put(Input::Timer)?,
        Duty::Timeout => draft.put(Input::Timeout)?,
        Duty::Abandonment => draft.put(Input::Abandon)?,
        Duty::StepLimit if draft.next.stage == Stage::Playing => draft.put(Input::Stop)?,
        Duty::StepLimit | Duty::Expiry => draft.cancel(Change::Expired),
        Duty::Closing => {
            draft.next.code = None;
            draft.note(Change::Closed);
        }
    }
    Ok(())
}
