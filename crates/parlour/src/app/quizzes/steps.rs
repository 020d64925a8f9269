//! Storing a quiz's step, and passing it on to its matches.
//!
//! A step writes one row, so opening a puzzle takes as long for 500 as for 5. The matches follow,
//! each in a step of its own, and a move that arrives first brings its own match up to date.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::Quizzes;
use crate::app::advance::{Versioned, advance};
use crate::app::error::unless_gone;
use crate::app::{App, Result};
use crate::model::{Decision, Quiz, QuizId, Signal, Subject};
use crate::quiz::{self, Actor, Command, Step};
use crate::store::receipts::{self, Receipt};
use crate::store::{self, Tx, quiz_participants};

/// Joins and marks that come within this time are read and told together.
const GATHERING: Duration = Duration::from_millis(100);
/// Enough to share a commit, and few enough that moves do not wait long behind them.
const CUES_AT_ONCE: usize = 64;

impl Versioned for Quiz {
    type Id = QuizId;
    type Write = Step;

    fn id(&self) -> QuizId {
        self.id
    }

    async fn load(app: &App, id: QuizId) -> Result<Arc<Quiz>> {
        app.quizzes().load(id).await
    }

    async fn commit(
        app: &App,
        earlier: Arc<Quiz>,
        Step { next, edit }: Step,
        receipt: Option<Receipt>,
    ) -> Result<Option<Arc<Quiz>>> {
        let (written, published, node, now) = (next.clone(), next.clone(), app.clone(), app.now());
        let write = move |tx: &mut dyn Tx| {
            store::quizzes::advance(tx, &earlier, &written)?;
            if let Some((number, edit)) = &edit {
                quiz_participants::edit(tx, &written, *number, edit)?;
            }
            receipt.iter().try_for_each(|it| receipts::claim(tx, it, written.id.to_string(), now))
        };
        let publish = move || {
            node.quiz_hub.publish(&published);
            node.store.signal(Signal::Quiz(published.id));
            // Its participants were read before the step, and may have moved on.
            node.quizzes().note_activity(published.id);
        };
        Ok(app.write_checked(write, publish).await?.then_some(next))
    }
}

impl Quizzes<'_> {
    /// Someone has joined or been marked, so the quiz is read again soon.
    pub(in crate::app) fn note_activity(&self, id: QuizId) {
        self.app.schedule(Subject::Quiz(id), Some(self.app.both_clocks().play + GATHERING));
    }

    /// Tells followers how the quiz stands, and does what is due. Done twice, it changes nothing.
    pub(in crate::app) async fn attend(&self, id: QuizId) -> Result<()> {
        let settled =
            async { self.cue_matches(self.up_to_date(self.load(id).await?).await?).await };
        let due_at =
            unless_gone(settled.await)?.and_then(|it| it.run.due_at(self.app.both_clocks()));
        self.app.schedule(Subject::Quiz(id), due_at);
        self.app.store.signal(Signal::Quiz(id));
        Ok(())
    }

    /// Stores whatever the clock, or the last answer, has brought on.
    pub(super) async fn up_to_date(&self, current: Arc<Quiz>) -> Result<Arc<Quiz>> {
        match self.decide(&current, Actor::Server, &Command::Wait)? {
            Decision::Unchanged => Ok(current),
            _ => self.apply(current, Actor::Server, &Command::Wait, None).await,
        }
    }

    /// Brings every match up to the quiz. After a crash, `owes_cue` has any node do it again.
    pub(super) async fn cue_matches(&self, seen: Arc<Quiz>) -> Result<Arc<Quiz>> {
        if !seen.run.owes_cue {
            return Ok(seen);
        }
        let (id, _my_turn) = (seen.id, self.app.cueing.lock(seen.id).await);
        let current = self.load(id).await?;
        if let Some(cue) = current.run.cue(self.app.both_clocks()).filter(|_| current.run.owes_cue)
        {
            let live = self.app.store.read(move |tx| quiz_participants::live_attempts(tx, id));
            let matches = self.app.matches();
            let cue_one = |attempt| async move { matches.cue(attempt, cue).await };
            stream::iter(live.await?)
                .map(Ok)
                .try_for_each_concurrent(CUES_AT_ONCE, cue_one)
                .await?;
        }
        let command = &Command::Cued(current.version);
        self.apply(self.load(id).await?, Actor::Server, command, None).await
    }

    pub(super) async fn apply(
        &self,
        seen: Arc<Quiz>,
        actor: Actor,
        command: &Command,
        receipt: Option<Receipt>,
    ) -> Result<Arc<Quiz>> {
        let decide = move |current: Arc<Quiz>| async move { self.decide(&current, actor, command) };
        advance(self.app, seen, receipt, decide).await
    }

    fn decide(&self, current: &Quiz, actor: Actor, command: &Command) -> Result<Decision<Step>> {
        let now = self.app.both_clocks();
        self.app.draw(|chance| quiz::decide(current, actor, command, now, chance))
    }
}
