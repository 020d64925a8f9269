//! Making, joining and running a quiz, and the daily puzzle.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;

use super::matches::{Empty, long_poll, view_for};
use crate::app::quizzes::{Daily, DailyChoice, HostQuizView, NewQuiz, QuizHostRequest, QuizView};
use crate::app::views::MatchView;
use crate::app::{App, Caller, Page, Peer, Requester, Result, Work};
use crate::doors::body::{Body, Upload};
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Query;
use crate::doors::long_answers::JsonText;
use crate::model::{Player, Quiz, QuizId};
use crate::quiz::{self, JoinRequest};

/// Room for the most puzzles and names, each as long as it can be in any script.
const LARGEST_QUIZ: usize = 2 << 20;

pub(super) fn routes() -> Vec<Route> {
    routes_of![
        create_quiz,
        list_quizzes,
        get_quiz,
        get_quiz_as_host,
        delete_quiz,
        join_quiz,
        practise,
        run_quiz,
        get_daily,
        join_daily
    ]
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
pub(super) struct QuizPath {
    /// The quiz's `id`.
    id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WaitForQuiz {
    /// Waits up to 25 seconds for a version later than this, then answers with the quiz as it is.
    after: Option<i64>,
}

async fn awaited(
    app: &App,
    id: QuizId,
    reader: Option<&Player>,
    from: Peer,
    wait: Result<Query<WaitForQuiz>>,
) -> Result<Arc<Quiz>> {
    let reader = reader.map(|reader| reader.id);
    let mut feed = app.quizzes().follow(id, reader).await?;
    let Some(after) = wait?.0.after.filter(|&after| after >= feed.latest().version) else {
        return Ok(feed.latest());
    };
    let _slot = app.admit_socket(from, reader)?;
    match long_poll(app, feed.after_version(after)).await {
        Some(later) => later,
        None => app.quizzes().get(id).await,
    }
}

/// Create a quiz
///
/// The caller is its host. At the host's pace it waits for `start`; at their own it is open at once.
#[utoipa::path(post, path = "/quizzes", tag = "Quizzes", security(("token" = [])),
    request_body = NewQuiz, responses((status = 201, description = "The quiz", body = QuizView)))]
async fn create_quiz(
    State(app): State<App>,
    caller: Caller,
    request: Request,
) -> Result<(StatusCode, Json<QuizView>)> {
    let upload =
        Upload::receive(&app, caller.requester(), request, LARGEST_QUIZ, Work::of_body).await?;
    let (request, permit) = upload.json().await?;
    let created = app.quizzes().create(permit, &caller, request).await?;
    Ok((StatusCode::CREATED, Json(app.quizzes().view(&created, Some(&caller.player)))))
}

/// List the quizzes that the caller hosts
#[utoipa::path(get, path = "/quizzes", tag = "Quizzes", security(("token" = [])),
    responses((status = 200, description = "The quizzes, newest first", body = Page<QuizView>)))]
async fn list_quizzes(State(app): State<App>, Caller { player, .. }: Caller) -> Result<JsonText> {
    let (quizzes, host) = (app.quizzes(), player.clone());
    let view = move |app: &App, quiz| app.quizzes().view(&quiz, Some(&host));
    app.listing(Requester::of(player.id), quizzes.hosted_by(&player), view).await.map(JsonText)
}

/// Get a quiz, or wait for it to change
///
/// Anyone with the id may. It holds no answer, and nobody else's marks.
#[utoipa::path(get, path = "/quizzes/{id}", tag = "Quizzes", security((), ("token" = [])),
    params(QuizPath, WaitForQuiz), responses((status = 200, description = "The quiz", body = QuizView)))]
async fn get_quiz(
    State(app): State<App>,
    Reader(reader): Reader,
    id: QuizId,
    from: Peer,
    wait: Result<Query<WaitForQuiz>>,
) -> Result<Json<QuizView>> {
    let current = awaited(&app, id, reader.as_ref(), from, wait).await?;
    Ok(Json(app.quizzes().view(&current, reader.as_ref())))
}

/// Get a quiz as its host
///
/// It is fit for a big screen's code to draw from: an answer is in it only once that is over for all.
#[utoipa::path(get, path = "/quizzes/{id}/host", tag = "Quizzes", security(("token" = [])),
    params(QuizPath, WaitForQuiz), responses((status = 200, description = "The quiz, with its people", body = HostQuizView)))]
