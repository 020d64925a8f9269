//! Attending to a match when a deadline or the computer's turn falls due.

use std::time::Duration;

use super::Matches;
use super::commit::HORIZON;
use crate::app::Result;
use crate::model::MatchId;
use crate::store;
use crate::table::Command;

/// Among several nodes, the one that made work due gets this long to do it before the others try.
const HEAD_START: Duration = Duration::from_secs(1);
const LARGEST_BATCH: usize = 10_000;

impl Matches<'_> {
    /// Puts the database's near work on the agenda: after a restart, or after a failure.
    pub async fn recover_due(&self) -> Result<()> {
        let horizon = self.app.both_clocks().play + HORIZON;
        let due = self.app.store.read(move |tx| store::matches::due_by(tx, horizon, LARGEST_BATCH));
        let head_start = if self.app.store.is_shared() { HEAD_START } else { Duration::ZERO };
        for (id, due_at) in due.await? {
            self.app.agenda.note(id, due_at + head_start);
        }
        self.app.agenda.nudge();
        Ok(())
    }

    /// Waits for a match to fall due. Safe to cancel.
    pub async fn next_due(&self) -> MatchId {
        self.app.agenda.next(|| self.app.both_clocks().play).await
    }

    /// Does what is due. Done twice, the second loses the version check.
    pub async fn attend(&self, id: MatchId) -> Result<()> {
        let (current, now) = (self.load(id).await?, self.app.both_clocks().play);
        if current.overdue(now).is_some() {
            let current = self.as_server(current, &Command::Wait).await?;
            self.schedule(id, current.due_at());
        } else if current.computer_due_at().is_some_and(|at| at <= now) {
            self.schedule(id, current.deadline());
            self.play_computer(current).await?;
        } else {
            self.schedule(id, current.due_at());
        }
        Ok(())
    }
}
