//! What a host does about the room: its seats, its people and its other hosts.

use parlour_rules::Seat;

use super::command::NewSeat;
use super::draft::Draft;
use super::names;
use super::seating::{arrive, depart, free_seats, require_seat, take_seat, unseat};
use crate::model::causes::TableCause;
use crate::model::{Change, Code, Error, Holder, Name, Player, PlayerId};

pub(super) fn set_locked(draft: &mut Draft, locked: bool) {
    if std::mem::replace(&mut draft.party().locked, locked) != locked {
        draft.note(if locked { Change::Locked } else { Change::Unlocked });
    }
}

pub(super) fn set_rotation(draft: &mut Draft, rotate: bool) {
    if std::mem::replace(&mut draft.party().rotate, rotate) != rotate {
        draft.note(Change::RotationSet { rotate });
    }
}

pub(super) fn rename(
    draft: &mut Draft,
    player: Option<PlayerId>,
    seat: Option<Seat>,
    new: &Name,
) -> Result<(), Error> {
    let seat = match player {
        Some(player) => draft.next.table.own_seat(player).ok_or_else(not_seated)?,
        None => seat.ok_or_else(|| Code::InvalidRequest.because(TableCause::NeedsPlayerOrSeat))?,
    };
    require_seat(&draft.next, seat)?;
    let creator = draft.next.table.creator;
    match (player.or(draft.holder(seat).player()), draft.holder(seat)) {
        (Some(player), _) => {
            let aliases = &mut draft.party().aliases;
            aliases.retain(|(other, _)| *other != player);
            aliases.push((player, new.clone()));
            names::tell_apart(draft, player);
        }
        (None, Holder::Team { name, .. } | Holder::Local { name, .. }) => *name = new.clone(),
        // Someone without a phone takes the seat.
        (None, holder) if holder.is_open() => *holder = Holder::local(new.clone(), creator),
        _ => return Err(Code::IllegalAction.because(TableCause::CannotRename)),
    }
    draft.note(Change::Renamed { seat });
    Ok(())
}

pub(super) fn move_to(draft: &mut Draft, player: PlayerId, seat: Seat) -> Result<(), Error> {
    require_seat(&draft.next, seat)?;
    if draft.next.table.own_seat(player).ok_or_else(not_seated)? == seat {
        return Ok(());
    }
    if !(draft.holder(seat).is_open() || draft.holder(seat).is_open_team()) {
        return Err(Code::MatchFull.because(TableCause::SeatTaken { seat: seat.index() }));
    }
    unseat(draft, player);
    take_seat(draft, player, seat);
    arrive(draft, player);
    draft.note(Change::Moved { seat });
    Ok(())
}

/// Puts someone out until they are readmitted, whether they are seated, invited, a host, or gone.
pub(super) fn bar(draft: &mut Draft, player: PlayerId) -> Result<(), Error> {
    if draft.next.table.is_barred(player) {
        return Ok(());
    }
    // Once the match is over its seats stay as they are, so only a host's controls can be taken.
    if !draft.next.stage.is_live() {
        return revoke_host(draft, player);
    }
    let name =
        draft.next.known_as(player).filter(|_| draft.next.table.participants().contains(&player));
    let name = name.or(draft.party().former_name(player).cloned()).ok_or_else(not_seated)?;
    // The first host keeps the party, and only gives up their seat.
    if draft.party().hosts.first() == Some(&player) {
        let seat = unseat(draft, player).ok_or_else(not_seated)?;
        draft.note(Change::Removed { seat });
        return Ok(());
    }
    let seat = put_out(draft, player);
    let party = draft.party();
    party.barred.push(player);
    if party.former_name(player).is_none() {
        party.departed.push((player, name));
    }
    draft.note(seat.map_or(Change::Barred, |seat| Change::Removed { seat }));
    Ok(())
}

