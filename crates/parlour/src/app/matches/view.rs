//! A match as one viewer may see it.

use parlour_engines::Level;
use parlour_rules::{Outcome, PublicJson, Reason, Seats};
use serde::Serialize;
use utoipa::ToSchema;

use super::Matches;
use crate::model::{Holder, Match, MatchId, Moment, Name, Player, PlayerId, RoomCode, Stage};

#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct MatchView {
    #[serde(flatten)]
    #[schema(inline)]
    pub public: PublicView,
    #[serde(flatten)]
    #[schema(inline)]
    pub own: OwnView,
}

// The same for every viewer.
#[derive(Serialize, ToSchema)]
pub struct PublicView {
    pub id: MatchId,
    /// The room code. Null once the match has ended, or some time after a hosted one has.
    #[schema(required)]
    pub code: Option<RoomCode>,
    pub game: &'static str,
    /// Rises by one with every change.
    pub version: i64,
    pub status: Stage,
    /// The page to share.
    pub url: String,
    /// In playing order.
    pub seats: Vec<SeatView>,
    #[schema(value_type = Vec<u8>)]
    pub to_act: Seats,
    #[schema(required)]
    pub result: Option<MatchResult>,
    /// Whether the result counts in the rankings. It is settled when the match starts.
    pub rated: bool,
    #[schema(required)]
    pub turn_seconds: Option<u32>,
    /// When the seats to act run out of time.
    #[schema(required)]
    pub deadline: Option<Moment>,
    /// Present while `cancel` needs every seat's consent: the seats that have given it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<u8>>)]
    pub cancelling: Option<Seats>,
    /// Whether it is shown in the lobby.
    pub listed: bool,
    pub hosted: bool,
    /// Present in a hosted match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<PartyView>,
    pub creator: PlayerId,
    /// The match that follows this one, once a player has asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch: Option<MatchId>,
    pub created_at: Moment,
    pub updated_at: Moment,
}

#[derive(Serialize, ToSchema)]
pub struct OwnView {
    #[schema(value_type = Vec<u8>)]
    pub your_seats: Seats,
    /// What the caller's first seat in `to_act` can do. Each can be sent back as it is.
    #[schema(value_type = Vec<Object>)]
    pub legal_actions: PublicJson,
    /// What the caller may know of the game.
    #[schema(value_type = Object)]
    pub view: PublicJson,
    /// What the latest step did.
    #[schema(value_type = Vec<Object>)]
    pub notices: Vec<PublicJson>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
pub struct SeatView {
    pub kind: SeatKind,
    /// Null until the seat is taken.
    #[schema(required)]
    pub name: Option<Name>,
    /// Who holds the seat, or for whom it is kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u8>)]
    pub level: Option<Level>,
    /// Of a team, in the order in which they joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub members: Option<Vec<Member>>,
    /// The member whose turn it is, where a team's turns rotate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captain: Option<PlayerId>,
}

#[derive(Serialize, ToSchema)]
pub struct Member {
    pub id: PlayerId,
    pub name: Name,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Party)]
pub struct PartyView {
    pub hosts: Vec<PlayerId>,
    pub locked: bool,
    /// While it is, no timer runs and no computer plays. People still can.
    pub paused: bool,
    /// Whether a team's turn goes round its members.
    pub rotate: bool,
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

#[derive(Serialize, ToSchema)]
pub struct MatchResult {
    /// A place for each seat, from 1. Equal places are a tie.
    #[schema(value_type = Vec<u32>)]
    pub places: Vec<u8>,
    /// `line`, `draw`, `score`, `resignation`, `timeout` or `abandoned`.
    #[schema(value_type = String)]
    pub reason: Reason,
}

impl Matches<'_> {
    pub fn view(&self, current: &Match, reader: Option<&Player>) -> MatchView {
        MatchView { public: self.public_view(current), own: own_view(current, reader) }
    }

    pub(in crate::app) fn public_view(&self, current: &Match) -> PublicView {
        PublicView {
            id: current.id,
            code: current.code.clone(),
            game: current.rules.id,
            version: current.version,
            status: current.stage,
            url: self.app.site.match_url(current.id),
            seats: current
                .table
                .holders()
                .map(|(seat, holder)| SeatView {
                    captain: current.table.captain(seat),
                    ..seat_view(current, holder)
                })
                .collect(),
            to_act: current.to_act(),
            result: current
                .outcome()
                .map(|Outcome { places, reason }| MatchResult { places, reason }),
            rated: current.is_rated(),
            turn_seconds: current.table.turn_seconds,
            deadline: current.deadline().map(|at| at + self.app.downtime()),
            cancelling: super::cancel::needs_consent(current).then_some(current.table.cancelling),
            listed: current.is_in_lobby(),
            hosted: current.table.party.is_some(),
            party: current.table.party.as_ref().map(|party| PartyView {
                hosts: party.hosts.clone(),
                locked: party.locked,
                paused: party.paused_at.is_some(),
                rotate: party.rotate,
            }),
            creator: current.table.creator,
            rematch: current.table.rematch,
            created_at: current.created_at,
            updated_at: current.step.at,
        }
    }
}

pub(super) fn own_view(current: &Match, reader: Option<&Player>) -> OwnView {
    let viewer = current.viewer(reader.map(|player| player.id));
    let my_seat = reader.and_then(|reader| current.playable_by(reader.id).first());
    OwnView {
        your_seats: viewer.seats,
        legal_actions: current.position.list_of_actions(my_seat),
        view: current.position.view(viewer),
        notices: current.step.notices(viewer),
    }
}

fn seat_view(current: &Match, holder: &Holder) -> SeatView {
    let seat = |kind, name| SeatView {
        kind,
        name,
        player: None,
        level: None,
        members: None,
        captain: None,
    };
    match holder {
        Holder::Open => seat(SeatKind::Open, None),
        Holder::Invited { player } => {
            SeatView { player: current.person(*player).cloned(), ..seat(SeatKind::Player, None) }
        }
        Holder::Player { player } => SeatView {
            player: current.person(*player).cloned(),
            ..seat(SeatKind::Player, current.known_as(*player))
        },
        Holder::Team { members, .. } => {
            let members =
                members.iter().filter_map(|&id| Some(Member { id, name: current.known_as(id)? }));
            SeatView { members: Some(members.collect()), ..seat(SeatKind::Team, holder.own_name()) }
        }
        Holder::Computer { level } => {
            SeatView { level: Some(*level), ..seat(SeatKind::Computer, holder.own_name()) }
        }
        Holder::Local { .. } => seat(SeatKind::Local, holder.own_name()),
    }
}
