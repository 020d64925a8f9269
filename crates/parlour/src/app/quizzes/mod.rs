//! Quizzes: loading one, asking its state machine, storing the step, and telling its matches.

mod create;
mod daily;
mod feed;
mod hosting;
mod joining;
mod report;
mod steps;
#[cfg(test)]
mod tests;
mod views;

use std::sync::Arc;

pub use create::NewQuiz;
pub use daily::{Daily, DailyChoice, daily_languages};
pub use feed::{QuizFeed, QuizNews};
pub use hosting::QuizHostRequest;
pub use report::{PuzzleResult, Report, ReportedPuzzle};
pub use views::{HostQuizView, QuizView};

use super::error::unless_gone;
use super::{App, Code, Error, Page, Result};
use crate::model::causes::QuizCause;
use crate::model::{Player, Quiz, QuizId, Subject};
use crate::store::{self, Tx};

#[derive(Clone, Copy)]
pub struct Quizzes<'a> {
    pub(super) app: &'a App,
}

impl Quizzes<'_> {
    /// A quiz that someone hosts, with all that time has done to it. A daily puzzle has routes of
    /// its own.
    pub async fn get(&self, id: QuizId) -> Result<Arc<Quiz>> {
        let current = self.load(id).await?;
        match current.terms.day {
            None => self.up_to_date(current).await,
            Some(_) => Err(Error::no_such_quiz()),
        }
    }

    /// Newest first.
    pub async fn hosted_by(&self, host: &Player) -> Result<Page<Quiz>> {
        let (host, now) = (host.id, self.app.now());
        let read = move |tx: &mut dyn Tx| {
            let ids = store::quizzes::hosted_by(tx, host, now)?.into_iter();
            ids.filter_map(|id| store::quizzes::load(tx, id, now).transpose()).collect()
        };
        Ok(Page::whole(self.app.store.read(read).await?))
    }

    /// The latest version, from the database.
    async fn load(&self, id: QuizId) -> Result<Arc<Quiz>> {
        let now = self.app.now();
        let Some(current) =
            self.app.store.read(move |tx| store::quizzes::load(tx, id, now)).await?
        else {
            self.app.quiz_hub.publish_end(id);
            return Err(Error::no_such_quiz());
        };
        let current = Arc::new(current);
        self.app.quiz_hub.publish(&current);
        Ok(current)
    }

    /// For followers, after another node's signal or in place of a lost one.
    pub(super) async fn catch_up(&self, id: QuizId) -> Result<()> {
        // No row says so, and the node that took the last answer may have died just then.
        if unless_gone(self.load(id).await)?.is_some_and(|current| current.is_everyone_done()) {
            self.app.schedule(Subject::Quiz(id), Some(self.app.both_clocks().play));
        }
        Ok(())
    }
}

impl Error {
    pub fn no_such_quiz() -> Error {
        Code::NotFound.because(QuizCause::UnknownQuiz)
    }
}