async fn get_quiz_as_host(
    State(app): State<App>,
    Caller { player, .. }: Caller,
    id: QuizId,
    from: Peer,
    wait: Result<Query<WaitForQuiz>>,
) -> Result<Json<HostQuizView>> {
    quiz::require_host(&*app.quizzes().get(id).await?, player.id)?;
    let current = awaited(&app, id, Some(&player), from, wait).await?;
    Ok(Json(app.quizzes().host_view(&current, &player)?))
}

/// Delete a quiz, with its names, matches and marks
#[utoipa::path(delete, path = "/quizzes/{id}", tag = "Quizzes", security(("token" = [])),
    params(QuizPath), responses((status = 204, description = "It is gone")))]
async fn delete_quiz(State(app): State<App>, caller: Caller, id: QuizId) -> Result<StatusCode> {
    app.quizzes().delete(id, &caller.player).await.map(|()| StatusCode::NO_CONTENT)
}

/// Join a quiz
///
/// Joining again gives the same match, unless the host has allowed a new attempt.
#[utoipa::path(post, path = "/quizzes/{id}/join", tag = "Quizzes", security(("token" = [])),
    params(QuizPath), request_body = JoinRequest,
    responses((status = 200, description = "The caller's match", body = MatchView)))]
async fn join_quiz(
    State(app): State<App>,
    caller: Caller,
    id: QuizId,
    from: Peer,
    request: Result<Body<JoinRequest>>,
) -> Result<Json<MatchView>> {
    let quiz = app.quizzes().get(id).await?;
    let attempt = app.quizzes().join(quiz, &caller.player, from, request?.0).await?;
    Ok(view_for(&app, &attempt, &caller))
}

/// Practise the puzzles that the caller missed
///
/// Once their attempt is over. It changes no mark.
#[utoipa::path(post, path = "/quizzes/{id}/practice", tag = "Quizzes", security(("token" = [])),
    params(QuizPath), request_body = Empty,
    responses((status = 200, description = "The practice under way, or a new one", body = MatchView)))]
async fn practise(
    State(app): State<App>,
    caller: Caller,
    id: QuizId,
    _: Body<Empty>,
) -> Result<Json<MatchView>> {
    Ok(view_for(&app, &*app.quizzes().practise(id, &caller.player).await?, &caller))
}

/// Do something as a quiz's host
///
/// A puzzle also ends by itself, when its time is up or everyone is done.
#[utoipa::path(post, path = "/quizzes/{id}/host-actions", tag = "Quizzes", security(("token" = [])),
    params(QuizPath), request_body = QuizHostRequest,
    responses((status = 200, description = "The quiz", body = QuizView)))]
async fn run_quiz(
    State(app): State<App>,
    caller: Caller,
    id: QuizId,
    request: Result<Body<QuizHostRequest>>,
) -> Result<Json<QuizView>> {
    let seen = app.quizzes().get(id).await?;
    let current = app.quizzes().host_act(seen, &caller, request?.0).await?;
    Ok(Json(app.quizzes().view(&current, Some(&caller.player))))
}

/// Tell of today's puzzle, and the caller's streak
#[utoipa::path(get, path = "/daily", tag = "Quizzes", security((), ("token" = [])), params(DailyChoice),
    responses((status = 200, description = "The daily puzzle", body = Daily)))]
async fn get_daily(
    State(app): State<App>,
    Reader(reader): Reader,
    Query(choice): Query<DailyChoice>,
) -> Result<Json<Daily>> {
    app.quizzes().daily(reader.as_ref(), choice).await.map(Json)
}

/// Play today's puzzle
///
/// Joining again on the same day gives the same match.
#[utoipa::path(post, path = "/daily/join", tag = "Quizzes", security(("token" = [])),
    request_body = DailyChoice, responses((status = 200, description = "The caller's match", body = MatchView)))]
async fn join_daily(
    State(app): State<App>,
    caller: Caller,
    Body(choice): Body<DailyChoice>,
) -> Result<Json<MatchView>> {
    Ok(view_for(&app, &*app.quizzes().join_daily(&caller.player, choice).await?, &caller))
}
