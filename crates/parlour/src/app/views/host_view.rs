//! What only a host sees.

use parlour_rules::{PublicJson, Seats};
use serde::Serialize;
use utoipa::ToSchema;

use super::match_view::MatchView;
use super::schemas::{AnyAction, AnyHostAction};
use super::seat_view::{Member, members};
use crate::app::{App, Result};
use crate::model::{Match, Name, Party, Player, PlayerId, Stage};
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
        })
    }
}

fn departed(party: &Party) -> impl Iterator<Item = Departed> {
    let nameless = party.barred.iter().filter(|&&id| party.former_name(id).is_none());
    party.departed.iter().rev().map(|(id, _)| id).chain(nameless).map(|&id| Departed {
        id,
        name: party.former_name(id).cloned(),
        barred: party.barred.contains(&id),
    })
}
