//! The WebSockets: for a match, all of a player's, a quiz and a tournament.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use parlour_rules::Seat;
use serde::Deserialize;
use serde_json::Value;
use tokio_util::sync::DropGuard;
use utoipa::IntoParams;

use super::matches::MatchPath;
use super::quizzes::QuizPath;
use super::socket::{self, Feed, News, Upgrade};
use super::tournaments::TournamentPath;
use crate::app::matches::{ActionRequest, PlayerStream};
use crate::app::players::Pass;
use crate::app::quizzes::{QuizFeed, QuizNews};
use crate::app::tournaments::{TournamentFeed, TournamentNews};
use crate::app::{App, Caller, Code, Error, Peer, Result};
use crate::doors::credentials::Bearer;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::{Query, read_json};
use crate::live::Watch;
use crate::model::causes::{QuizCause, TournamentCause};
use crate::model::{Match, MatchId, QuizId, TournamentId};

pub(super) fn routes() -> Vec<Route> {
    routes_of![live, my_live, quiz_live, tournament_live]
}

/// Follow a match over a WebSocket
///
/// The server sends `{"type":"match","match":…}` on connecting and after every change. A client may
/// send the body of an `actions` request; a refusal comes back as `{"type":"problem","problem":…}`.
/// With `?spectator=true`, here and on any other read, a cookie is ignored.
#[utoipa::path(get, path = "/matches/{id}/live", tag = "Matches", security((), ("token" = [])),
    params(MatchPath), responses((status = 101, description = "The socket is open")))]
async fn live(
    State(app): State<App>,
    Bearer(pass): Bearer,
    from: Peer,
    id: MatchId,
    upgrade: Upgrade,
) -> Result<Response> {
    let reader = pass.as_ref().map(|pass| &pass.player);
    let (current, watch) = app.matches().watch_for(id, reader).await?;
    let _presence = app.presence(id, reader.filter(|_| upgrade.is_ok())).await;
    socket::serve(app, from, upgrade, pass, OneMatch { current, is_sent: false, watch, _presence })
}

/// Follow all of the caller's matches over a WebSocket
///
/// The server sends `{"type":"match","match":…}` for each of the caller's live matches, and after
/// each change or invitation. A client may send the body of an `actions` request with the id of its
/// `match`, and any `id`, which a refusal repeats: `{"type":"problem","problem":…,"id":…}`.
#[utoipa::path(get, path = "/me/live", tag = "Matches", security(("token" = [])),
    responses((status = 101, description = "The socket is open")))]
async fn my_live(
    State(app): State<App>,
    pass: Pass,
    from: Peer,
    upgrade: Upgrade,
) -> Result<Response> {
    let stream = app.matches().stream(pass.player.id)?;
    socket::serve(app, from, upgrade, Some(pass), stream)
}

/// Follow a quiz over a WebSocket
///
/// The server sends `{"type":"quiz","quiz":…}` on connecting and after changes: to the host as at
/// `/quizzes/{id}/host`, and to others with joins and marks at most every two seconds. A participant
/// is also sent `{"type":"match","match":…}` for their own attempt. Moves go to that match's routes.
#[utoipa::path(get, path = "/quizzes/{id}/live", tag = "Quizzes", security((), ("token" = [])),
    params(QuizPath), responses((status = 101, description = "The socket is open")))]
async fn quiz_live(
    State(app): State<App>,
    Bearer(pass): Bearer,
    from: Peer,
    id: QuizId,
    upgrade: Upgrade,
) -> Result<Response> {
    let feed = app.quizzes().follow(id, pass.as_ref().map(|pass| pass.player.id)).await?;
    socket::serve(app, from, upgrade, pass, feed)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wall {
    /// Also sends `{"type":"match","match":…}` for each pairing's latest match, and after its moves.
    boards: Option<bool>,
}

/// Follow a tournament over a WebSocket
///
/// The server sends `{"type":"tournament","tournament":…}` on connecting and after changes. In a large
/// field, other people's results are gathered for up to two seconds. Moves go to a match's routes.
#[utoipa::path(get, path = "/tournaments/{id}/live", tag = "Tournaments", security((), ("token" = [])),
    params(TournamentPath, Wall), responses((status = 101, description = "The socket is open")))]
async fn tournament_live(
    State(app): State<App>,
    Bearer(pass): Bearer,
    from: Peer,
    id: TournamentId,
    Query(wall): Query<Wall>,
    upgrade: Upgrade,
) -> Result<Response> {
    let reader = pass.as_ref().map(|pass| pass.player.id);
    let feed = app.tournaments().follow(id, reader, wall.boards == Some(true)).await?;
    socket::serve(app, from, upgrade, pass, feed)
}

struct OneMatch {
    current: Arc<Match>,
    is_sent: bool,
    watch: Watch,
    _presence: Option<DropGuard>,
}

impl Feed for OneMatch {
    fn is_private(&self) -> bool {
        !self.current.is_open_to(None)
    }

    async fn next(&mut self) -> Result<News> {
        if std::mem::replace(&mut self.is_sent, true) {
            self.current = self.watch.after(self.current.version).await;
        }
        Ok(News::Match(self.current.clone()))
    }

    async fn act(&mut self, app: &App, caller: &Caller, body: &[u8]) -> Result<()> {
        self.current = app.matches().act(self.current.clone(), caller, read_json(body)?).await?;
        self.is_sent = false;
        Ok(())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AddressedAction {
    #[serde(rename = "match")]
    at: String,
    action: Value,
    version: Option<i64>,
    seat: Option<Seat>,
    #[serde(rename = "id")]
    _id: Option<Value>,
}

impl Feed for PlayerStream {
    fn is_private(&self) -> bool {
        true
    }

    async fn next(&mut self) -> Result<News> {
        PlayerStream::next(self).await.map(News::Match)
    }

    async fn act(&mut self, app: &App, caller: &Caller, body: &[u8]) -> Result<()> {
        let AddressedAction { at, action, version, seat, .. } = read_json(body)?;
        let id = at.parse().map_err(|_| Error::no_such_match())?;
        let seen = app.matches().recall_for(id, async { Ok(Some(caller.player.clone())) }).await?;
        app.matches().act(seen, caller, ActionRequest { action, version, seat }).await.map(drop)
    }

    fn id_in(body: &[u8]) -> Option<Value> {
        read_json::<Value>(body).ok()?.get_mut("id").map(Value::take)
    }
}

impl Feed for QuizFeed {
    fn is_private(&self) -> bool {
        true
    }

    async fn next(&mut self) -> Result<News> {
        Ok(match QuizFeed::next(self).await? {
            QuizNews::Quiz(quiz) => News::Quiz(quiz),
            QuizNews::Match(attempt) => News::Match(attempt),
        })
    }

    async fn act(&mut self, _: &App, _: &Caller, _: &[u8]) -> Result<()> {
        Err(Code::InvalidRequest.because(QuizCause::SocketOnlySends))
    }
}

impl Feed for TournamentFeed {
    fn is_private(&self) -> bool {
        true
    }

    async fn next(&mut self) -> Result<News> {
        Ok(match TournamentFeed::next(self).await? {
            TournamentNews::Tournament(current) => News::Tournament(current),
            TournamentNews::Match(current) => News::Match(current),
        })
    }

    async fn act(&mut self, _: &App, _: &Caller, _: &[u8]) -> Result<()> {
        Err(Code::InvalidRequest.because(TournamentCause::SocketOnlySends))
    }
}
