//! The pages. The server sends a shell; the scripts in `web/` draw the rest through the API.

mod assets;
mod classic;
mod explorer;
mod gzip;
mod manifest;
mod qr;
mod shell;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::app::Token;
use crate::app::{App, Result};
use crate::doors::extract::Segment;
use crate::doors::language::Wishes;
use crate::doors::{credentials, language, problem};
use crate::model::{MatchId, QuizId, QuizPart, TournamentId};
use crate::wording::Language;
pub use assets::build;
pub(super) use assets::folder as assets_folder;
pub(super) use assets::text as asset_text;
pub(super) use explorer::explorer;
use shell::{BIG_SCREEN, Shell, Visit};

pub(super) fn routes() -> Router<App> {
    let page = |name: &'static str| {
        get(async move |State(app): State<App>, visit: Visit| {
            Shell::of(name).respond(&app, &visit).await
        })
    };
    let match_page = |name: &'static str| {
        get(async move |State(app): State<App>, visit: Visit, id: Result<MatchId>| {
            page_of_match(&app, name, id, &visit).await
        })
    };
    let quiz_page = |name: &'static str| {
        get(async move |State(app): State<App>, visit: Visit, id: Result<QuizId>| {
            let found = async { Ok(app.quizzes().get(id?).await?.host) }.await;
            Shell::for_lookup(found, name).respond(&app, &visit).await
        })
    };
    let tournament_page = |name: &'static str| {
        get(async move |State(app): State<App>, visit: Visit, id: Result<TournamentId>| {
            let found = async { Ok(app.tournaments().get(id?).await?.host) }.await;
            Shell::for_lookup(found, name).respond(&app, &visit).await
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
        .route("/language/{tag}", post(choose_language))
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
    visit: Visit,
) -> Response {
    let visitor = shell::visitor(&app, &visit.headers).await;
    let is_operator = visitor.as_ref().is_some_and(|pass| pass.is_operator);
    let home = Redirect::to(&format!("{}/", app.site.path()));
    let (player, language) = (visitor.map(|pass| pass.player), visit.wishes.usual(None));
    match app.use_operator_link(&Token::presented(&link), player, language).await {
        Ok(session) => {
            (credentials::remember(&session.token, &visit.headers, &app.site), home).into_response()
        }
        // The link is printed too, and may be opened again in the browser that has used it.
        Err(_) if is_operator => home.into_response(),
        Err(error) => {
            let shell = Shell { status: problem::status(error.code), ..Shell::of("operator") };
            shell.respond(&app, &visit).await
        }
    }
}

/// For this browser, which may have no player. Safari keeps a cookie that a script sets for only a week.
async fn choose_language(
    State(app): State<App>,
    Segment(tag): Segment,
    headers: HeaderMap,
) -> Response {
    let Some(chosen) = Language::find(&tag) else { return StatusCode::NOT_FOUND.into_response() };
    (StatusCode::NO_CONTENT, language::remember(chosen, &headers, &app.site)).into_response()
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
    visit: &Visit,
) -> Response {
    let reader = shell::visitor(app, &visit.headers).await.map(|pass| pass.player);
    let found = async { app.matches().load_for(id?, reader.as_ref()).await }.await;
    let shell = match found {
        Ok(current) => match &current.table.quiz {
            Some(quiz) => return Redirect::to(&quiz_path(app, quiz)).into_response(),
            None => {
                let host =
                    current.table.party.as_ref().and_then(|party| party.hosts.first().copied());
                Shell { current: Some(current), host, ..Shell::of(page) }
            }
        },
        Err(error) => Shell::after(&error, page),
    };
    shell.respond(app, visit).await
}

fn quiz_path(app: &App, quiz: &QuizPart) -> String {
    match &quiz.daily {
        Some((_, language)) => format!("{}/daily?language={language}", app.site.path()),
        None => format!("{}/q/{}", app.site.path(), quiz.id),
    }
}

pub(super) async fn not_found(
    State(app): State<App>,
    headers: HeaderMap,
    wishes: Wishes,
) -> Response {
    let visit = Visit { headers, wishes };
    Shell::missing().respond(&app, &visit).await
}
