//! Taking a deleted or banned player out of a match, at the least cost to the others.

use super::draft::Draft;
use super::{play, room, seating};
use crate::model::{Change, Error, Holder, PlayerId, Stage};

pub(super) fn expel(draft: &mut Draft, player: PlayerId) -> Result<(), Error> {
    let current = &draft.next;
    let (table, everyone) = (&current.table, current.table.participants());
    if !current.stage.is_live() || !everyone.contains(&player) {
        return Ok(());
    }
    let mine = table.seats_where(|holder| holder.people().contains(&player));
    let still_in = mine.except(current.position.dropped_out());
    let team = mine.first().filter(|&seat| mine.len() == 1 && table.holder(seat).is_team());
    let has_mates = team.is_some_and(|seat| table.holder(seat).people().len() > 1);
    let is_creator = table.creator == player;

    match (current.stage, team, still_in.first()) {
        (_, _, Some(seat)) if table.tournament.is_some() => play::resign_seat(draft, seat)?,
        _ if table.party.is_some() && !is_creator => leave_party(draft, player),
        _ if table.party.is_some() || everyone.len() == 1 => seating::call_off(draft, Some(player)),
        (Stage::Open, Some(seat), _)
            if !is_creator && (has_mates || table.offered_after.is_none()) =>
        {
            leave_team(draft, player, seat)
        }
        (Stage::Open, ..) => seating::call_off(draft, Some(player)),
        (_, Some(seat), _) if has_mates => leave_team(draft, player, seat),
        // Those who are playing do not need a creator with no seat, or one who has resigned.
        (_, _, None) => {}
        (_, _, Some(seat)) if still_in.len() == 1 => play::resign_seat(draft, seat)?,
        _ => seating::call_off(draft, Some(player)),
    }
    Ok(())
}

fn leave_party(draft: &mut Draft, player: PlayerId) {
    let kept = draft.next.table.kept_for(player).first();
    if let Some(seat) = room::put_out(draft, player).or(kept) {
        draft.note(Change::Left { seat });
    }
    let party = draft.party();
    party.departed.retain(|(other, _)| *other != player);
    party.wrong_solves.retain(|wrong| wrong.player != Some(player));
    party.aliases.retain(|(other, _)| *other != player);
}

fn leave_team(draft: &mut Draft, player: PlayerId, seat: parlour_rules::Seat) {
    // A team that has yet to accept a rematch does not seat its members.
    if seating::depart(draft, player).is_none()
        && let Holder::Team { members, .. } = draft.holder(seat)
    {
        members.retain(|&member| member != player);
    }
    draft.note(Change::Left { seat });
}
