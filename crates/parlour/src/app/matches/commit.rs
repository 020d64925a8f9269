//! Storing a step with all that goes with it, and telling those who follow it.

use std::sync::Arc;

use super::Matches;
use super::facts::Showing;
use crate::app::advance::Versioned;
use crate::app::{App, Result};
use crate::model::{Match, MatchId, Moment, PlayerId, QuizId, Signal, Subject, TournamentId};
use crate::store::receipts::{self, Receipt};
use crate::store::{self, Tx};

type Write = dyn Fn(&mut dyn Tx) -> store::Result<()> + Send + Sync;

/// All that one transaction writes.
pub(in crate::app) struct Commit {
    pub next: Arc<Match>,
    /// The player whose action this is.
    pub mover: Option<PlayerId>,
    pub showing: Showing,
    /// What stands or falls with the step.
    pub also: Option<Box<Write>>,
    /// A match that `also` opens.
    pub opened: Option<Arc<Match>>,
}

impl Versioned for Match {
    type Id = MatchId;
    type Write = Commit;

    fn id(&self) -> MatchId {
        self.id
    }

    async fn load(app: &App, id: MatchId) -> Result<Arc<Match>> {
        app.matches().load(id).await
    }

    async fn commit(
        app: &App,
        earlier: Arc<Match>,
        Commit { next, mover, showing, also, opened }: Commit,
        receipt: Option<Receipt>,
    ) -> Result<Option<Arc<Match>>> {
        let mut news = vec![News::of(Some(&earlier), next.clone())];
        news.extend(opened.map(|first| News::of(None, first)));
        let moves = (next.moves - earlier.moves).max(0) as u64;
        let letters = app.mail().map(|mail| mail.turn_letters(&earlier, &next, mover));
        let has_letters = letters.as_ref().is_some_and(|letters| letters.are_due());
        let written = next.clone();
        let write = move |tx: &mut dyn Tx| {
            store::matches::advance(tx, &earlier, &written)?;
            showing.write(tx)?;
            also.as_ref().map_or(Ok(()), |write| write(tx))?;
            letters.as_ref().map_or(Ok(()), |letters| letters.write(tx))?;
            claim(tx, receipt.as_ref(), &written)
        };
        if !app.matches().write_and_publish(write, news).await? {
            return Ok(None);
        }
        app.metrics.moves.with_label_values(&[next.rules.id]).inc_by(moves);
        if has_letters {
            app.mail_posted.notify_one();
        }
        Ok(Some(next))
    }
}

/// A version, and the players whose lists it changes.
pub(super) struct News {
    current: Arc<Match>,
    players: Vec<PlayerId>,
    /// The hosted quiz whose people or report it changes.
    quiz: Option<QuizId>,
    /// The tournament that must now count it.
    tournament: Option<TournamentId>,
}

impl News {
    pub fn of(earlier: Option<&Match>, current: Arc<Match>) -> News {
        let is_activity = earlier.is_none_or(|earlier| {
            current.changes_marks_of(earlier) || current.table.creator != earlier.table.creator
        });
        let quiz = current.table.quiz.as_ref().filter(|quiz| is_activity && quiz.daily.is_none());
        News {
            players: current.players_to_tell(earlier),
            quiz: quiz.map(|quiz| quiz.id),
            tournament: earlier.and_then(|earlier| current.ended_in_tournament(earlier)),
            current,
        }
    }

    pub fn publish(&self, app: &App) {
        let current = &self.current;
        app.hub.publish(current);
        app.store.signal(Signal::Match(current.id, current.version));
        for &player in &self.players {
            app.hub.tell_player(player, current.id);
            app.store.signal(Signal::Player(player, current.id));
        }
        app.matches().schedule(current.id, current.due_at());
        self.quiz.into_iter().for_each(|quiz| app.quizzes().note_activity(quiz));
        if let Some(id) = self.tournament {
            app.schedule(Subject::Tournament(id), Some(Moment::EPOCH));
        }
    }
}

impl Matches<'_> {
    /// Whether `write` was stored.
    pub(super) async fn write_and_publish(
        &self,
        write: impl Fn(&mut dyn Tx) -> store::Result<()> + Send + 'static,
        news: Vec<News>,
    ) -> Result<bool> {
        let app = self.app.clone();
        let publish_all = move || news.iter().for_each(|one| one.publish(&app));
        self.app.write_checked(write, publish_all).await
    }

    pub(super) fn schedule(&self, id: MatchId, due_at: Option<Moment>) {
        self.app.schedule(Subject::Match(id), due_at);
    }
}

pub(super) fn claim(
    tx: &mut dyn Tx,
    receipt: Option<&Receipt>,
    subject: &Match,
) -> store::Result<()> {
    let Some(receipt) = receipt else { return Ok(()) };
    receipts::claim(tx, receipt, subject.id.to_string(), subject.step.at)
}
