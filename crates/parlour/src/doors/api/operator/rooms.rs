//! What an operator can do about matches, quizzes and tournaments. Done twice, each changes nothing.

use axum::Json;
use axum::http::StatusCode;

use crate::app::operator::{LiveRoom, Operator};
use crate::app::{Page, Paging, Result};
use crate::doors::api::matches::MatchPath;
use crate::doors::api::quizzes::QuizPath;
use crate::doors::api::tournaments::TournamentPath;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Query;
use crate::model::{MatchId, QuizId, TournamentId};

pub(super) fn routes() -> Vec<Route> {
    routes_of![live_rooms, end_match, unlist_match, end_quiz, end_tournament]
}

/// List the matches, quizzes and tournaments that are not over
#[utoipa::path(get, path = "/operator/rooms", tag = "Operator", security(("token" = [])), params(Paging),
    responses((status = 200, description = "Newest first", body = Page<LiveRoom>)))]
async fn live_rooms(
    operator: Operator,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<LiveRoom>>> {
    Ok(Json(operator.in_turn(operator.requester(), operator.rooms(&paging)).await?))
}

/// Cancel a match
///
/// One that is part of a quiz or a tournament ends only with that.
#[utoipa::path(post, path = "/operator/matches/{id}/end", tag = "Operator", security(("token" = [])), params(MatchPath),
    responses((status = 204, description = "It is over")))]
async fn end_match(operator: Operator, id: MatchId) -> Result<StatusCode> {
    operator.end_match(id).await.map(|()| StatusCode::NO_CONTENT)
}

/// Take a match out of the lobby
#[utoipa::path(post, path = "/operator/matches/{id}/unlist", tag = "Operator", security(("token" = [])), params(MatchPath),
    responses((status = 204, description = "It is not listed")))]
async fn unlist_match(operator: Operator, id: MatchId) -> Result<StatusCode> {
    operator.unlist(id).await.map(|()| StatusCode::NO_CONTENT)
}

/// Close a quiz
#[utoipa::path(post, path = "/operator/quizzes/{id}/end", tag = "Operator", security(("token" = [])), params(QuizPath),
    responses((status = 204, description = "It is over")))]
async fn end_quiz(operator: Operator, id: QuizId) -> Result<StatusCode> {
    operator.end_quiz(id).await.map(|()| StatusCode::NO_CONTENT)
}

/// End a tournament
#[utoipa::path(post, path = "/operator/tournaments/{id}/end", tag = "Operator", security(("token" = [])), params(TournamentPath),
    responses((status = 204, description = "It is over")))]
async fn end_tournament(operator: Operator, id: TournamentId) -> Result<StatusCode> {
    operator.end_tournament(id).await.map(|()| StatusCode::NO_CONTENT)
}
