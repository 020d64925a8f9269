//! From the start, through one round after another, to the end.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parlour_pairing::{Meeting, Seed, knockout, round_robin, swiss};

use super::draft::Draft;
use super::open::{MOST_ROUNDS, within};
use super::{plans, scoring};
use crate::model::causes::TournamentCause;
use crate::model::tournament::{Advance, Ending, Entrant, Format, Pairing, Round, Seeding};
use crate::model::tournament::{Stop, Tournament};
use crate::model::{Code, Error, PlayerId, Stage, Standing};

pub(super) const FEWEST_ENTRANTS: usize = 2;

/// What follows a round.
enum Sequel {
    Round(Vec<Meeting>),
    End(Ending),
    /// There would be a round if nobody sat out.
    Stall,
}

pub(super) fn start(draft: &mut Draft, ratings: &HashMap<PlayerId, i64>) -> Result<(), Error> {
    let entrants = draft.next.entrants.clone();
    let mut order = Vec::from_iter((0..entrants.len()).filter(|&at| entrants[at].is_active()));
    if order.len() < FEWEST_ENTRANTS {
        let cause = TournamentCause::TooFewEntrants { min: FEWEST_ENTRANTS };
        return Err(Code::IllegalAction.because(cause));
    }
    draft.chance.shuffle(&mut order);
    if draft.next.terms.seeding == Seeding::Rating {
        let rating = |one: &Entrant| ratings.get(&one.player.as_ref()?.id).copied();
        let newcomer = Standing::default().rating();
        order.sort_by_key(|&at| Reverse(rating(&entrants[at]).unwrap_or(newcomer)));
    }
    order.iter().enumerate().for_each(|(seed, &at)| draft.entry(at).seed = Some(seed));

    let is_swiss = draft.next.terms.format == Format::Swiss;
    let rounds = is_swiss.then(|| draft.next.planned_rounds());
    let progress = &mut draft.next.progress;
    (progress.stage, progress.starters, progress.rounds) = (Stage::Playing, order.len(), rounds);
    // In the other formats a latecomer costs someone a bye, or everyone extra rounds.
    progress.locked |= !is_swiss;
    open_for_host(draft)
}

pub(super) fn open_for_host(draft: &mut Draft) -> Result<(), Error> {
    open_next(draft);
    match draft.next.progress.stalled {
        true => Err(Code::IllegalAction.because(TournamentCause::TooManySitOut)),
        false => Ok(()),
    }
}

pub(super) fn set_count(draft: &mut Draft, rounds: usize) -> Result<(), Error> {
    let so_far = draft.next.rounds.len().max(1);
    draft.next.progress.rounds = Some(within("action.rounds", rounds, so_far..=MOST_ROUNDS)?);
    Ok(())
}

pub(super) fn set_paused(draft: &mut Draft, is_paused: bool) {
    let progress = &mut draft.next.progress;
    if progress.is_paused() != is_paused {
        (progress.pauses, progress.owes_orders) = (progress.pauses + 1, true);
    }
}

pub(super) fn end(draft: &mut Draft, ending: Ending) {
    (0..draft.next.pairings().len()).for_each(|board| draft.stop(board, Stop::Cancel));
    let progress = &mut draft.next.progress;
    progress.stage = if progress.stage == Stage::Open { Stage::Cancelled } else { Stage::Finished };
    (progress.ending, progress.next_round_at, progress.stalled) = (Some(ending), None, false);
    draft.next.code = None;
}

/// Does all that follows by itself. A round of nothing but forfeits is over at once, so it may go
/// through several.
pub(super) fn carry_on(draft: &mut Draft, is_idle: bool) -> Result<(), Error> {
    if draft.next.progress.stage.is_live() && draft.next.host.is_none() {
        end(draft, Ending::Host);
    } else if is_idle {
        end(draft, Ending::Idle);
    }
    loop {
        scoring::conclude(draft);
        if draft.next.progress.stage != Stage::Playing {
            return Ok(());
        }
        if !draft.next.is_round_over() {
            (draft.next.progress.next_round_at, draft.next.progress.stalled) = (None, false);
            return open_due_matches(draft);
        }
        if let Some(ending) = ending_after_round(&draft.next) {
            end(draft, ending);
            return Ok(());
        }
        if !is_next_round_due(draft) {
            return Ok(());
        }
        open_next(draft);
        if draft.next.progress.stalled {
            return Ok(());
        }
    }
}

fn open_due_matches(draft: &mut Draft) -> Result<(), Error> {
    for board in 0..draft.next.pairings().len() {
        let pairing = &draft.next.pairings()[board];
        if !draft.next.progress.is_paused()
            && pairing.live.is_none()
            && pairing.matches_left(&draft.next.terms) > 0
            && pairing.next_match_at.is_none_or(|at| at <= draft.now.play)
        {
            plans::open_match(draft, board)?;
        }
    }
    Ok(())
}

/// Begins the break, if it has not begun.
fn is_next_round_due(draft: &mut Draft) -> bool {
    let (now, wait) = (draft.now.play, Duration::from_secs(draft.next.terms.break_seconds.into()));
    let progress = &mut draft.next.progress;
    if progress.advance == Advance::Host || progress.is_paused() {
        (progress.next_round_at, progress.stalled) = (None, false);
        return false;
    }
    progress.stalled || *progress.next_round_at.get_or_insert(now + wait) <= now
}

fn ending_after_round(current: &Tournament) -> Option<Ending> {
    let is_complete = current.rounds.len() >= current.planned_rounds();
    let by_host = current.progress.is_last_round.then_some(Ending::Host);
    is_complete.then_some(Ending::Completed).or(by_host)
}

fn open_next(draft: &mut Draft) {
    (draft.next.progress.next_round_at, draft.next.progress.stalled) = (None, false);
    match sequel(&draft.next) {
        Sequel::End(ending) => end(draft, ending),
        Sequel::Stall => draft.next.progress.stalled = true,
        Sequel::Round(meetings) => {
            let pairings = meetings.into_iter().map(Pairing::of).collect();
            draft.next.rounds.push(Arc::new(Round { pairings, openings: Vec::new() }));
            draft.entrants().iter_mut().for_each(|entrant| entrant.entry.sits_out = false);
        }
    }
}

fn sequel(current: &Tournament) -> Sequel {
    if let Some(ending) = ending_after_round(current) {
        return Sequel::End(ending);
    }
    let (record, field) = (current.record(), current.field());
    let seeds_where = |fits: fn(&Entrant) -> bool| -> Vec<Seed> {
        (0..field.len()).filter(|&seed| fits(field[seed])).collect()
    };
    match current.terms.format {
        Format::Knockout => {
            knockout::pair(&record).map_or(Sequel::End(Ending::Completed), Sequel::Round)
        }
        // Those who have withdrawn are still paired, so that all their opponents fare alike.
        Format::RoundRobin => {
            let present = seeds_where(|one| !one.entry.sits_out);
            let meetings = round_robin::pair(&record, current.progress.starters, &present);
            meetings.map_or(Sequel::Stall, Sequel::Round)
        }
        Format::Swiss => {
            let active = seeds_where(Entrant::is_active);
            let present = seeds_where(|one| one.is_active() && !one.entry.sits_out);
            let could_all_play = || active != present && swiss::pair(&record, &active).is_some();
            match swiss::pair(&record, &present) {
                Some(meetings) => Sequel::Round(meetings),
                None if active.len() < FEWEST_ENTRANTS => Sequel::End(Ending::TooFew),
                None if could_all_play() => Sequel::Stall,
                None => Sequel::End(Ending::NoPairing),
            }
        }
    }
}
