//! A tournament's pairings, and its files.

use axum::extract::State;
use axum::response::Response;

use super::export::{CSV, download};
use super::tournaments::TournamentPath;
use crate::app::tournaments::{PairingView, RoundChoice};
use crate::app::{App, Page, Paging, Peer, Requester, Result, Work};
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Query;
use crate::doors::language::{LanguageParameter, Wishes};
use crate::doors::long_answers::JsonText;
use crate::doors::spreadsheet::tournament as sheets;
use crate::model::TournamentId;
use crate::model::tournament::Tournament;
use crate::wording::{Arg, Language};

pub(super) fn routes() -> Vec<Route> {
    routes_of![pairings, standings_csv, pairings_csv]
}

/// List a tournament's pairings
///
/// By round, then by board. With no `limit` a page has 200, so it holds any one round.
#[utoipa::path(get, path = "/tournaments/{id}/pairings", tag = "Tournaments", security((), ("token" = [])),
    params(TournamentPath, RoundChoice, Paging),
    responses((status = 200, description = "The pairings", body = Page<PairingView>)))]
async fn pairings(
    State(app): State<App>,
    Reader(reader): Reader,
    id: TournamentId,
    from: Peer,
    choice: Result<Query<RoundChoice>>,
    paging: Result<Query<Paging>>,
) -> Result<JsonText> {
    let tournaments = app.tournaments();
    let read = tournaments.pairings(tournaments.get(id).await?, choice?.0, paging?.0);
    let requester = Requester::of_reader(reader.as_ref(), from);
    app.listing(requester, read, |_, pairing| pairing).await.map(JsonText)
}

/// Download a tournament's standings as CSV
#[utoipa::path(get, path = "/tournaments/{id}/standings.csv", tag = "Tournaments", security((), ("token" = [])),
    params(TournamentPath, LanguageParameter), responses((status = 200, description = "The file", body = String, content_type = "text/csv")))]
async fn standings_csv(
    State(app): State<App>,
    Reader(reader): Reader,
    id: TournamentId,
    from: Peer,
    wishes: Wishes,
) -> Result<Response> {
    let language = wishes.language_for(&app, reader.as_ref()).await;
    let write = move |app: &App, current: &Tournament| {
        sheets::standings(current.terms.format, &app.tournaments().standings(current), language)
    };
    file(app, Requester::of_reader(reader.as_ref(), from), id, "standings", language, write).await
}

/// Download a tournament's pairings as CSV
#[utoipa::path(get, path = "/tournaments/{id}/pairings.csv", tag = "Tournaments", security((), ("token" = [])),
    params(TournamentPath, RoundChoice, LanguageParameter),
    responses((status = 200, description = "The file", body = String, content_type = "text/csv")))]
async fn pairings_csv(
    State(app): State<App>,
    Reader(reader): Reader,
    id: TournamentId,
    from: Peer,
    wishes: Wishes,
    Query(choice): Query<RoundChoice>,
) -> Result<Response> {
    let language = wishes.language_for(&app, reader.as_ref()).await;
    let write = move |app: &App, current: &Tournament| {
        sheets::pairings(&app.tournaments().bare_pairings(current, choice), language)
    };
    file(app, Requester::of_reader(reader.as_ref(), from), id, "pairings", language, write).await
}

async fn file(
    app: App,
    requester: Requester,
    id: TournamentId,
    title: &'static str,
    language: Language,
    write: impl FnOnce(&App, &Tournament) -> Vec<u8> + Send + 'static,
) -> Result<Response> {
    let permit = app.permit(Work::Listing, requester, 0)?;
    let current = app.tournaments().get(id).await?;
    let name =
        language.say(&format!("sheet.{title}.file"), &[("name", Arg::Text(&current.terms.name))]);
    let bytes = permit.run(move || write(&app, &current)).await?;
    Ok(download(&name, title, CSV, bytes))
}
