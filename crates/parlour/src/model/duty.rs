//! What the server must do for a match if nobody acts first. Times are on the play clock.

use std::time::Duration;

use parlour_rules::Seat;

use super::{DAY, Match, Moment, Stage, TimeLeft};

/// A match that is still live at the step before this one ends with it.
pub const MOST_STEPS: i64 = 10_000;
/// The longest that the computer takes for a move, which stays under a second.
const COMPUTER_TURN: Duration = Duration::from_millis(950);
/// For this much of it the computer waits, so that people see their own move land.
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
    /// The time for a move, or a seat's total time, is up.
    Timeout,
    /// A match without a clock has been left alone.
    Abandonment,
    /// The match has reached [`MOST_STEPS`].
    StepLimit,
}

/// How the computer spends a turn.
pub struct ComputerTime {
    pub pace: Duration,
    pub thought: Duration,
}

impl Match {
    /// The next thing that time alone does to the match.
    pub fn duty(&self) -> Option<(Duty, Moment)> {
        // Whole days, so that most moves leave `due_at` and its index alone.
        let after = |days: u32| (self.turn_began + DAY * days).end_of_day();
        if self.stage.is_live() && self.version + 1 >= MOST_STEPS {
            return Some((Duty::StepLimit, self.turn_began));
        }
        if self.stage == Stage::Open {
            return Some((Duty::Expiry, after(DAYS_TO_JOIN)));
        }
        if self.stage == Stage::Finished {
            return self.code.as_ref().map(|_| (Duty::Closing, self.turn_began + AFTER_PARTY));
        }
        // Its quiz ends an attempt, however long that takes.
        let turn = self.turn().filter(|_| self.table.attempt_at().is_none())?;
        let began = self.turn_began + turn.lead_in;
        let is_for_people = turn.to_act.among(self.table.computers()) != turn.to_act;
        Some(match (turn.timer, self.time_to_move()) {
            _ if self.table.paused_at().is_some() => (Duty::Abandonment, after(DAYS_TO_MOVE)),
            (Some(timer), _) => (Duty::GameTimer, began + timer),
            (None, Some(time)) if is_for_people => (Duty::Timeout, began + time),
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
        is_to_act.then(|| self.turn_began + turn.lead_in + self.computer_time().pace)
    }

    pub fn due_at(&self) -> Option<Moment> {
        self.duty().map(|(_, at)| at).into_iter().chain(self.computer_due_at()).min()
    }

    /// On a short clock, both parts shrink alike.
    pub fn computer_time(&self) -> ComputerTime {
        let allowance = self.table.clock.zip(self.time_to_move());
        let allowance = allowance.map_or(COMPUTER_TURN, |(clock, left)| clock.allowance(left));
        let whole = allowance.min(COMPUTER_TURN).as_millis();
        let pace = COMPUTER_PACE.as_millis() * whole / COMPUTER_TURN.as_millis();
        let [pace, thought] = [pace, whole - pace].map(|part| Duration::from_millis(part as u64));
        ComputerTime { pace, thought }
    }

    /// What each seat has on its total clock. The computer is charged no more than it was allowed,
    /// since any further wait is the server's.
    pub fn time_left(&self, now: Moment) -> Option<TimeLeft> {
        let mut left = self.step.time_left?;
        if let Some(seat) = self.to_act().first() {
            let mut spent = self.table.paused_at().unwrap_or(now).since(self.turn_began);
            if self.table.holder(seat).is_computer() {
                let ComputerTime { pace, thought } = self.computer_time();
                spent = spent.min(pace + thought);
            }
            left[seat.index()] = left[seat.index()].saturating_sub(spent.as_millis() as u64);
        }
        Some(left)
    }

    /// What the seats to act had when their turn began, on either kind of clock.
    fn time_to_move(&self) -> Option<Duration> {
        let Some(left) = self.step.time_left else {
            return self.table.turn_seconds.map(|seconds| Duration::from_secs(seconds.into()));
        };
        self.to_act().first().map(Seat::index).map(|seat| Duration::from_millis(left[seat]))
    }
}
