//! Take-backs, draws and cancelling: an offer takes effect once every seat has consented.

use parlour_rules::{Input, Seat, Seats};

use super::context::Halt;
use super::draft::Draft;
use super::roles::voice;
use super::{rewind, seating};
use crate::model::causes::TableCause;
use crate::model::{Change, Code, Error, Holder, Match, OfferKind, PlayerId, Stage};

/// One for each side.
const MOVES_THAT_BIND: i64 = 2;

/// Why a new offer cannot be made.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    NoOpponent,
    Rated,
    NotABoardGame,
    NoMove,
    Declined,
}

/// Whether the match can be cancelled, but by nobody alone.
pub fn needs_consent(current: &Match) -> bool {
    let is_binding = current.is_rated() && current.moves >= MOVES_THAT_BIND;
    current.stage == Stage::Playing && is_binding && current.table.tournament.is_none()
}

pub(super) fn cancel(draft: &mut Draft, player: PlayerId) -> Result<(), Halt> {
    if needs_consent(&draft.next) {
        return offer(draft, player, OfferKind::Cancel);
    }
    seating::call_off(draft, Some(player));
    Ok(())
}

pub(super) fn offer(draft: &mut Draft, player: PlayerId, kind: OfferKind) -> Result<(), Halt> {
    let current = &draft.next;
    let (mine, standing) = (voice(current, player), current.table.offers.seats(kind));
    let Some(seat) = mine.except(standing).first() else { return Ok(()) };
    if let Some(obstacle) = obstacle(current, mine, kind) {
        return Err(obstacle.refusal().into());
    }
    let (agreed, out) = (standing.union(mine), current.position.dropped_out());
    let unasked = current.table.seats_where(Holder::is_taken).except(agreed).except(out);
    let computers = unasked.among(current.table.computers());

    if let (OfferKind::Draw, Some(computer)) = (kind, computers.first()) {
        stand(draft, kind, agreed, seat);
        decline(draft, kind, computer);
    } else if unasked != computers {
        stand(draft, kind, agreed, seat);
    } else {
        carry_out(draft, kind, if standing.is_empty() { mine } else { standing })?;
    }
    Ok(())
}

/// Withdraws the player's part in an offer, or declines one that they have no part in.
pub(super) fn drop(draft: &mut Draft, player: PlayerId, kind: OfferKind) {
    let (mine, standing) = (voice(&draft.next, player), draft.next.table.offers.seats(kind));
    match (mine.among(standing).first(), mine.first()) {
        (Some(seat), _) => {
            draft.table().offers.set(kind, standing.except(mine));
            draft.note(Change::OfferWithdrawn { kind, seat });
        }
        (None, Some(seat)) if !standing.is_empty() => decline(draft, kind, seat),
        _ => {}
    }
}

/// Nothing stands in the way of accepting another's offer.
pub(super) fn obstacle(current: &Match, askers: Seats, kind: OfferKind) -> Option<Obstacle> {
    let offers = &current.table.offers;
    Some(match kind {
        _ if !offers.seats(kind).is_empty() => return None,
        OfferKind::Draw if current.table.seats.len() == 1 => Obstacle::NoOpponent,
        OfferKind::TakeBack if current.is_rated() => Obstacle::Rated,
        OfferKind::TakeBack if !current.rules.is_board_game => Obstacle::NotABoardGame,
        OfferKind::TakeBack if current.moves < moves_back(current, askers) as i64 => {
            Obstacle::NoMove
        }
        _ if offers.was_declined(kind, askers) => Obstacle::Declined,
        _ => return None,
    })
}

fn stand(draft: &mut Draft, kind: OfferKind, agreed: Seats, seat: Seat) {
    draft.table().offers.set(kind, agreed);
    draft.note(match kind {
        OfferKind::TakeBack => Change::TakeBackOffered { seat },
        OfferKind::Draw => Change::DrawOffered { seat },
        OfferKind::Cancel => Change::CancelOffered { seat },
    });
}

fn decline(draft: &mut Draft, kind: OfferKind, seat: Seat) {
    draft.table().offers.decline(kind);
    draft.note(Change::OfferDeclined { kind, seat });
}

fn carry_out(draft: &mut Draft, kind: OfferKind, askers: Seats) -> Result<(), Halt> {
    match kind {
        OfferKind::Cancel => draft.cancel(Change::Cancelled),
        OfferKind::Draw => draft.put(Input::Draw)?,
        OfferKind::TakeBack => {
            let moves = moves_back(&draft.next, askers);
            let to = rewind::go_back(draft, moves)?.ok_or_else(|| Obstacle::NoMove.refusal())?;
            draft.table().offers.drop_standing();
            draft.note(Change::TakenBack { moves, to });
        }
    }
    Ok(())
}

/// How far back it is to before the askers' last move, on a board where two seats alternate.
fn moves_back(current: &Match, askers: Seats) -> usize {
    let last_mover = current.to_act().first().map(Seat::opponent);
    if last_mover.is_some_and(|seat| askers.contains(seat)) { 1 } else { 2 }
}

impl Obstacle {
    fn refusal(self) -> Error {
        match self {
            Obstacle::NoOpponent => Code::IllegalAction.because(TableCause::NoOpponent),
            Obstacle::Rated => Code::Forbidden.because(TableCause::Rated),
            Obstacle::NotABoardGame => Code::IllegalAction.because(TableCause::NotABoardGame),
            Obstacle::NoMove => Code::IllegalAction.because(TableCause::NothingToTakeBack),
            Obstacle::Declined => Code::IllegalAction.because(TableCause::OfferDeclined),
        }
    }
}
