//! The agenda of matches, quizzes and tournaments, and the signals of other nodes.

use std::time::Duration;

use super::{App, Result};
use crate::model::{MatchId, Moment, Now, Signal, Subject};
use crate::store::{self, Heard};

/// Work due later than this is left to the database until it comes near.
const HORIZON: Duration = Duration::from_secs(60);
/// Among several nodes, the one that made work due gets this long to do it before the others try.
const HEAD_START: Duration = Duration::from_secs(1);
const LARGEST_BATCH: usize = 10_000;
const MATCHES_IN_A_READ: usize = 64;

impl App {
    /// Puts the database's near work on the agenda: after a restart, or after a failure.
    pub async fn recover_due(&self) -> Result<()> {
        let now = self.both_clocks();
        let horizon = Now { wall: now.wall + HORIZON, play: now.play + HORIZON };
        let due = self.store.read(move |tx| {
            let matches = store::matches::due_by(tx, horizon.play, LARGEST_BATCH)?;
            let tournaments = store::tournaments::due_by(tx, horizon.play)?;
            Ok((matches, tournaments, store::quizzes::due_by(tx, horizon, now.wall)?))
        });
        let (matches, tournaments, quizzes) = due.await?;
        let tournaments = tournaments.into_iter().map(|(id, at)| (Subject::Tournament(id), at));
        let matches = matches.into_iter().map(|(id, at)| (Subject::Match(id), at));
        let quizzes =
            quizzes.iter().filter_map(|(id, run)| Some((Subject::Quiz(*id), run.due_at(now)?)));
        let head_start = if self.store.is_shared() { HEAD_START } else { Duration::ZERO };
        let all = matches.chain(quizzes).chain(tournaments);
        all.for_each(|(subject, at)| self.agenda.note(subject, at + head_start));
        self.agenda.nudge();
        Ok(())
    }

    /// Waits for something to fall due. Safe to cancel.
    pub async fn next_due(&self) -> Subject {
        self.agenda.next(|| self.both_clocks().play).await
    }

    pub async fn attend(&self, subject: Subject) -> Result<()> {
        match subject {
            Subject::Match(id) => self.matches().attend(id).await,
            Subject::Quiz(id) => self.quizzes().attend(id).await,
            Subject::Tournament(id) => self.tournaments().attend(id).await,
        }
    }

    pub(super) fn schedule(&self, subject: Subject, due_at: Option<Moment>) {
        if let Some(due_at) = due_at.filter(|&at| at <= self.both_clocks().play + HORIZON) {
            self.agenda.note(subject, due_at);
        }
    }

    /// Acts on other nodes' signals for as long as any can come.
    pub async fn follow_signals(&self) {
        while let Some(all) = self.store.next_signals().await {
            let behind = Vec::from_iter(all.into_iter().filter_map(|heard| self.heed(heard)));
            for ids in behind.chunks(MATCHES_IN_A_READ).map(Vec::from) {
                let app = self.clone();
                tokio::spawn(async move { app.matches().catch_up(ids).await });
            }
        }
    }

    /// Gives a match that must be read again, since those are read together. What fails is logged,
    /// and left to the next repair.
    fn heed(&self, heard: Heard) -> Option<MatchId> {
        let app = self.clone();
        match heard {
            Heard::Signal(Signal::Match(id, version)) if app.hub.is_behind(id, version) => {
                return Some(id);
            }
            Heard::Signal(Signal::Quiz(id)) if app.quiz_hub.is_watched(id) => {
                tokio::spawn(async move { app.quizzes().catch_up(id).await });
            }
            Heard::Signal(Signal::Tournament(id, version))
                if app.tournament_hub.is_behind(id, version) =>
            {
                tokio::spawn(async move { app.tournaments().catch_up(id).await });
            }
            Heard::Signal(Signal::Match(..) | Signal::Quiz(_) | Signal::Tournament(..)) => {}
            Heard::Signal(Signal::Player(player, id)) => app.hub.tell_player(player, id),
            Heard::Gap => _ = tokio::spawn(async move { app.repair_watched().await }),
        }
        None
    }

    /// Makes up for lost signals, and for an operator's commands.
    pub async fn repair_watched(&self) -> Result<()> {
        for id in self.quiz_hub.watched() {
            self.quizzes().catch_up(id).await?;
        }
        for id in self.tournament_hub.watched() {
            self.tournaments().catch_up(id).await?;
        }
        self.matches().repair_watched().await
    }
}
