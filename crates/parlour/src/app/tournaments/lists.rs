//! A player's tournaments, their results, and the lobby's.

use serde::Serialize;
use utoipa::ToSchema;

use super::Tournaments;
use super::boards::points;
use crate::app::{Page, Paging, Result};
use crate::model::tournament::Format;
use crate::model::{Moment, PlayerId, Stage, TournamentId};
use crate::store::tournament_lists::{self, Line, Shelf};

/// A host's older listed tournaments come back as the newer end.
const IN_LOBBY_EACH: usize = 3;

#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    id: TournamentId,
    url: String,
    name: String,
    game: &'static str,
    format: Format,
    status: Stage,
    round: i64,
    /// How many there are.
    entrants: i64,
    created_at: Moment,
    /// Whether the caller is.
    is_host: bool,
    /// Of the player whose list this is, once it has finished.
    #[schema(required)]
    place: Option<i64>,
    #[schema(required)]
    points: Option<f64>,
}

type Listed = Result<Page<TournamentSummary>>;

impl Tournaments<'_> {
    /// Those that the player hosts or has entered.
    pub async fn own(&self, player: PlayerId, paging: &Paging) -> Listed {
        self.list(Shelf::Own(player), Some(player), paging).await
    }

    pub async fn results(&self, of: PlayerId, reader: Option<PlayerId>, paging: &Paging) -> Listed {
        self.list(Shelf::Results(of), reader, paging).await
    }

    pub async fn lobby(&self, reader: Option<PlayerId>, paging: &Paging) -> Listed {
        if !self.app.switches().lobby {
            return Ok(Page::whole(Vec::new()));
        }
        self.list(Shelf::Lobby { most_each: IN_LOBBY_EACH }, reader, paging).await
    }

    async fn list(&self, shelf: Shelf, reader: Option<PlayerId>, paging: &Paging) -> Listed {
        let (limit, before) = (paging.limit()?, paging.cursor(|id| id.parse().ok())?);
        let read =
            self.app.store.read(move |tx| tournament_lists::list(tx, shelf, before, limit + 1));
        let summary = |line: Line| TournamentSummary {
            id: line.id,
            url: self.app.site.tournament_url(line.id),
            name: line.terms.name,
            game: line.terms.rules.id,
            format: line.terms.format,
            status: line.progress.stage,
            round: line.round,
            entrants: line.entrants,
            created_at: line.created_at,
            is_host: reader.is_some() && reader == line.host,
            place: line.place,
            points: line.halves.map(|halves| points(halves as u32)),
        };
        Ok(Page::cut(read.await?, limit, |line| line.id.to_string()).map(summary))
    }
}
