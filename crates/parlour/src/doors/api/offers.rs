//! Offering a take-back, a draw or to cancel.

use axum::Json;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;

use super::matches::{MatchPath, view_for};
use crate::app::views::MatchView;
use crate::app::{App, Caller, Code, Error, Result};
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Seen;
use crate::model::OfferKind;
use crate::model::causes::RequestCause;

pub(super) fn routes() -> Vec<Route> {
    routes_of![offer, drop_offer]
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct KindPath {
    #[param(inline)]
    kind: OfferKind,
}

impl FromRequestParts<App> for KindPath {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<KindPath> {
        let path = Path::<KindPath>::from_request_parts(parts, app).await;
        let unknown = |_| Code::NotFound.because(RequestCause::UnknownOffer);
        path.map(|path| path.0).map_err(unknown)
    }
}

/// Make an offer, or accept the standing one
///
/// It takes effect once every seat has agreed, and lapses at the next move of a seat that has not.
/// A take-back goes to before the asker's last move, and is only for unrated board games. The
/// computer agrees to all but a draw.
#[utoipa::path(post, path = "/matches/{id}/offers/{kind}", tag = "Matches", security(("token" = [])),
    params(MatchPath, KindPath), responses((status = 200, description = "The match", body = MatchView)))]
async fn offer(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    KindPath { kind }: KindPath,
) -> Result<Json<MatchView>> {
    let current = app.matches().offer(seen, &caller, kind).await?;
    Ok(view_for(&app, &current, &caller))
}

/// Withdraw an offer, or decline it
///
/// One that was declined cannot be made again until its asker has moved.
#[utoipa::path(delete, path = "/matches/{id}/offers/{kind}", tag = "Matches", security(("token" = [])),
    params(MatchPath, KindPath), responses((status = 200, description = "The match", body = MatchView)))]
async fn drop_offer(
    State(app): State<App>,
    caller: Caller,
    Seen(seen): Seen,
    KindPath { kind }: KindPath,
) -> Result<Json<MatchView>> {
    let current = app.matches().drop_offer(seen, &caller, kind).await?;
    Ok(view_for(&app, &current, &caller))
}
