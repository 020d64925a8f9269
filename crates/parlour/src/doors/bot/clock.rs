//! A program's time for a move, from the match's clock.

use std::time::Duration;

use jiff::Timestamp;
use parlour_rules::Seat;

use super::Bot;
use super::answers::{Clock, Match};
use crate::doors::programs::Timing;
use crate::model::TimeControl;

const WITHOUT_A_CLOCK: Duration = Duration::from_secs(5);
/// A program that uses all that it is given should not use the days of a slow match.
const LONGEST: Duration = Duration::from_secs(60);
/// What the server gives its own computer.
const BUILT_IN: Duration = Duration::from_millis(650);
/// Kept back for the move's way to the server.
const TRAVEL: Duration = Duration::from_millis(300);

/// On a clock, it is the clock that a program loses to. `is_fresh` says that the turn has just begun.
pub fn timing(bot: &Bot, current: &Match, seat: Seat, is_fresh: bool) -> Timing {
    let wanted = bot.plan.move_time.or(bot.contestant.is_built_in().then_some(BUILT_IN));
    let (allowed, limit) = match (&current.clock, current.turn_seconds) {
        (&Some(Clock { seconds, increment, remaining_ms }), _) => {
            let left = Duration::from_millis(remaining_ms[seat.index()]);
            (TimeControl { seconds, increment }.allowance(left), left)
        }
        (None, Some(seconds)) => {
            let whole = Duration::from_secs(seconds.into());
            let deadline = current.deadline.filter(|_| !is_fresh);
            // This machine's clock may be wrong, so it is asked only when it must be, and within bounds.
            let left = deadline.map_or(whole, |deadline| {
                let left = Timestamp::now().duration_until(deadline).try_into().unwrap_or_default();
                Duration::clamp(left, whole / 10, whole)
            });
            (left.saturating_sub(TRAVEL).max(left / 2), whole)
        }
        (None, None) => return Timing::of(wanted.unwrap_or(WITHOUT_A_CLOCK), bot.plan.start_time),
    };
    Timing { told: allowed.min(wanted.unwrap_or(LONGEST)), limit, start: Duration::ZERO }
}
