//! Looking back over a match, and ahead.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::IntoParams;

use super::matches::MatchPath;
use crate::app::views::StepView;
use crate::app::views::schemas::AnyAction;
use crate::app::{App, Caller, Page, Paging, Peer, Requester, Result};
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Query;
use crate::doors::long_answers::JsonText;
use crate::model::MatchId;

pub(super) fn routes() -> Vec<Route> {
    routes_of![history, hint]
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// Leaves out the steps up to this version.
    after: Option<u64>,
}

/// List a match's steps
///
/// Oldest first, one for each version.
#[utoipa::path(get, path = "/matches/{id}/history", tag = "Matches", security((), ("token" = [])),
    params(MatchPath, Since, Paging),
    responses((status = 200, description = "The steps", body = Page<StepView>)))]
async fn history(
    State(app): State<App>,
    Reader(reader): Reader,
    from: Peer,
    id: MatchId,
    since: Result<Query<Since>>,
    paging: Result<Query<Paging>>,
) -> Result<JsonText> {
    let read = async {
        let current = app.matches().load_for(id, reader.as_ref()).await?;
        app.matches().history(&current, reader.as_ref(), since?.0.after, &paging?.0).await
    };
    app.listing(Requester::of_reader(reader.as_ref(), from), read, |_, step| step)
        .await
        .map(JsonText)
}

#[derive(serde::Serialize, utoipa::ToSchema)]
struct Hint {
    #[schema(value_type = AnyAction)]
    action: serde_json::Value,
    version: i64,
}

/// Ask what the computer would play
///
/// Only on the caller's turn in a match against the computer. The answer can be sent to `actions`.
#[utoipa::path(get, path = "/matches/{id}/hint", tag = "Matches", security(("token" = [])), params(MatchPath),
    responses((status = 200, description = "The action", body = Hint),
        (status = 409, description = "`not_your_turn` or `match_over`", body = crate::doors::problem::Problem, content_type = "application/problem+json")))]
async fn hint(State(app): State<App>, caller: Caller, id: MatchId) -> Result<Json<Hint>> {
    let current = app.matches().load_for(id, Some(&caller.player)).await?;
    Ok(Json(Hint {
        action: app.matches().hint(&current, &caller).await?,
        version: current.version,
    }))
}
