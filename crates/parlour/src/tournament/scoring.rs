//! From the ends of matches, and from forfeits, to a pairing's result.

use std::time::Duration;

use parlour_rules::Seat;

use super::draft::Draft;
use super::entering;
use crate::model::tournament::{Finish, Format, Report, Stop};

/// So many matches in a row lost on time without a move forfeit the rest of a long pairing. One is
/// forgiven, since a program may only have been restarting.
const MISSES_THAT_FORFEIT: u8 = 2;
/// Time enough to see how the last match ended.
const LONGEST_BREAK_IN_PAIRING: u32 = 3;

pub(super) fn count(draft: &mut Draft, &Report { slot, finish }: &Report) {
    let (terms, now) = (draft.next.terms.clone(), draft.now.play);
    let pairing = draft.next.rounds.get(slot.round).and_then(|it| it.pairings.get(slot.board));
    // A report that was read after the tournament may be of a later version's match.
    if pairing.is_none_or(|pairing| pairing.opened != slot.number + 1) {
        return;
    }
    let pairing = draft.pairing_in(slot.round, slot.board);
    let Some(live) = pairing.live.take().filter(|live| live.counts) else { return };
    let Finish::Played { winner, moved, on_time } = finish else { return };

    let side_in = |seat: Seat| seat.index() ^ live.starter;
    match winner {
        Some(seat) => pairing.tally.wins[side_in(seat)] += 1,
        None => pairing.tally.draws += 1,
    }
    let is_last = pairing.matches_left(&terms) == 0;
    for seat in [Seat::FIRST, Seat::SECOND] {
        let side = side_in(seat);
        if moved[seat.index()] {
            (pairing.moved[side], pairing.misses[side]) = (true, 0);
        } else if on_time && winner == Some(seat.opponent()) {
            pairing.misses[side] += 1;
            pairing.forfeits[side] |= is_last || pairing.misses[side] >= MISSES_THAT_FORFEIT;
        }
    }
    let wait = Duration::from_secs(terms.break_seconds.min(LONGEST_BREAK_IN_PAIRING).into());
    pairing.next_match_at = (!is_last).then_some(now + wait);
}

/// Settles whatever needs no more play in the latest round: withdrawals, forfeits and lots.
pub(super) fn conclude(draft: &mut Draft) {
    let is_live = draft.next.progress.stage.is_live();
    if is_live {
        entering::drop_gone(draft);
    }
    let terms = draft.next.terms.clone();
    for board in 0..draft.next.pairings().len() {
        let pairing = &draft.next.pairings()[board];
        if is_live && pairing.matches_left(&terms) > 0 {
            for (side, seed) in pairing.seeds().enumerate() {
                if !draft.seeded(seed).is_active() {
                    draft.pairing(board).forfeits[side] = true;
                }
            }
            apply_forfeits(draft, board);
        }
        let pairing = &draft.next.pairings()[board];
        let is_level = pairing.is_done(&terms) && pairing.winner(&terms).is_none();
        if terms.format == Format::Knockout && is_level {
            draft.pairing(board).lot = Some(draft.chance.below(2));
        }
    }
    if is_live {
        entering::review_absences(draft);
    }
}

/// A match in play is resigned first, and counts as it really ends.
fn apply_forfeits(draft: &mut Draft, board: usize) {
    let (terms, pairing) = (draft.next.terms.clone(), &draft.next.pairings()[board]);
    let Some(loser) = pairing.forfeits.iter().position(|&forfeits| forfeits) else { return };
    if let Some(live) = pairing.live {
        let seat = if loser == live.starter { Seat::FIRST } else { Seat::SECOND };
        return draft.stop(board, Stop::Resign(seat));
    }
    let pairing = draft.pairing(board);
    while pairing.matches_left(&terms) > 0 {
        match pairing.forfeits {
            [true, true] => pairing.tally.void += 1,
            _ => pairing.tally.wins[1 - loser] += 1,
        }
    }
    pairing.next_match_at = None;
}
