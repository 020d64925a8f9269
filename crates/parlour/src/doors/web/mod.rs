//! The pages. The server sends a shell; the scripts in `web/` draw the rest through the API.

mod assets;
mod classic;
mod explorer;
mod gzip;
mod manifest;
mod qr;
mod shell;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::app::Token;
use crate::app::{App, Result};
use crate::doors::extract::Segment;
use crate::doors::{credentials, problem};
use crate::model::{MatchId, QuizId, QuizPart, TournamentId};
pub use assets::build;
pub(super) use assets::folder as assets_folder;
pub(super) use assets::text as asset_text;
pub(super) use explorer::explorer;
use shell::{BIG_SCREEN, Shell};

pub(super) fn routes() -> Router<App> {
    let page = |name: &'static str| {
        get(async move |State(app): State<App>, headers: HeaderMap| {
            Shell::of(name).respond(&app, &headers).await
        })
    };
    let match_page = |name: &'static str| {
        get(async move |State(app): State<App>, headers: HeaderMap, id: Result<MatchId>| {
            page_of_match(&app, name, id, &headers).await
        })
    };
    let quiz_page = |name: &'static str| {
        get(async move |State(app): State<App>, headers: HeaderMap, id: Result<QuizId>| {
            let found = async { app.quizzes().get(id?).await }.await;
            Shell::for_lookup(found, name).respond(&app, &headers).await
        })
    };
    let tournament_page = |name: &'static str| {
        get(async move |State(app): State<App>, headers: HeaderMap, id: Result<TournamentId>| {
            let found = async { app.tournaments().get(id?).await }.await;
            Shell::for_lookup(found, name).respond(&app, &headers).await
        })
    };
    Router::new()
        .route("/", page("home"))
        .route("/matches", page("matches"))
        .route("/lobby", page("lobby"))
        .route("/rankings", page("rankings"))
        .route("/players/{name}", page("profile"))
        .route("/packs", page("packs"))
        .route("/packs/{id}", page("pack"))
        .route("/shared-packs/{token}", page("shared-pack"))
        .route("/recover/{token}", page("recover"))
        .route("/sign-in", page("sign-in"))
        .route("/account", page("account"))
        // Mail scanners open links, so these pages change nothing until their button posts.
        .route("/reset/{token}", page("reset"))
        .route("/confirm/{token}", page("confirm").post(confirm))
        .route("/unsubscribe/{token}", page("unsubscribe").post(unsubscribe))
        .route("/m/{id}", match_page("match"))
        .route("/host", page("new-party"))
        .route("/m/{id}/host", match_page("host"))
        .route("/m/{id}/screen", match_page(BIG_SCREEN))
        .route("/m/{id}/replay", match_page("replay"))
        .route("/m/{id}/qr.svg", get(qr::of_match))
        .route("/quizzes", page("quizzes"))
        .route("/daily", page("daily"))
        .route("/q/{id}", quiz_page("quiz"))
        .route("/q/{id}/screen", quiz_page("quiz-screen"))
        .route("/q/{id}/host", quiz_page("quiz-host"))
        .route("/q/{id}/qr.svg", get(qr::of_quiz))
        .route("/tournaments", page("tournaments"))
        .route("/t/{id}", tournament_page("tournament"))
        .route("/t/{id}/host", tournament_page("tournament-host"))
        .route("/t/{id}/screen", tournament_page("tournament-screen"))
        .route("/t/{id}/table", tournament_page("tournament-table"))
        .route("/t/{id}/qr.svg", get(qr::of_tournament))
        .route("/operator", page("operator"))
        .route("/operator/link/{token}", get(use_operator_link))
        .route("/qr.svg", get(qr::of_home))
        .route("/manifest.webmanifest", get(manifest::manifest))
        .merge(assets::routes())
        .merge(explorer::routes())
        .merge(classic::routes())
}

/// It needs no button, since it goes straight from the program to the browser and is never mailed.
async fn use_operator_link(
    State(app): State<App>,
    Segment(link): Segment,
    headers: HeaderMap,
) -> Response {
    let visitor = shell::visitor(&app, &headers).await;
    let is_operator = visitor.as_ref().is_some_and(|pass| pass.is_operator);
    let home = Redirect::to(&format!("{}/", app.site.path()));
    match app.use_operator_link(&Token::presented(&link), visitor.map(|pass| pass.player)).await {
        Ok(session) => {
            (credentials::remember(&session.token, &headers, &app.site), home).into_response()
        }
        // The link is printed too, and may be opened again in the browser that has used it.
        Err(_) if is_operator => home.into_response(),
        Err(error) => {
            let shell = Shell { status: problem::status(error.code), ..Shell::of("operator") };
            shell.respond(&app, &headers).await
        }
    }
}

async fn confirm(State(app): State<App>, Segment(token): Segment) -> Result<Json<Value>> {
    app.confirm_address(&Token::presented(&token)).await?;
    Ok(Json(json!({"confirmed": true})))
}

/// Also the target of a mail program's one-click POST (RFC 8058).
async fn unsubscribe(State(app): State<App>, Segment(token): Segment) -> Result<Json<Value>> {
    app.unsubscribe(token).await?;
    Ok(Json(json!({"subscribed": false})))
}

/// A quiz's match is played on that quiz's page.
async fn page_of_match(
    app: &App,
    page: &'static str,
    id: Result<MatchId>,
    headers: &HeaderMap,
) -> Response {
    let reader = shell::visitor(app, headers).await.map(|pass| pass.player);
    let found = async { app.matches().load_for(id?, reader.as_ref()).await }.await;
    let shell = match found {
        Ok(current) => match &current.table.quiz {
            Some(quiz) => return Redirect::to(&quiz_path(app, quiz)).into_response(),
            None => Shell { current: Some(current), ..Shell::of(page) },
        },
        Err(error) => Shell::after(&error, page),
    };
    shell.respond(app, headers).await
}

fn quiz_path(app: &App, quiz: &QuizPart) -> String {
    match &quiz.daily {
        Some((_, language)) => format!("{}/daily?language={language}", app.site.path()),
        None => format!("{}/q/{}", app.site.path(), quiz.id),
    }
}

pub(super) async fn not_found(State(app): State<App>, headers: HeaderMap) -> Response {
    Shell::missing().respond(&app, &headers).await
}
