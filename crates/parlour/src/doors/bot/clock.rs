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
    match on_clock(current, seat, is_fresh) {
        Some(timing) => Timing { told: timing.told.min(wanted.unwrap_or(LONGEST)), ..timing },
        None => Timing::of(wanted.unwrap_or(WITHOUT_A_CLOCK), bot.plan.start_time),
    }
}

/// The least time that a move should take. A show must not lose the match.
pub fn pace(bot: &Bot, current: &Match, seat: Seat, is_fresh: bool) -> Duration {
    on_clock(current, seat, is_fresh).map_or(bot.plan.pace, |timing| timing.told.min(bot.plan.pace))
}

fn on_clock(current: &Match, seat: Seat, is_fresh: bool) -> Option<Timing> {
    let start = Duration::ZERO;
    if let Some(Clock { seconds, increment, remaining_ms }) = current.clock {
        let limit = Duration::from_millis(remaining_ms[seat.index()]);
        return Some(Timing {
            told: TimeControl { seconds, increment }.allowance(limit),
            limit,
            start,
        });
    }
    let limit = Duration::from_secs(current.turn_seconds?.into());
    // This machine's clock may be wrong, so it is asked only when it must be, and within bounds.
    let left = current.deadline.filter(|_| !is_fresh).map_or(limit, |deadline| {
        let left = Timestamp::now().duration_until(deadline).try_into().unwrap_or_default();
        Duration::clamp(left, limit / 10, limit)
    });
    Some(Timing { told: left.saturating_sub(TRAVEL).max(left / 2), limit, start })
}
