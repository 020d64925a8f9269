//! A match as one viewer may see it.

use std::ops::Not;

use parlour_rules::{Outcome, PublicJson, Reason, Seats, Viewer};
use serde::Serialize;
use utoipa::ToSchema;

use super::schemas::{AnyAction, AnyNotice, AnyView};
use super::table_view::TableView;
use crate::app::App;
use crate::model::{Forfeit, Match, Moment, OfferKind, Player, RoomCode, Series, Stage, TimeLeft};
use crate::table::{self, Possibility, Possible};

#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct MatchView {
    #[serde(flatten)]
    #[schema(inline)]
    pub table: TableView,
    #[serde(flatten)]
    #[schema(inline)]
    pub public: PublicView,
    #[serde(flatten)]
    #[schema(inline)]
    pub own: OwnView,
    #[serde(flatten)]
    #[schema(inline)]
    pub game: GameView,
}

// The same for every viewer.
#[derive(Serialize, ToSchema)]
pub struct PublicView {
    /// The room code. Null once the match has ended, or some time after a hosted one has.
    #[schema(required)]
    pub code: Option<RoomCode>,
    /// Rises by one with every change.
    pub version: i64,
    pub status: Stage,
    /// The page to share.
    pub url: String,
    #[schema(value_type = Vec<u8>)]
    pub to_act: Seats,
    #[schema(required)]
    pub result: Option<MatchResult>,
    /// Present and true while any member of a seat in `to_act` may act, and the first wins.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub race: bool,
    /// Whether the result counts in the rankings. It turns false at the end unless every seat has acted.
    pub rated: bool,
    /// Present and true while it will be rated if accounts take its open seats.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub ratable: bool,
    #[schema(required)]
    pub clock: Option<ClockView>,
    /// When the seats to act run out of time.
    #[schema(required)]
    pub deadline: Option<Moment>,
    /// Present while `cancel` needs every seat's consent: the seats that have given it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<u8>>, nullable = false)]
    pub cancelling: Option<Seats>,
    /// Present in a rematch: the results so far, this match's included.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub series: Option<Series>,
    /// Whether it is shown in the lobby.
    pub listed: bool,
    pub updated_at: Moment,
}

#[derive(Serialize, ToSchema)]
pub struct OwnView {
    #[schema(value_type = Vec<u8>)]
    pub your_seats: Seats,
    /// What the caller can do now beside playing.
    #[schema(value_type = Vec<Possibility>)]
    pub can: Possible,
    /// Present and true while the caller has an invitation to answer.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub invited: bool,
    /// Present and true while the host has barred the caller.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub barred: bool,
    /// What the caller's first seat in `to_act` can do. Each can be sent back as it is.
    #[schema(value_type = Vec<AnyAction>)]
    pub legal_actions: PublicJson,
}

#[derive(Serialize, ToSchema)]
pub struct GameView {
    /// What the caller may know of the game.
    #[schema(value_type = AnyView)]
    pub view: PublicJson,
    /// What the latest step did.
    #[schema(value_type = Vec<AnyNotice>)]
    pub notices: Vec<PublicJson>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Clock)]
pub struct ClockView {
    pub seconds: u32,
    pub increment: u32,
    /// What each seat has as this is sent.
    #[schema(value_type = Vec<u64>)]
    pub remaining_ms: TimeLeft,
}

#[derive(Serialize, ToSchema)]
pub struct MatchResult {
    /// A place for each seat, from 1. Equal places are a tie.
    #[schema(value_type = Vec<u32>)]
    pub places: Vec<u8>,
    pub reason: Reason,
    /// Present if it was a resignation because a program failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub forfeit: Option<Forfeit>,
}

/// All that one viewer's part of a view depends on.
#[derive(Clone, Copy, Default)]
pub(super) struct Audience {
    seats: Seats,
    playable: Seats,
    can: Possible,
    invited: bool,
    barred: bool,
}

impl App {
    pub fn match_view(&self, current: &Match, reader: Option<&Player>) -> MatchView {
        let audience = Audience::of(current, reader);
        MatchView {
            table: TableView::of(current),
            public: self.public_view(current),
            own: audience.own_view(current),
            game: audience.game_view(current),
        }
    }

    pub(super) fn public_view(&self, current: &Match) -> PublicView {
        let (table, is_open) = (&current.table, current.stage == Stage::Open);
        let clock = table
            .clock
            .and_then(|control| Some((control, current.time_left(self.both_clocks().play)?)));
        PublicView {
            code: current.code.clone(),
            version: current.version,
            status: current.stage,
            url: self.site.match_url(current.id),
            to_act: current.to_act(),
            result: current.outcome().map(|Outcome { places, reason }| MatchResult {
                places,
                reason,
                forfeit: table.forfeit,
            }),
            race: current.turn().is_some_and(|turn| turn.is_race),
            rated: current.is_rated(),
            ratable: is_open && !current.is_rated() && current.can_be_rated(),
            clock: clock.map(|(control, remaining_ms)| ClockView {
                seconds: control.seconds,
                increment: control.increment,
                remaining_ms,
            }),
            deadline: current.deadline().map(|at| self.on_wall_clock(at)),
            cancelling: table::needs_consent(current)
                .then(|| table.offers.seats(OfferKind::Cancel)),
            series: table.series.as_ref().and_then(|_| current.series()),
            listed: current.is_in_lobby(),
            updated_at: current.step.at,
        }
    }
}

impl Audience {
    pub fn of(current: &Match, reader: Option<&Player>) -> Audience {
        reader.map_or_else(Audience::default, |&Player { id, .. }| Audience {
            seats: current.viewer(Some(id)).seats,
            playable: current.playable_by(id),
            can: Possible::to(current, id),
            invited: current.stage.is_live() && !current.table.kept_for(id).is_empty(),
            barred: current.table.is_barred(id),
        })
    }

    /// The same for all who are sent the same.
    pub fn key(self) -> [u8; 4] {
        let flags = u8::from(self.invited) | u8::from(self.barred) << 1;
        [self.seats.bits(), self.playable.bits(), self.can.bits(), flags]
    }

    pub fn own_view(self, current: &Match) -> OwnView {
        let Audience { seats, playable, can, invited, barred } = self;
        let legal_actions = current.position.list_of_actions(playable.first());
        OwnView { your_seats: seats, can, invited, barred, legal_actions }
    }

    pub fn game_view(self, current: &Match) -> GameView {
        let viewer = Viewer::at(self.seats);
        GameView { view: current.position.view(viewer), notices: current.step.notices(viewer) }
    }
}
