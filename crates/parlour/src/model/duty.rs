//! What the server must do for a match if nobody acts first. Times are on the play clock.

use std::time::Duration;

use parlour_rules::{Status, Turn};

use super::{DAY, Match, Moment, Stage};

/// Long enough to see one's own move land before the computer answers.
const COMPUTER_PACE: Duration = Duration::from_millis(300);
/// How long a party's room code is kept for playing again.
const AFTER_PARTY: Duration = Duration::from_secs(2 * 3600);
const DAYS_TO_JOIN: u32 = 7;
const DAYS_TO_MOVE: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Nobody joined.
    Expiry,
    /// A party is over, and its room code is freed.
    Closing,
    GameTimer,
    /// The table's `turn_seconds` are up.
    Timeout,
    /// A match without a clock has been left alone.
    Abandonment,
}

impl Match {
    /// The next thing that time alone does to the match.
    pub fn duty(&self) -> Option<(Duty, Moment)> {
        // Whole days, so that most moves leave `due_at` and its index alone.
        let after = |days: u32| (self.turn_began + DAY * days).end_of_day();
        if self.stage == Stage::Open {
            return Some((Duty::Expiry, after(DAYS_TO_JOIN)));
        }
        if self.stage == Stage::Finished {
            return self.code.as_ref().map(|_| (Duty::Closing, self.turn_began + AFTER_PARTY));
        }
        let turn = self.turn()?;
        let began = self.turn_began + turn.lead_in;
        let is_for_people = turn.to_act.among(self.table.computers()) != turn.to_act;
        Some(match (turn.timer, self.table.turn_seconds) {
            _ if self.table.paused_at().is_some() => (Duty::Abandonment, after(DAYS_TO_MOVE)),
            (Some(timer), _) => (Duty::GameTimer, began + timer),
            (None, Some(seconds)) if is_for_people => {
                (Duty::Timeout, began + Duration::from_secs(seconds.into()))
            }
            (None, _) => (Duty::Abandonment, after(DAYS_TO_MOVE)),
        })
    }

    pub fn overdue(&self, now: Moment) -> Option<Duty> {
        self.duty().filter(|&(_, at)| at <= now).map(|(duty, _)| duty)
    }

    /// The end of a countdown that players should see.
    pub fn deadline(&self) -> Option<Moment> {
        let (duty, at) = self.duty()?;
        matches!(duty, Duty::GameTimer | Duty::Timeout).then_some(at)
    }

    pub fn computer_due_at(&self) -> Option<Moment> {
        let turn = self.turn().filter(|_| self.table.paused_at().is_none())?;
        let is_to_act = !turn.to_act.among(self.table.computers()).is_empty();
        is_to_act.then(|| self.turn_began + turn.lead_in + COMPUTER_PACE)
    }

    pub fn due_at(&self) -> Option<Moment> {
        self.duty().map(|(_, at)| at).into_iter().chain(self.computer_due_at()).min()
    }

    fn turn(&self) -> Option<Turn> {
        match self.position.status() {
            Status::Playing(turn) if self.stage == Stage::Playing => Some(turn),
            _ => None,
        }
    }
}
