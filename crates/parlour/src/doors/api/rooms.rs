//! Finding what a room code stands for.

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::{self, App, Peer, Result};
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Segment;
use crate::doors::problem::Problem;

pub(super) fn routes() -> Vec<Route> {
    routes_of![find_room]
}

#[derive(Serialize, ToSchema)]
struct Room {
    kind: RoomKind,
    id: String,
    /// The page on which to join or watch.
    url: String,
}

/// Later versions may have more kinds.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum RoomKind {
    Match,
    Quiz,
    Tournament,
}

/// Find the room that a code opens
///
/// Wrong codes count against the same limits as at `/codes/{code}`.
#[utoipa::path(get, path = "/rooms/{code}", tag = "Matches", security((), ("token" = [])),
    params(("code" = String, Path, description = "Five letters, in any case")),
    responses((status = 200, description = "The room", body = Room),
        (status = 409, description = "`match_full`: the room is locked", body = Problem, content_type = "application/problem+json")))]
async fn find_room(
    State(app): State<App>,
    Reader(reader): Reader,
    from: Peer,
    Segment(code): Segment,
) -> Result<Json<Room>> {
    let (kind, id, url) = match app.room_by_code(from, reader.as_ref(), &code).await? {
        app::Room::Match(found) => {
            (RoomKind::Match, found.id.to_string(), app.site.match_url(found.id))
        }
        app::Room::Quiz(id) => (RoomKind::Quiz, id.to_string(), app.site.quiz_url(id)),
        app::Room::Tournament(id) => {
            (RoomKind::Tournament, id.to_string(), app.site.tournament_url(id))
        }
    };
    Ok(Json(Room { kind, id, url }))
}
