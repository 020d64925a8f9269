//! The part of a match's view that a move leaves as it was.

use std::ops::Not;

use jiff::civil::Date;
use parlour_rules::Seats;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::schemas::AnyAction;
use super::seat_view::SeatView;
use crate::model::{Match, MatchId, Moment, OfferKind, PlayerId, QuizId, TournamentId};

// Its text is kept for as long as the match's table and people are the same, so it may depend on
// nothing else that changes.
#[derive(Serialize, ToSchema)]
pub struct TableView {
    pub id: MatchId,
    pub game: &'static str,
    /// In playing order.
    pub seats: Vec<SeatView>,
    #[schema(required)]
    pub turn_seconds: Option<u32>,
    /// Those that are waiting for an answer.
    pub offers: Vec<OfferView>,
    /// Present if moves were on the board when play began.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<AnyAction>, required = false)]
    pub opening: Vec<Value>,
    /// Present and true if its pack or its own list has run out, so that puzzles come again.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub puzzles_repeat: bool,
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

impl TableView {
    pub fn of(current: &Match) -> TableView {
        let table = &current.table;
        TableView {
            id: current.id,
            game: current.rules.id,
            seats: table.all_seats().iter().map(|seat| SeatView::of(current, seat)).collect(),
            turn_seconds: table.turn_seconds,
            offers: table
                .offers
                .standing()
                .map(|(kind, seats)| OfferView { kind, seats })
                .collect(),
            opening: table.opening.clone(),
            puzzles_repeat: table.supply.repeats,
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
        }
    }
}
