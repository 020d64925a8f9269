//! What an actor is to a match. One may be several things, as a host who also has a seat is.

use std::ops::BitOr;

use parlour_rules::Seats;

use super::command::Actor;
use crate::model::{Match, PlayerId, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Roles(u16);

pub(super) const NOBODY: Roles = Roles(0);
/// Any player whom the host has not barred.
pub(super) const ANYONE: Roles = Roles(1);
/// Has a seat in a match with no host, and speaks for it.
pub(super) const PLAYER: Roles = Roles(1 << 1);
/// Joined a team during play, and has a team-mate who was there before.
pub(super) const LATECOMER: Roles = Roles(1 << 2);
/// Resigned from a match that went on.
pub(super) const RETIRED: Roles = Roles(1 << 3);
/// A seat is kept for them in a match with no host.
pub(super) const INVITEE: Roles = Roles(1 << 4);
/// Made a match with no host.
pub(super) const CREATOR: Roles = Roles(1 << 5);
/// Made a match that only computers play.
pub(super) const OWNER: Roles = Roles(1 << 6);
pub(super) const HOST: Roles = Roles(1 << 7);
pub(super) const FIRST_HOST: Roles = Roles(1 << 8);
/// Has a seat in a hosted match.
pub(super) const PARTICIPANT: Roles = Roles(1 << 9);
/// A seat is kept for them in a hosted match.
pub(super) const EXPECTED: Roles = Roles(1 << 10);
pub(super) const COMPUTER: Roles = Roles(1 << 11);
pub(super) const SERVER: Roles = Roles(1 << 12);
/// Plays a match that is part of a quiz, in which nobody has any other role.
pub(super) const SOLVER: Roles = Roles(1 << 13);
/// Plays a match of a tournament, in which no other person has any role.
pub(super) const ENTRANT: Roles = Roles(1 << 14);
/// Has no say in a match of a quiz or a tournament, which ends only with the whole.
pub(super) const OPERATOR: Roles = Roles(1 << 15);

impl Roles {
    pub fn of(current: &Match, actor: Actor) -> Roles {
        match actor {
            Actor::Player(player) => Roles::of_player(current, player.id),
            Actor::Computer(seat) => COMPUTER.when(current.table.computers().contains(seat)),
            Actor::Operator => {
                OPERATOR.when(current.table.quiz.is_none() && current.table.tournament.is_none())
            }
            Actor::Server => SERVER,
        }
    }

    pub fn of_player(current: &Match, player: PlayerId) -> Roles {
        let table = &current.table;
        let (seats, kept) = (table.seats_of(player), table.kept_for(player));
        if table.quiz.is_some() {
            return SOLVER.when(!seats.is_empty());
        }
        if table.tournament.is_some() {
            return ENTRANT.when(!seats.is_empty());
        }
        if table.party.is_some() {
            return ANYONE.when(!table.is_barred(player))
                | HOST.when(table.is_host(player))
                | FIRST_HOST.when(table.hosts().first() == Some(&player))
                | PARTICIPANT.when(!seats.is_empty())
                | EXPECTED.when(!kept.is_empty());
        }
        let at_table = if seats.is_empty() {
            NOBODY
        } else if seats.except(current.position.dropped_out()).is_empty() {
            RETIRED
        } else if voice(current, player).is_empty() {
            LATECOMER
        } else {
            PLAYER
        };
        let is_creator = table.creator == player;
        ANYONE
            | at_table
            | INVITEE.when(!kept.is_empty())
            | CREATOR.when(is_creator)
            | OWNER.when(is_creator && table.computers() == table.all_seats())
    }

    pub fn any_of(self, others: Roles) -> bool {
        self.0 & others.0 != 0
    }

    fn when(self, holds: bool) -> Roles {
        if holds { self } else { NOBODY }
    }
}

impl BitOr for Roles {
    type Output = Roles;

    fn bitor(self, others: Roles) -> Roles {
        Roles(self.0 | others.0)
    }
}

/// The seats still in the game for which the player may consent. A host speaks for all of them.
pub(super) fn voice(current: &Match, player: PlayerId) -> Seats {
    let table = &current.table;
    let seats = if table.is_host(player) { table.all_seats() } else { spoken_for(table, player) };
    seats.except(current.position.dropped_out())
}

/// A latecomer speaks for a team only once everyone who came before them has left it.
pub(super) fn spoken_for(table: &Table, player: PlayerId) -> Seats {
    let is_late = table.arrival(player).is_some();
    table.seats_where(|holder| {
        holder.is_played_by(player) && (!is_late || holder.people()[0] == player)
    })
}
