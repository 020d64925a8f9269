//! Opening a participant's matches: an attempt, and a practice after it.

use std::sync::Arc;
use std::time::Duration;

use super::{Quizzes, unless_gone};
use crate::app::advance::ATTEMPTS;
use crate::app::rates::Rate;
use crate::app::{Code, Peer, Result};
use crate::model::causes::QuizCause;
use crate::model::{Match, Participant, Player, Quiz, QuizId};
use crate::quiz::{self, Admission, JoinRequest};
use crate::store::{self, Tx, players, quiz_participants};

const WRONG_MOVE_CODES: Rate =
    Rate { of: "wrong codes for this quiz", burst: 200, every: Duration::from_secs(3) };

/// `None` means that something came first, so that the caller reloads and decides again.
type Attempted = Result<Option<Arc<Match>>>;

impl Quizzes<'_> {
    pub async fn join(
        &self,
        mut current: Arc<Quiz>,
        player: &Player,
        from: Peer,
        request: JoinRequest,
    ) -> Result<Arc<Match>> {
        // The names on a list are the host's own choice.
        let typed = request.name.as_ref().filter(|_| !current.terms.has_list);
        self.app.allow_name(player, typed, "name").await?;
        let guess = request.move_code.as_ref();
        let guess =
            guess.map(|_| self.app.attempt(WRONG_MOVE_CODES, (from, current.id))).transpose()?;
        for _ in 0..ATTEMPTS {
            let admission = match quiz::admit(&current, player, &request, self.app.both_clocks()) {
                Ok(admission) => admission,
                Err(refusal) => {
                    guess.into_iter().for_each(|guess| guess.count());
                    return Err(refusal);
                }
            };
            if let Some(attempt) = self.carry_out(&current, player, admission).await? {
                return Ok(attempt);
            }
            current = self.get(current.id).await?;
        }
        Err(store::Error::Conflict.into())
    }

    pub(super) async fn carry_out(
        &self,
        current: &Arc<Quiz>,
        player: &Player,
        admission: Admission,
    ) -> Attempted {
        let (matches, quiz, id, to) = (self.app.matches(), current.clone(), current.id, player.id);
        let now = self.app.both_clocks();
        let plan = || self.app.draw(|chance| quiz::attempt_plan(current, player, now, chance));
        match admission {
            Admission::Again(attempt) => {
                let found = unless_gone(matches.load(attempt).await)?;
                Ok(found.filter(|attempt| attempt.is_open_to(Some(to))))
            }
            Admission::Newcomer(name) => {
                let enrol = move |tx: &mut dyn Tx, first: &Match| {
                    let one =
                        Participant::new(store::quizzes::hold(tx, &quiz, 1)?, name.clone(), false);
                    quiz_participants::insert(tx, &quiz, &one)?;
                    quiz_participants::begin_attempt(tx, id, &one, first)
                };
                matches.open_with(plan(), enrol).await
            }
            Admission::Attempt(one) => {
                let begin = move |tx: &mut dyn Tx, first: &Match| {
                    store::quizzes::hold(tx, &quiz, 0)?;
                    quiz_participants::begin_attempt(tx, id, &one, first)
                };
                matches.open_with(plan(), begin).await
            }
            Admission::Move(one, attempt) => {
                let rebind = move |tx: &mut dyn Tx| {
                    players::lock(tx, to)?;
                    quiz_participants::hand_over(tx, id, &one, to)
                };
                Ok(unless_gone(matches.hand_over(attempt, player, rebind).await)?.flatten())
            }
        }
    }

    /// The practice that is under way, or else a new one.
    pub async fn practise(&self, id: QuizId, player: &Player) -> Result<Arc<Match>> {
        for _ in 0..ATTEMPTS {
            if let Some(practice) = self.try_to_practise(self.get(id).await?, player).await? {
                return Ok(practice);
            }
        }
        Err(store::Error::Conflict.into())
    }

    async fn try_to_practise(&self, quiz: Arc<Quiz>, player: &Player) -> Attempted {
        let (matches, quiz) = (self.app.matches(), self.cue_matches(quiz).await?);
        let own = quiz.participant_of(player.id).and_then(|own| Some((own.clone(), own.attempt?)));
        let (own, attempt) =
            own.ok_or_else(|| Code::Forbidden.because(QuizCause::EarlyPractice))?;
        if let Some(practice) = own.practice
            && let Some(practice) = unless_gone(matches.load(practice).await)?
            && practice.stage.is_live()
        {
            return Ok(Some(practice));
        }
        let Some(attempt) = unless_gone(matches.load(attempt).await)? else { return Ok(None) };
        let plan = quiz::practice_plan(&quiz, player, &attempt)?;
        let begin = move |tx: &mut dyn Tx, first: &Match| {
            store::quizzes::hold(tx, &quiz, 0)?;
            quiz_participants::begin_practice(tx, quiz.id, &own, first.id)
        };
        matches.open_with(plan, begin).await
    }
}