/// Takes away the player's seat, invitation and controls, and says which seat they had. Their name
/// leaves the screen with them.
pub(super) fn put_out(draft: &mut Draft, player: PlayerId) -> Option<Seat> {
    let had = depart(draft, player);
    drop_host(draft, player);
    for (holder, number) in draft.table().seats.iter_mut().zip(1..) {
        match holder {
            Holder::Invited { player: who } if *who == player => *holder = Holder::Open,
            Holder::Vacated { player: who, name } if *who == player => {
                *name = Name::stored(format!("Seat {number}"))
            }
            _ => {}
        }
    }
    had
}

/// They may join again. It does not seat them.
pub(super) fn readmit(draft: &mut Draft, player: PlayerId) {
    if draft.next.table.is_barred(player) {
        draft.party().barred.retain(|&other| other != player);
        draft.note(Change::Readmitted);
    }
}

/// A link is worth no more than the host who made it.
pub(super) fn add_host(
    draft: &mut Draft,
    player: &Player,
    invited_by: PlayerId,
) -> Result<(), Error> {
    if !draft.next.table.is_host(invited_by) {
        return Err(Error::dead_link());
    }
    if !draft.next.table.is_host(player.id) {
        draft.party().hosts.push(player.id);
        draft.meet(player);
        draft.note(Change::HostAdded);
    }
    Ok(())
}

pub(super) fn revoke_host(draft: &mut Draft, player: PlayerId) -> Result<(), Error> {
    if draft.party().hosts.first() == Some(&player) {
        return Err(Code::IllegalAction.because(TableCause::FirstHost));
    }
    drop_host(draft, player);
    Ok(())
}

fn drop_host(draft: &mut Draft, player: PlayerId) {
    if draft.next.table.is_host(player) {
        draft.party().hosts.retain(|&host| host != player);
        draft.note(Change::HostRevoked);
    }
}

pub(super) fn add_seat(draft: &mut Draft, new: &NewSeat) -> Result<(), Error> {
    let count = draft.next.table.seats.len();
    let holder =
        new.holder(draft.next.table.creator, &draft.next.table.seats).ok_or_else(|| {
            Code::InvalidRequest.because(TableCause::InvalidSeatKind).in_field("action.kind")
        })?;
    resize_game(draft, count + 1)?;
    let table = draft.table();
    table.seats.push(holder);
    table.series.iter_mut().for_each(|series| series.wins.push(0));
    let seat = table.all_seats().iter().last().expect("the seat just added");
    draft.note(Change::SeatAdded { seat });
    Ok(())
}

/// Its people go to the other seats, as far as those have room.
pub(super) fn delete_seat(draft: &mut Draft, seat: Seat) -> Result<(), Error> {
    require_seat(&draft.next, seat)?;
    resize_game(draft, draft.next.table.seats.len() - 1)?;
    let holder = draft.next.table.holder(seat);
    let people = Vec::from_iter(holder.people().iter().copied().filter(|&one| holder.seats(one)));
    people.iter().for_each(|&player| _ = depart(draft, player));
    let table = draft.table();
    table.seats.remove(seat.index());
    table.series.iter_mut().for_each(|series| _ = series.wins.remove(seat.index()));
    for player in people {
        if let Some(free) = free_seats(&draft.next.table, player).next() {
            take_seat(draft, player, free);
            arrive(draft, player);
        }
    }
    draft.note(Change::SeatDeleted { seat });
    Ok(())
}

fn resize_game(draft: &mut Draft, seats: usize) -> Result<(), Error> {
    let rules = draft.next.rules;
    let events = draft.next.position.host_controls().reseating(seats);
    let Some(events) = events.filter(|_| rules.seats.contains(&seats)) else {
        let (title, (min, max)) = (rules.title, rules.seats.clone().into_inner());
        return Err(Code::IllegalAction.because(match min == max {
            true => TableCause::FixedSeats { title, needed: max },
            false => TableCause::SeatLimit { title, min, max },
        }));
    };
    draft.record(events);
    Ok(())
}

fn not_seated() -> Error {
    Code::IllegalAction.because(TableCause::NotSeated)
}
