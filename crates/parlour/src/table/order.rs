//! What a tournament tells its matches to do.

use super::draft::Draft;
use super::play;
use crate::model::tournament::{Order, Stop};
use crate::model::{Change, Error};

pub(super) fn heed(draft: &mut Draft, Order { pauses, stop }: Order) -> Result<(), Error> {
    let part = draft.next.table.tournament.as_ref().filter(|_| draft.next.stage.is_live());
    let Some(heard) = part.map(|part| part.pauses) else { return Ok(()) };
    match stop {
        Some(Stop::Resign(seat)) => play::resign_seat(draft, seat)?,
        Some(Stop::Cancel) => draft.cancel(Change::Cancelled),
        None if pauses > heard => set_pauses(draft, pauses),
        None => {}
    }
    Ok(())
}

/// Always a step, so that the count is stored, and a pause that arrives after its end is ignored.
fn set_pauses(draft: &mut Draft, pauses: u32) {
    let (now, was_paused) = (draft.now.play, draft.next.table.paused_at().is_some());
    let Some(part) = &mut draft.table().tournament else { return };
    part.pauses = pauses;
    if pauses % 2 == 1 {
        part.paused_at.get_or_insert(now);
        draft.note(Change::Paused);
    } else if was_paused {
        draft.resume();
    } else {
        draft.note(Change::Resumed);
    }
}
