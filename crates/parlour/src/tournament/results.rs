//! The host's word on a pairing.

use parlour_pairing::{Seed, Tally, knockout};

use super::draft::Draft;
use crate::model::causes::TournamentCause;
use crate::model::tournament::{Correction, Format, Pairing, Stop, Terms};
use crate::model::{Code, Error};

const MOST_CORRECTIONS: usize = 20;

/// `at` is a place in the list of entrants.
pub(super) fn forfeit(draft: &mut Draft, at: usize) -> Result<(), Error> {
    let (entrant, terms) = (&draft.next.entrants[at], &draft.next.terms);
    let found = entrant.entry.seed.and_then(|seed| {
        let (board, pairing) = draft.next.pairing_of(seed)?;
        Some((board, pairing, pairing.side_of(seed)?))
    });
    match found {
        Some((_, pairing, side)) if pairing.forfeits[side] => {}
        Some((board, pairing, side)) if pairing.matches_left(terms) > 0 => {
            draft.pairing(board).forfeits[side] = true
        }
        _ => {
            let cause = TournamentCause::NothingToForfeit { name: entrant.name.to_string() };
            return Err(Code::IllegalAction.because(cause));
        }
    }
    Ok(())
}

/// `round` and `board` count from 1. Whatever it replaces is kept as a correction.
pub(super) fn set(
    draft: &mut Draft,
    (round, board): (usize, usize),
    points: [f64; 2],
    is_forfeit: bool,
) -> Result<(), Error> {
    let terms = draft.next.terms.clone();
    let found =
        || draft.next.rounds.get(round.checked_sub(1)?)?.pairings.get(board.checked_sub(1)?);
    let before = found().filter(|pairing| pairing.second.is_some()).cloned();
    let before = before
        .ok_or_else(|| Code::NotFound.because(TournamentCause::UnknownBoard { round, board }))?;
    let (round, board) = (round - 1, board - 1);

    let tally = tally_for(&terms, points, &before)?;
    if is_forfeit && !tally.halves().contains(&0) {
        let cause = TournamentCause::ForfeitWithPoints;
        return Err(Code::InvalidRequest.because(cause).in_field("action.forfeit"));
    }
    let absent = tally.halves().map(|halves| halves == 0 && (is_forfeit || tally.void > 0));
    if (tally, absent) == (before.tally, before.absent()) {
        return Ok(());
    }
    let mut after = Pairing {
        tally,
        next_match_at: None,
        moved: absent.map(|is_absent| !is_absent),
        misses: [0; 2],
        forfeits: absent,
        is_entered: true,
        ..before.clone()
    };
    if is_corrected_by(&before, &after, &terms) {
        if before.corrections.len() >= MOST_CORRECTIONS {
            let cause = TournamentCause::TooManyCorrections { max: MOST_CORRECTIONS };
            return Err(Code::IllegalAction.because(cause));
        }
        let (from, to) = (before.tally.halves(), tally.halves());
        after.corrections.push(Correction { at: draft.now.wall, from, to });
    }
    if terms.format == Format::Knockout {
        follow_in_bracket(draft, (round, board), &before, &after)?;
    }
    *draft.pairing_in(round, board) = after;
    if before.live.is_some() {
        overrule(draft, board);
    }
    Ok(())
}

/// A first result is no correction, and nor is that of a level knockout's extra matches.
fn is_corrected_by(before: &Pairing, after: &Pairing, terms: &Terms) -> bool {
    let (from, to) = (before.tally.halves(), after.tally.halves());
    before.matches_left(terms) == 0 || from[0] > to[0] || from[1] > to[1]
}

/// Points say nothing of draws, so it keeps as many as were played, where they fit.
fn tally_for(terms: &Terms, points: [f64; 2], before: &Pairing) -> Result<Tally, Error> {
    let usual = terms.matches_per_pairing;
    let extra = if terms.format == Format::Knockout { knockout::EXTRA_MATCHES } else { 0 };
    let total = points[0] + points[1];
    let are_halves = points.iter().all(|&it| it >= 0.0 && (it * 2.0).fract() == 0.0);
    if !are_halves || ![0, usual, usual + extra].map(f64::from).contains(&total) {
        let cause = TournamentCause::InvalidPoints { total: before.length(terms) };
        return Err(Code::InvalidRequest.because(cause).in_field("action.points"));
    }
    let halves = points.map(|it| (it * 2.0) as u32);
    let most_draws = before.tally.draws.min(halves[0]).min(halves[1]);
    let draws = if most_draws % 2 == halves[0] % 2 { most_draws } else { most_draws.abs_diff(1) };
    let void = if total == 0.0 { usual } else { 0 };
    Ok(Tally { wins: halves.map(|it| (it - draws) / 2), draws, void })
}

/// The right winner takes the wrong one's place, for as long as their next pairing has no result.
fn follow_in_bracket(
    draft: &mut Draft,
    (round, board): (usize, usize),
    before: &Pairing,
    after: &Pairing,
) -> Result<(), Error> {
    let (terms, is_live) = (draft.next.terms.clone(), draft.next.progress.stage.is_live());
    let rounds_since = draft.next.rounds.len() - 1 - round;
    if rounds_since == 0 && is_live {
        return Ok(());
    }
    let winner = |it: &Pairing| -> Option<Seed> { it.seeds().nth(it.winner(&terms)?) };
    let right =
        winner(after).ok_or_else(|| Code::IllegalAction.because(TournamentCause::NeedsWinner))?;
    let Some(wrong) = winner(before).filter(|&it| it != right && rounds_since > 0) else {
        return Ok(());
    };
    if rounds_since > 1 || draft.next.pairings()[board / 2].tally.matches() > 0 {
        let cause = TournamentCause::BracketMovedOn { name: draft.seeded(wrong).name.to_string() };
        return Err(Code::IllegalAction.because(cause));
    }
    let next = draft.pairing(board / 2);
    if next.first == wrong {
        next.first = right;
    } else {
        next.second = Some(right);
    }
    next.forfeits = [false; 2];
    overrule(draft, board / 2);
    Ok(())
}

fn overrule(draft: &mut Draft, board: usize) {
    draft.stop(board, Stop::Cancel);
    draft.pairing(board).live.iter_mut().for_each(|live| live.counts = false);
}
