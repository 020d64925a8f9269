//! What one follower of a tournament is told: the tournament, and for a wall the round's matches.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::select_all;
use tokio::time::{Instant, sleep_until};

use super::Tournaments;
use crate::app::error::unless_gone;
use crate::app::{App, Error, Result};
use crate::live::{ReadingWatch, Watch};
use crate::model::tournament::Tournament;
use crate::model::{Match, MatchId, PlayerId, TournamentId};

/// The standings grow with the field, and so do their followers. So others' results are gathered for
/// this long for each entrant, which is two seconds in the largest.
const CALM_FOR_EACH: Duration = Duration::from_millis(8);

pub enum TournamentNews {
    Tournament(Arc<Tournament>),
    Match(Arc<Match>),
}

pub struct TournamentFeed {
    app: App,
    reader: Option<PlayerId>,
    watch: ReadingWatch<Tournament>,
    latest: Arc<Tournament>,
    is_told: bool,
    /// Until then, only what concerns the reader is news.
    calm_until: Instant,
    wall: Option<Vec<Board>>,
}

struct Board {
    id: MatchId,
    told: i64,
    watch: Watch,
}

impl Tournaments<'_> {
    pub async fn follow(
        &self,
        id: TournamentId,
        reader: Option<PlayerId>,
        has_wall: bool,
    ) -> Result<TournamentFeed> {
        let (watch, app) = (self.app.tournament_hub.watch(id), self.app.clone());
        let (latest, wall) = (self.get(id).await?, has_wall.then(Vec::new));
        Ok(TournamentFeed {
            app,
            reader,
            watch,
            latest,
            is_told: false,
            calm_until: Instant::now(),
            wall,
        })
    }
}

impl TournamentFeed {
    pub fn latest(&self) -> Arc<Tournament> {
        self.latest.clone()
    }

    /// Safe to cancel.
    pub async fn after_version(&mut self, version: i64) -> Result<Arc<Tournament>> {
        self.watch.after(version).await.ok_or_else(Error::no_such_tournament)
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Result<TournamentNews> {
        if self.is_told {
            self.follow_boards().await?;
            let TournamentFeed { watch, latest, reader, calm_until, wall, .. } = self;
            self.latest = tokio::select! {
                biased;
                later = news_of_tournament(watch, latest, *reader, *calm_until) => {
                    later.ok_or_else(Error::no_such_tournament)?
                }
                Some(later) = news_of_wall(wall) => return Ok(TournamentNews::Match(later)),
            };
        }
        let is_host = self.reader.is_some() && self.reader == self.latest.host;
        let others = if is_host { 0 } else { self.latest.entrants.len() as u32 };
        (self.is_told, self.calm_until) = (true, Instant::now() + CALM_FOR_EACH * others);
        Ok(TournamentNews::Tournament(self.latest.clone()))
    }

    async fn follow_boards(&mut self) -> Result<()> {
        let Some(wall) = &mut self.wall else { return Ok(()) };
        let shown = Vec::from_iter(self.latest.pairings().iter().filter_map(|it| it.latest));
        wall.retain(|board| shown.contains(&board.id));
        if wall.len() == shown.len() {
            return Ok(());
        }
        for id in shown {
            if wall.iter().all(|board| board.id != id) {
                // A match whose players have all been deleted is gone, and its board stays silent.
                let watch = self.app.hub.watch(id);
                unless_gone(self.app.matches().recall(id).await)?;
                wall.push(Board { id, told: 0, watch });
            }
        }
        Ok(())
    }
}

async fn news_of_tournament(
    watch: &mut ReadingWatch<Tournament>,
    told: &Tournament,
    reader: Option<PlayerId>,
    calm_until: Instant,
) -> Option<Arc<Tournament>> {
    let mut seen = told.version;
    while Instant::now() < calm_until {
        tokio::select! {
            later = watch.after(seen) => {
                let later = later?;
                if concern(&later, reader) != concern(told, reader) {
                    return Some(later);
                }
                seen = later.version;
            }
            () = sleep_until(calm_until) => {}
        }
    }
    watch.after(told.version).await
}

/// What the reader must hear of at once, since their clock may be running.
fn concern(current: &Tournament, reader: Option<PlayerId>) -> impl PartialEq + use<> {
    let own = reader.and_then(|reader| current.entrant_of(reader));
    let pairing = own.and_then(|own| current.pairing_of(own.entry.seed?));
    let pairing = pairing.map(|(_, pairing)| (pairing.latest, pairing.live));
    let course = (current.rounds.len(), current.progress.stage, current.progress.pauses);
    (course, own.map(|own| own.entry), pairing)
}

async fn news_of_wall(wall: &mut Option<Vec<Board>>) -> Option<Arc<Match>> {
    let wall = wall.as_mut().filter(|wall| !wall.is_empty())?;
    let moves = wall.iter_mut().map(|board| Box::pin(board.watch.after(board.told)));
    let (later, at, _) = select_all(moves).await;
    wall[at].told = later.version;
    // To the back of the queue, so that a fast board cannot starve the rest.
    wall.rotate_left(at + 1);
    Some(later)
}
