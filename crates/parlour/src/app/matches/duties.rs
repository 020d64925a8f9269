//! Attending to a match when a deadline or the computer's turn falls due.

use super::Matches;
use crate::app::Result;
use crate::model::MatchId;
use crate::table::Command;

impl Matches<'_> {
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
