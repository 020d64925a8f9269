//! Taking a seat, and leaving it.

use parlour_rules::Seat;

use super::context::Halt;
use super::draft::Draft;
use super::names;
use crate::model::causes::TableCause;
use crate::model::{Change, Code, Error, Holder, Match, Player, PlayerId, Stage, Table};

pub const MOST_IN_TEAMS: usize = 60;
/// How many who have left a party can still be barred. The barred are remembered besides.
const MOST_DEPARTED: usize = 100;

pub(super) fn join(draft: &mut Draft, player: &Player, wanted: Option<Seat>) -> Result<(), Halt> {
    draft.meet(player);
    let kept = draft.next.table.kept_for(player.id);
    kept.iter().for_each(|seat| draft.holder(seat).set_kept(false));
    let seat = match kept.first() {
        Some(seat) => seat,
        None => {
            let seat = free_seat(&draft.next.table, player.id, wanted)?;
            take_seat(draft, player.id, seat);
            seat
        }
    };
    arrive(draft, player.id);
    draft.note(Change::Joined { seat });
    draft.start_if_full()
}

/// Turns an invitation down, which cancels the match. But no participant can end a party.
pub(super) fn decline(draft: &mut Draft, player: PlayerId) {
    if draft.next.table.party.is_none() {
        return call_off(draft, Some(player));
    }
    for seat in draft.next.table.kept_for(player).iter() {
        *draft.holder(seat) = Holder::Open;
        draft.note(Change::Declined { seat });
    }
}

/// Cancels the match. By someone who was invited, that declines the invitation.
pub(super) fn call_off(draft: &mut Draft, by: Option<PlayerId>) {
    if let Some(seat) = by.and_then(|by| draft.next.table.kept_for(by).first()) {
        draft.note(Change::Declined { seat });
    }
    draft.cancel(Change::Cancelled);
}

/// Its link and its code still work.
pub(super) fn unlist(draft: &mut Draft) {
    if draft.next.table.listed {
        draft.table().listed = false;
        draft.note(Change::Unlisted);
    }
}

/// The match goes on: for a team, with the host playing for the empty seat, or with a seat to fill.
pub(super) fn leave(draft: &mut Draft, player: PlayerId) -> Result<(), Error> {
    let Match { table, stage, .. } = &draft.next;
    let no_seat = || Code::Forbidden.because(TableCause::NoSeat);
    let seat = table.own_seat(player).ok_or_else(no_seat)?;
    let is_alone = table.holder(seat).people().len() == 1 && table.party.is_none();
    if is_alone && *stage == Stage::Playing {
        return Err(Code::Forbidden.because(TableCause::LastInSeat));
    }
    let ends_a_rematch = is_alone && table.offered_after.is_some();
    depart(draft, player);
    draft.note(Change::Left { seat });
    // A rematch is between the same people, so this withdraws it.
    if ends_a_rematch {
        draft.cancel(Change::Cancelled);
    }
    Ok(())
}

/// Whether the right room code shows the match to this reader. Only a locked room keeps anyone out.
pub fn admit_by_code(current: &Match, reader: Option<PlayerId>) -> Result<(), Error> {
    let belongs = reader.is_some_and(|reader| current.table.participants().contains(&reader));
    if current.table.is_locked() && !belongs { Err(locked()) } else { Ok(()) }
}

pub(super) fn require_seat(current: &Match, seat: Seat) -> Result<(), Error> {
    let last = current.table.seats.len() - 1;
    if seat.index() > last {
        let cause = TableCause::InvalidSeat { min: 0, max: last };
        return Err(Code::InvalidRequest.because(cause).in_field("seat"));
    }
    Ok(())
}

/// Puts the player in an open seat or a team. [`arrive`] follows.
pub(super) fn take_seat(draft: &mut Draft, player: PlayerId, seat: Seat) {
    match draft.holder(seat) {
        Holder::Team { members, .. } => members.push(player),
        holder => *holder = Holder::Player { player },
    }
}

/// Notes that the player has just come to their seat.
pub(super) fn arrive(draft: &mut Draft, player: PlayerId) {
    if draft.next.stage == Stage::Playing {
        let version = draft.next.version;
        draft.table().latecomers.push((player, version));
    }
    if let Some(party) = &mut draft.table().party {
        party.departed.retain(|(other, _)| *other != player);
    }
    names::tell_apart(draft, player);
}

/// Takes the player out of their own seat or team, and says which it was.
pub(super) fn unseat(draft: &mut Draft, player: PlayerId) -> Option<Seat> {
    let (seat, name) = (draft.next.table.own_seat(player)?, draft.next.known_as(player)?);
    let has_a_score = draft.next.stage == Stage::Playing;
    match draft.holder(seat) {
        Holder::Team { members, .. } => members.retain(|&member| member != player),
        holder if has_a_score => *holder = Holder::Vacated { player, name },
        holder => *holder = Holder::Open,
    }
    draft.table().latecomers.retain(|(other, _)| *other != player);
    forget_wins_of_open_seats(draft.table());
    Some(seat)
}

/// Whoever takes such a seat next has not won them.
pub(super) fn forget_wins_of_open_seats(table: &mut Table) {
    let Some(series) = &mut table.series else { return };
    for (wins, holder) in series.wins.iter_mut().zip(&table.seats) {
        if *holder == Holder::Open {
            *wins = 0;
        }
    }
}

/// The same for someone who leaves the match, whom a host may still want to bar.
pub(super) fn depart(draft: &mut Draft, player: PlayerId) -> Option<Seat> {
    let name = draft.next.known_as(player)?;
    let seat = unseat(draft, player)?;
    draft.table().namesakes.retain(|(other, _)| *other != player);
    if let Some(party) = &mut draft.table().party {
        party.departed.push((player, name));
        let oldest = party.departed.iter().position(|(one, _)| !party.barred.contains(one));
        if let Some(at) =
            oldest.filter(|_| party.departed.len() > MOST_DEPARTED + party.barred.len())
        {
            party.departed.remove(at);
        }
    }
    Some(seat)
}

/// The seats that someone may take, in the order in which they are given: the one that the player
/// left, then those that nobody has left, then the other open ones, then the smallest team.
pub(super) fn free_seats(table: &Table, player: PlayerId) -> impl Iterator<Item = Seat> + use<> {
    let size = |seat: Seat| table.holder(seat).people().len();
    let has_room =
        table.seats_where(Holder::is_team).iter().map(size).sum::<usize>() < MOST_IN_TEAMS;
    let mut teams = Vec::from_iter(table.seats_where(|it| has_room && it.is_open_team()).iter());
    teams.sort_by_key(|&seat| size(seat));
    let former =
        table.seats_where(|it| matches!(it, Holder::Vacated { player: who, .. } if *who == player));
    let unused = table.seats_where(|it| *it == Holder::Open);
    former.iter().chain(unused.iter()).chain(table.open().iter()).chain(teams)
}

fn free_seat(table: &Table, player: PlayerId, wanted: Option<Seat>) -> Result<Seat, Error> {
    if table.is_locked() {
        return Err(locked());
    }
    let mut free = free_seats(table, player);
    free.find(|&seat| wanted.is_none_or(|wanted| wanted == seat)).ok_or_else(|| {
        Code::MatchFull.because(match wanted {
            Some(seat) => TableCause::SeatTaken { seat: seat.index() },
            None => TableCause::MatchFull,
        })
    })
}

fn locked() -> Error {
    Code::MatchFull.because(TableCause::Locked)
}
