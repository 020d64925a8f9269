//! Downloads of a pack, and of all that a player has. They are written a part at a time.

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::app::matches::MatchFilter;
use crate::app::packs::PackView;
use crate::app::players::Pass;
use crate::app::{App, Caller, Page, Paging, Permit, Requester, Result, Work};
use crate::doors::documented::{Route, routes_of};
use crate::doors::extract::Segment;
use crate::doors::stream::{self, Writer};
use crate::model::{Match, Player};

/// What a download may hold while its client reads: a few parts of the largest kind.
const WEIGHT: usize = 512 << 10;
const MATCHES_IN_A_PART: usize = 10;
/// From one snapshot to the next.
const STEPS_IN_A_PART: usize = 64;

pub(super) fn routes() -> Vec<Route> {
    routes_of![export, export_pack]
}

pub(super) fn permit(app: &App, player: &Player) -> Result<Permit> {
    app.permit(Work::Download, Requester::of(player.id), WEIGHT)
}

pub(super) struct FileKind {
    pub media_type: &'static str,
    pub extension: &'static str,
}

pub(super) const CSV: FileKind =
    FileKind { media_type: "text/csv; charset=utf-8", extension: "csv" };

/// A file to be saved. `plain_name` is for programs that know only ASCII.
pub(super) fn download(
    name: &str,
    plain_name: &str,
    FileKind { media_type, extension }: FileKind,
    file: impl IntoResponse,
) -> Response {
    let name: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let disposition = format!(
        "attachment; filename=\"{plain_name}.{extension}\"; filename*=UTF-8''{name}.{extension}"
    );
    let kind = (header::CONTENT_TYPE, media_type.to_owned());
    ([kind, (header::CONTENT_DISPOSITION, disposition)], file).into_response()
}

/// Download the caller's data
#[utoipa::path(get, path = "/me/export", tag = "Me", security(("token" = [])),
    responses((status = 200, description = "`profile`, `tokens`, `records`, `packs`, `quizzes` with their reports, `daily`, `tournaments`, `scores`, and `matches`, each with its `history`", body = Object)))]
async fn export(State(app): State<App>, Pass { player, .. }: Pass) -> Result<impl IntoResponse> {
    let (permit, profile) = (permit(&app, &player)?, app.players().profile(&player).await?);
    let body = stream::json(permit, move |mut out| async move {
        out.raw("{\"profile\":").value(&profile);
        out.raw(",\"tokens\":").value(&app.players().program_tokens(&player).await?);
        out.raw(",\"records\":").value(&app.scores().records(player.id).await?);
        out.raw(",\"packs\":[");
        for pack in app.packs().list(Some(&player)).await?.iter().filter(|pack| pack.mine) {
            write_pack(out.item(), &app, pack).await?;
        }
        out.raw("],\"quizzes\":[");
        for quiz in app.quizzes().hosted_by(&player).await?.items {
            let report = app.quizzes().report(quiz.id, &player, |report| report).await?;
            out.item().open_object(&app.quizzes().view(&quiz, Some(&player)));
            out.raw(",\"report\":").value(&report).raw("}").flush().await?;
        }
        out.raw("],\"daily\":")
            .value(&app.quizzes().daily(Some(&player), Default::default()).await?);
        let (tournaments, scores, me) = (app.tournaments(), app.scores(), &player);
        out.raw(",\"tournaments\":");
        out.list(|paging| async move { tournaments.own(me.id, &paging).await }).await?;
        out.raw(",\"scores\":");
        out.list(|paging| async move { scores.of_player(me.id, Some(me), None, &paging).await })
            .await?;
        out.raw(",\"matches\":[");
        let mut next = Some(None);
        while let Some(cursor) = next {
            let paging = Paging { limit: Some(MATCHES_IN_A_PART), cursor };
            let Page { items, next: cursor } =
                app.matches().list(&player, MatchFilter::default(), &paging).await?;
            for current in items {
                write_match(out.item(), &app, &current, &player).await?;
            }
            next = cursor.map(Some);
        }
        out.raw("]}\n").flush().await
    });
    Ok(([(header::CONTENT_DISPOSITION, "attachment; filename=\"parlour.json\"")], body))
}

/// The pack with its puzzles.
pub(super) async fn write_pack(out: &mut Writer, app: &App, pack: &PackView) -> Result<()> {
    out.open_object(pack).raw(",\"puzzles\":[");
    for part in app.packs().parts(pack) {
        part.await?.iter().for_each(|puzzle| _ = out.item().value(puzzle));
        out.flush().await?;
    }
    out.raw("]}");
    Ok(())
}

async fn write_match(out: &mut Writer, app: &App, current: &Match, player: &Player) -> Result<()> {
    out.open_object(&app.match_view(current, Some(player))).raw(",\"history\":[");
    for after in (0..current.version).step_by(STEPS_IN_A_PART) {
        let through = after + STEPS_IN_A_PART as i64;
        let steps = app.matches().steps(current, Some(player), after, through).await?;
        steps.into_iter().for_each(|step| _ = out.item().value(&step));
        out.flush().await?;
    }
    out.raw("]}");
    Ok(())
}

/// Download a pack as CSV
#[utoipa::path(get, path = "/packs/{id}/export.csv", tag = "Packs", security(("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The file", body = String, content_type = "text/csv")))]
async fn export_pack(
    State(app): State<App>,
    caller: Caller,
    Segment(id): Segment,
) -> Result<impl IntoResponse> {
    let pack = app.packs().get(&caller.player, &id).await?;
    let name = pack.name.clone();
    let file = stream::body(permit(&app, &caller.player)?, move |mut out| async move {
        out.bytes(&parlour_import::csv_header_with_language());
        for part in app.packs().parts(&pack) {
            out.bytes(&parlour_import::csv_rows_with_language(&part.await?, pack.language));
            out.flush().await?;
        }
        Ok(())
    });
    Ok(download(&name, "puzzles", CSV, file))
}
