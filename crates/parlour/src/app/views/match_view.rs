//! A match as one viewer may see it.

use std::ops::Not;

use jiff::civil::Date;
use parlour_rules::{Outcome, PublicJson, Reason, Seats, Viewer};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::schemas::{AnyAction, AnyNotice, AnyView};
use super::seat_view::SeatView;
use crate::app::App;
use crate::model::{Forfeit, QuizId, TimeLeft, TournamentId};
use crate::model::{Match, MatchId, Moment, OfferKind, Player, PlayerId, RoomCode, Series, Stage};
use crate::table::{self, Possibility, Possible};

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
    pub turn_seconds: Option<u32>,
    #[schema(required)]
    pub clock: Option<ClockView>,
    /// When the seats to act run out of time.
    #[schema(required)]
    pub deadline: Option<Moment>,
    /// Present while `cancel` needs every seat's consent: the seats that have given it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<u8>>, nullable = false)]
    pub cancelling: Option<Seats>,
    /// Those that are waiting for an answer.
    pub offers: Vec<OfferView>,
    /// Present if moves were on the board when play began.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<AnyAction>, required = false)]
    pub opening: Vec<Value>,
    /// Present in a rematch: the results so far, this match's included.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub series: Option<Series>,
    /// Present and true if its pack or its own list has run out, so that puzzles come again.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub puzzles_repeat: bool,
    /// Whether it is shown in the lobby.
    pub listed: bool,
    pub hosted: bool,
    /// Present in a hosted match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub party: Option<PartyView>,
    pub creator: PlayerId,
    /// The match that follows this one, once a player has asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub rematch: Option<MatchId>,
    /// Present if it is part of a quiz or a daily puzzle, and so private.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub quiz: Option<QuizId>,
    /// Present and true if it is only a practice for that quiz.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub practice: bool,
    /// Present if it is that day's daily puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date, nullable = false)]
    pub daily: Option<Date>,
    /// Present if it is part of a tournament.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament: Option<TournamentSlot>,
    pub created_at: Moment,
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
#[schema(as = Offer)]
pub struct OfferView {
    pub kind: OfferKind,
    /// Those that have made or accepted it.
    #[schema(value_type = Vec<u8>)]
    pub seats: Seats,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Party)]
pub struct PartyView {
    pub hosts: Vec<PlayerId>,
    pub locked: bool,
    /// While it is, no timer runs and no computer plays. People still can, unless it is `held`.
    pub paused: bool,
    /// Until play resumes, only a host may act.
    pub held: bool,
    /// Whether a team's turn goes round its members.
    pub rotate: bool,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentSlot {
    pub id: TournamentId,
    pub round: usize,
    pub board: usize,
    /// While it is, nobody can act and no clock runs.
    pub paused: bool,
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
        MatchView {
            public: self.public_view(current),
            own: Audience::of(current, reader).view(current),
        }
    }

    pub(in crate::app) fn public_view(&self, current: &Match) -> PublicView {
        let (table, is_open) = (&current.table, current.stage == Stage::Open);
        let clock = table
            .clock
            .and_then(|control| Some((control, current.time_left(self.both_clocks().play)?)));
        PublicView {
            id: current.id,
            code: current.code.clone(),
            game: current.rules.id,
            version: current.version,
            status: current.stage,
            url: self.site.match_url(current.id),
            seats: table.all_seats().iter().map(|seat| SeatView::of(current, seat)).collect(),
            to_act: current.to_act(),
            result: current.outcome().map(|Outcome { places, reason }| MatchResult {
                places,
                reason,
                forfeit: table.forfeit,
            }),
            race: current.turn().is_some_and(|turn| turn.is_race),
            rated: current.is_rated(),
            ratable: is_open && !current.is_rated() && current.can_be_rated(),
            turn_seconds: table.turn_seconds,
            clock: clock.map(|(control, remaining_ms)| ClockView {
                seconds: control.seconds,
                increment: control.increment,
                remaining_ms,
            }),
            deadline: current.deadline().map(|at| self.on_wall_clock(at)),
            cancelling: table::needs_consent(current)
                .then(|| table.offers.seats(OfferKind::Cancel)),
            offers: table
                .offers
                .standing()
                .map(|(kind, seats)| OfferView { kind, seats })
                .collect(),
            opening: table.opening.clone(),
            series: table.series.as_ref().and_then(|_| current.series()),
            puzzles_repeat: table.supply.repeats,
            listed: current.is_in_lobby(),
            hosted: table.party.is_some(),
            party: table.party.as_ref().map(|party| PartyView {
                hosts: party.hosts.clone(),
                locked: party.locked,
                paused: party.paused_at.is_some(),
                held: party.held,
                rotate: party.rotate,
            }),
            creator: table.creator,
            rematch: table.rematch,
            quiz: table.quiz.as_ref().map(|quiz| quiz.id),
            practice: table.quiz.as_ref().is_some_and(|quiz| quiz.is_practice),
            daily: table.quiz.as_ref().and_then(|quiz| Some(quiz.daily.as_ref()?.0)),
            tournament: table.tournament.as_ref().map(|part| TournamentSlot {
                id: part.id,
                round: part.slot.round + 1,
                board: part.slot.board + 1,
                paused: part.paused_at.is_some(),
            }),
            created_at: current.created_at,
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

    pub fn view(self, current: &Match) -> OwnView {
        let (Audience { seats, playable, can, invited, barred }, position) =
            (self, &current.position);
        OwnView {
            your_seats: seats,
            can,
            invited,
            barred,
            legal_actions: position.list_of_actions(playable.first()),
            view: position.view(Viewer::at(seats)),
            notices: current.step.notices(Viewer::at(seats)),
        }
    }
}
