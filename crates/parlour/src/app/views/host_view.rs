//! What only a host sees.

use parlour_rules::{PublicJson, Seat, Seats};
use serde::Serialize;
use utoipa::ToSchema;

use super::match_view::MatchView;
use super::schemas::{AnyAction, AnyHostAction};
use super::seat_view::{Member, SeatView, members};
use crate::app::{App, Result};
use crate::model::{Match, Name, Party, Player, PlayerId, Stage, WrongSolve};
use crate::table::{self, Actor, Right};

/// For the host alone.
#[derive(Serialize, ToSchema)]
pub struct HostView {
    #[serde(flatten)]
    pub current: MatchView,
    #[schema(required)]
    pub answer: Option<String>,
    /// The game's host actions that are open now and need no arguments.
    #[schema(value_type = Vec<AnyHostAction>)]
    pub host_actions: Vec<PublicJson>,
    /// What each seat can do. The host plays one by naming its `seat`.
    #[schema(value_type = Vec<Vec<AnyAction>>)]
    pub seat_actions: Vec<Vec<PublicJson>>,
    /// The seats that the host can take out now, with `resign`, without ending the match.
    pub retirable: Seats,
    /// The first host, and then those whom the first may revoke.
    pub host_devices: Vec<Member>,
    /// Those who have left or are barred, latest first.
    pub departed: Vec<Departed>,
    /// Up to 100, latest first.
    pub wrong_solves: Vec<WrongSolveView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = WrongSolve)]
pub struct WrongSolveView {
    /// Null for the computer, and for a seat that someone played on another's behalf.
    #[schema(required)]
    pub player: Option<PlayerId>,
    /// Of the player, or else of the seat.
    pub name: String,
    pub seat: Seat,
    pub text: String,
    /// The right one.
    pub answer: String,
}

#[derive(Serialize, ToSchema)]
pub struct Departed {
    pub id: PlayerId,
    /// The name that they had. Null if it was not kept.
    #[schema(required)]
    pub name: Option<Name>,
    pub barred: bool,
}

impl App {
    pub fn host_view(&self, current: &Match, host: &Player) -> Result<HostView> {
        table::check(current, Actor::Player(host), Right::SeeAsHost, None)?;
        let (controls, to_act) = (current.position.host_controls(), current.to_act());
        let actions =
            |seat| if to_act.contains(seat) { current.position.actions(seat) } else { Vec::new() };
        let is_playing = current.stage == Stage::Playing;
        let seats = current.table.all_seats().iter();
        Ok(HostView {
            current: self.match_view(current, Some(host)),
            answer: controls.answer(),
            host_actions: if is_playing { controls.host_actions() } else { Vec::new() },
            seat_actions: seats.clone().map(actions).collect(),
            retirable: seats
                .filter(|&seat| is_playing && current.position.goes_on_without(seat))
                .collect(),
            host_devices: members(current, current.table.hosts()),
            departed: current.table.party.iter().flat_map(departed).collect(),
            wrong_solves: current
                .table
                .party
                .iter()
                .flat_map(|it| wrong_solves(current, it))
                .collect(),
        })
    }
}

fn wrong_solves(current: &Match, party: &Party) -> impl Iterator<Item = WrongSolveView> {
    party.wrong_solves.iter().rev().cloned().map(|WrongSolve { player, seat, text, answer }| {
        let own = player.and_then(|id| current.known_as(id).or(party.former_name(id).cloned()));
        let name = own.or_else(|| SeatView::of(current, seat).name);
        let name = name.map(|name| name.to_string()).unwrap_or_default();
        WrongSolveView { player, name, seat, text, answer }
    })
}

fn departed(party: &Party) -> impl Iterator<Item = Departed> {
    let nameless = party.barred.iter().filter(|&&id| party.former_name(id).is_none());
    party.departed.iter().rev().map(|(id, _)| id).chain(nameless).map(|&id| Departed {
        id,
        name: party.former_name(id).cloned(),
        barred: party.barred.contains(&id),
    })
}
