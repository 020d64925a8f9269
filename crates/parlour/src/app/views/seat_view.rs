//! A seat, and the people in it.

use std::ops::Not;

use parlour_engines::Level;
use parlour_rules::Seat;
use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{Holder, Match, Name, Player, PlayerId};

#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
pub struct SeatView {
    pub kind: SeatKind,
    /// Null until the seat is taken.
    #[schema(required)]
    pub name: Option<Name>,
    /// Who holds the seat, or for whom it is kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub player: Option<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u8>, nullable = false)]
    pub level: Option<Level>,
    /// Of a team, in the order in which they joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub members: Option<Vec<Member>>,
    /// The member whose turn it is, where a team's turns rotate.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub captain: Option<PlayerId>,
    /// Present and true while the seat is kept for someone who has yet to accept.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub invited: bool,
    /// Present and true if it is open because its player left during play. It keeps their `name`.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub vacated: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Member {
    pub id: PlayerId,
    pub name: Name,
    /// Present and true if a program plays for them.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub bot: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeatKind {
    Open,
    Player,
    Computer,
    Local,
    Team,
}

impl SeatView {
    pub fn of(current: &Match, seat: Seat) -> SeatView {
        let holder = current.table.holder(seat);
        let plain = |kind| SeatView {
            kind,
            name: holder.own_name(),
            player: None,
            level: None,
            members: None,
            captain: current.table.captain(seat),
            invited: holder.is_kept(),
            vacated: matches!(holder, Holder::Vacated { .. }),
        };
        let view = match *holder {
            Holder::Open | Holder::Vacated { .. } => plain(SeatKind::Open),
            Holder::Invited { player } | Holder::Player { player } => SeatView {
                name: holder.player().and_then(|player| current.known_as(player)),
                player: current.person(player).cloned(),
                ..plain(SeatKind::Player)
            },
            Holder::Team { .. } => SeatView {
                members: Some(members(current, holder.people())),
                ..plain(SeatKind::Team)
            },
            Holder::Computer { level } => {
                SeatView { level: Some(level), ..plain(SeatKind::Computer) }
            }
            Holder::Local { .. } => plain(SeatKind::Local),
        };
        SeatView { name: current.entrant_name(seat).cloned().or(view.name), ..view }
    }
}

pub(super) fn members(current: &Match, ids: &[PlayerId]) -> Vec<Member> {
    let member =
        |&id| Some(Member { id, name: current.known_as(id)?, bot: current.person(id)?.bot });
    ids.iter().filter_map(member).collect()
}
