//! What people are called at a table.

use super::draft::Draft;
use crate::model::{Change, Holder, Player, PlayerId};

/// Shows a seated player's new name. The game does not move, so no request goes stale.
pub(super) fn refresh(draft: &mut Draft, player: &Player) {
    let seat = draft.next.table.own_seat(player.id).filter(|_| draft.next.stage.is_live());
    if let Some(seat) = seat {
        draft.meet(player);
        tell_apart(draft, player.id);
        draft.note(Change::Renamed { seat });
    }
}

pub(super) fn drop_entrant_name(draft: &mut Draft, player: PlayerId) {
    let Some(seat) = draft.next.table.own_seat(player) else { return };
    let part = draft.table().tournament.as_mut();
    if part.and_then(|part| part.names.get_mut(seat.index())?.take()).is_some() {
        draft.note(Change::Renamed { seat });
    }
}

/// In a party or among teams, numbers a player whose name another has, or had when they left.
/// Whoever had it first keeps it, so nobody can take over a name by copying it.
pub(super) fn tell_apart(draft: &mut Draft, player: PlayerId) {
    let (current, table) = (&draft.next, &draft.next.table);
    let is_a_crowd = table.party.is_some() || table.seats.iter().any(Holder::is_team);
    let Some(name) = current.plain_name(player).filter(|_| is_a_crowd) else { return };
    let seated = table.participants().into_iter().filter(|&one| table.own_seat(one).is_some());
    let present = seated.filter(|&one| one != player).filter_map(|one| current.known_as(one));
    let departed = table.party.iter().flat_map(|party| &party.departed);
    let taken: Vec<String> =
        present.map(|name| name.key()).chain(departed.map(|(_, name)| name.key())).collect();
    let number = (1..).find(|&number| !taken.contains(&name.numbered(number).key()));

    let namesakes = &mut draft.table().namesakes;
    namesakes.retain(|(other, _)| *other != player);
    namesakes.extend(number.filter(|&number| number > 1).map(|number| (player, number)));
}
