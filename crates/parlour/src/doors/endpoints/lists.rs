//! The dialect's lists. They have no paging, so they are streamed.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use futures_util::TryFutureExt;
use parlour_rules::Game;
use parlour_rules::grid::TicTacToe;
use serde::Serialize;
use utoipa::ToSchema;

use super::Answer;
use super::forms::{Forms, GameForm, RankingForm, ScoreForm, StringMessage};
use super::parameters::{Parameters, invalid};
use crate::app::matches::MatchFilter;
use crate::app::scores::Ranking;
use crate::app::{App, Page, Paging, Peer, Permit, Requester, Result, Work};
use crate::doors::documented::{Route, routes_of};
use crate::doors::stream::{self, Writer};
use crate::model::{Kind, Order};

pub(super) fn routes() -> Vec<Route> {
    routes_of![
        get_scores,
        get_user_scores,
        get_user_games,
        get_active_game_count,
        get_user_rankings
    ]
}

pub(super) fn undocumented_routes() -> Router<App> {
    Router::new().route("/ranking", get(get_user_rankings))
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the answer")]
struct RankingForms {
    items: Option<Vec<RankingForm>>,
    /// The same as text.
    message: String,
}

/// What a list holds while its client reads: a few pages.
fn permit(app: &App, from: Peer) -> Result<Permit> {
    app.permit(Work::Download, Requester::of(from), 128 << 10)
}

/// The first page is read before the answer begins, so that a failure can still be an error.
async fn streamed<T: Serialize + Send + 'static, Part: Future<Output = Result<Page<T>>> + Send>(
    app: App,
    from: Peer,
    part: impl Fn(Paging) -> Part + Send + Sync + 'static,
) -> Answer<Response> {
    let (permit, requester) = (permit(&app, from)?, Requester::of(from));
    if let Page { items, next: None } = app.in_turn(requester, part(Paging::batch(None))).await? {
        return Ok(Json(Forms { items }).into_response());
    }
    Ok(stream::json(permit, move |mut out| async move {
        out.raw("{\"items\":").list(|paging| app.in_turn(requester, part(paging))).await?;
        out.raw("}").flush().await
    }))
}

/// List all scores
#[utoipa::path(get, path = "/scores", tag = "tictactoe",
    responses((status = 200, description = "The scores", body = Forms<ScoreForm>)))]
async fn get_scores(State(app): State<App>, from: Peer) -> Answer<Response> {
    streamed(app.clone(), from, move |paging| {
        let app = app.clone();
        async move {
            Ok(app
                .scores()
                .of_all_named(&paging)
                .await?
                .map(|(name, score)| ScoreForm::of(name, score)))
        }
    })
    .await
}

/// List a user's scores
#[utoipa::path(get, path = "/scores/user/{user_name}", tag = "tictactoe", params(("user_name" = String, Path)),
    responses((status = 200, description = "The scores", body = Forms<ScoreForm>)))]
async fn get_user_scores(
    State(app): State<App>,
    from: Peer,
    given: Parameters,
) -> Answer<Response> {
    let user = given.user(&app, "user_name").await?;
    streamed(app.clone(), from, move |paging| {
        let (app, user) = (app.clone(), user.clone());
        async move {
            let page = app.scores().of_player(user.id, None, None, &paging).await?;
            Ok(page.map(|score| ScoreForm::of(user.name.clone(), score)))
        }
    })
    .await
}

/// List a user's games, finished ones too
#[utoipa::path(get, path = "/games/user/{user_name}", tag = "tictactoe",
    params(("user_name" = String, Path), ("email" = Option<String>, Query, description = "Ignored")),
    responses((status = 200, description = "The games", body = Forms<GameForm>)))]
async fn get_user_games(State(app): State<App>, from: Peer, given: Parameters) -> Answer<Response> {
    let user = given.user(&app, "user_name").await?;
    streamed(app.clone(), from, move |paging| {
        let (app, user) = (app.clone(), user.clone());
        async move {
            let Page { items, next } =
                app.matches().list(&user, MatchFilter::default(), &paging).await?;
            let forms = items.iter().map(|current| GameForm::of(&app.match_view(current, None)));
            Ok(Page { items: forms.collect::<Result<_>>()?, next })
        }
    })
    .await
}

/// Count the games in progress
#[utoipa::path(get, path = "/games/active", tag = "tictactoe",
    responses((status = 200, description = "Their number, and their average of free cells", body = StringMessage)))]
async fn get_active_game_count(State(app): State<App>) -> Answer<Json<StringMessage>> {
    let (games, moves) = app.matches().count_named().await?;
    let free = (games * TicTacToe::CELLS as i64 - moves) as f64 / games.max(1) as f64;
    Ok(Json(StringMessage {
        message: format!("Games in progress: {games}. Free cells on average: {free:.2}."),
    }))
}

/// List the users by share of wins, then of cats games, then fewer moves
#[utoipa::path(get, path = "/rankings", tag = "tictactoe",
    params(("number_of_results" = Option<u32>, Query, description = "Left out or 0, all")),
    responses((status = 200, description = "The rankings", body = RankingForms)))]
async fn get_user_rankings(
    State(app): State<App>,
    from: Peer,
    given: Parameters,
) -> Answer<Response> {
    let most = match given.integer("number_of_results")?.unwrap_or(0) {
        ..0 => return Err(invalid("number_of_results", "cannot be negative")),
        0 => u64::MAX,
        most => most.unsigned_abs(),
    };
    if ranked(&app, most, Paging::batch(None)).await?.items.is_empty() {
        return Ok(Json(StringMessage { message: "Nobody has finished a game yet.".to_owned() })
            .into_response());
    }
    Ok(stream::json(permit(&app, from)?, move |mut out| async move {
        let forms = |paging| ranked(&app, most, paging).map_ok(|page| page.map(RankingForm::from));
        out.raw("{\"items\":").list(forms).await?;
        let lines = |out: &mut Writer, ranking| _ = out.escaped(&line(&ranking));
        out.raw(",\"message\":\"").pages(|paging| ranked(&app, most, paging), lines).await?;
        out.raw("\"}").flush().await
    }))
}

async fn ranked(app: &App, most: u64, paging: Paging) -> Result<Page<Ranking>> {
    let mut page =
        app.scores().rankings(TicTacToe::ID, Kind::Named, Order::Record, &paging).await?;
    page.items.retain(|ranking| ranking.rank <= most);
    page.next = page.next.filter(|_| page.items.last().is_some_and(|last| last.rank < most));
    Ok(page)
}

fn line(Ranking { rank, name, record, .. }: &Ranking) -> String {
    let (wins, cats, moves) =
        (100.0 * record.win_share, 100.0 * record.draw_share, record.average_moves);
    format!("{rank}. {name}: {wins:.0}% won, {cats:.0}% cats, {moves:.1} moves on average\n")
}
