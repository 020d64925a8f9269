//! A match as a file that other programs for its game read.

use axum::extract::State;
use axum::response::Response;
use parlour_rules::Game;
use parlour_rules::grid::{FourInARow, Gomoku, Move};

use super::export::{FileKind, download};
use super::matches::MatchPath;
use crate::app::{App, Code, Peer, Requester, Result};
use crate::doors::credentials::Reader;
use crate::doors::documented::{Route, routes_of};
use crate::doors::sgf;
use crate::model::causes::MatchCause;
use crate::model::{Match, MatchId};

pub(super) fn routes() -> Vec<Route> {
    routes_of![export_sgf, export_columns]
}

struct Format {
    game: &'static str,
    kind: FileKind,
    write: fn(&App, &Match, &[Move]) -> String,
}

/// Download a match of gomoku as SGF
///
/// FF[4] and GM[4], in UTF-8. A rated or tournament match can be downloaded once it is over.
#[utoipa::path(get, path = "/matches/{id}/export.sgf", tag = "Matches", security((), ("token" = [])), params(MatchPath),
    responses((status = 200, description = "The file", body = String, content_type = "application/x-go-sgf")))]
async fn export_sgf(
    State(app): State<App>,
    reader: Reader,
    from: Peer,
    id: MatchId,
) -> Result<Response> {
    let kind = FileKind { media_type: "application/x-go-sgf", extension: "sgf" };
    file(&app, reader, from, id, Format { game: Gomoku::ID, kind, write: sgf::write }).await
}

/// Download a match of four in a row as its columns
///
/// A digit for each move, from 1 at the left, as solvers read it. A rated or tournament match can be
/// downloaded once it is over.
#[utoipa::path(get, path = "/matches/{id}/export.txt", tag = "Matches", security((), ("token" = [])), params(MatchPath),
    responses((status = 200, description = "The file", body = String, content_type = "text/plain")))]
async fn export_columns(
    State(app): State<App>,
    reader: Reader,
    from: Peer,
    id: MatchId,
) -> Result<Response> {
    let kind = FileKind { media_type: "text/plain; charset=utf-8", extension: "txt" };
    let write = |_: &App, _: &Match, moves: &[Move]| {
        moves.iter().map(|played| char::from(b'1' + played.col)).chain(['\n']).collect()
    };
    file(&app, reader, from, id, Format { game: FourInARow::ID, kind, write }).await
}

async fn file(
    app: &App,
    Reader(reader): Reader,
    from: Peer,
    id: MatchId,
    Format { game, kind, write }: Format,
) -> Result<Response> {
    let current = app.matches().load_for(id, reader.as_ref()).await?;
    if current.rules.id != game {
        return Err(Code::NotFound.because(MatchCause::NoSuchExport { game }));
    }
    let requester = Requester::of_reader(reader.as_ref(), from);
    let moves = app.matches().moves_to_export(&current, requester).await?;
    let name = format!("{game}-{id}");
    Ok(download(&name, &name, kind, write(app, &current, &moves)))
}
