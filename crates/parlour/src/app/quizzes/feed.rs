//! What one follower of a quiz is told: the quiz, and a participant's own match.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::Quizzes;
use crate::app::error::unless_gone;
use crate::app::{App, Error, Result};
use crate::live::{ReadingWatch, Watch};
use crate::model::{Match, MatchId, PlayerId, Quiz, QuizId};

/// Every answer would otherwise wake every phone. The host hears of each at once.
const CALM: Duration = Duration::from_secs(2);

pub enum QuizNews {
    Quiz(Arc<Quiz>),
    Match(Arc<Match>),
}

pub struct QuizFeed {
    app: App,
    reader: Option<PlayerId>,
    watch: ReadingWatch<Quiz>,
    latest: Arc<Quiz>,
    is_told: bool,
    /// Until then, joins and marks alone are no news.
    calm_until: Instant,
    /// The reader's attempt, with the last version told.
    attempt: Option<(MatchId, i64, Watch)>,
}

impl Quizzes<'_> {
    pub async fn follow(&self, id: QuizId, reader: Option<PlayerId>) -> Result<QuizFeed> {
        let (watch, app) = (self.app.quiz_hub.watch(id), self.app.clone());
        let (latest, calm_until) = (self.get(id).await?, Instant::now());
        Ok(QuizFeed { app, reader, watch, latest, is_told: false, calm_until, attempt: None })
    }
}

impl QuizFeed {
    pub fn latest(&self) -> Arc<Quiz> {
        self.latest.clone()
    }

    /// Waits for a step of the quiz itself. Safe to cancel.
    pub async fn after_version(&mut self, version: i64) -> Result<Arc<Quiz>> {
        self.watch.after((version, i64::MAX)).await.ok_or_else(Error::no_such_quiz)
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Result<QuizNews> {
        loop {
            if !std::mem::replace(&mut self.is_told, true) {
                let is_host = self.reader.is_some() && self.reader == self.latest.host;
                self.calm_until = Instant::now() + if is_host { Duration::ZERO } else { CALM };
                return Ok(QuizNews::Quiz(self.latest.clone()));
            }
            self.follow_own_attempt().await?;
            let QuizFeed { watch, latest, calm_until, attempt, .. } = self;
            tokio::select! {
                biased;
                later = news_of_quiz(watch, latest, *calm_until) => {
                    (self.latest, self.is_told) = (later.ok_or_else(Error::no_such_quiz)?, false);
                }
                Some(later) = news_of_match(attempt) => if later.is_open_to(self.reader) {
                    return Ok(QuizNews::Match(later));
                },
            }
        }
    }

    /// Joining, a new attempt, a removal and a move all change which match that is.
    async fn follow_own_attempt(&mut self) -> Result<()> {
        let own = self.reader.and_then(|reader| self.latest.participant_of(reader)?.attempt);
        if own != self.attempt.as_ref().map(|&(id, ..)| id) {
            self.attempt = None;
            if let Some(id) = own {
                let watched = unless_gone(self.app.matches().watch(id).await)?;
                self.attempt = watched.map(|(_, watch)| (id, 0, watch));
            }
        }
        Ok(())
    }
}

async fn news_of_quiz(
    watch: &mut ReadingWatch<Quiz>,
    told: &Quiz,
    calm_until: Instant,
) -> Option<Arc<Quiz>> {
    if Instant::now() < calm_until {
        tokio::select! {
            later = watch.after((told.version, i64::MAX)) => return later,
            () = sleep_until(calm_until) => {}
        }
    }
    watch.after((told.version, told.activity())).await
}

async fn news_of_match(attempt: &mut Option<(MatchId, i64, Watch)>) -> Option<Arc<Match>> {
    let (_, told, watch) = attempt.as_mut()?;
    let later = watch.after(*told).await;
    *told = later.version;
    Some(later)
}
