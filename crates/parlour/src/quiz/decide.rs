//! From a version of a quiz and a command to the next version, or a refusal.

use std::sync::Arc;
use std::time::Duration;

use parlour_rules::Chance;

use super::admission::{closed, require_free};
use super::command::{Actor, Command, HostCommand};
use super::open::{MOST_PEOPLE, check_closing, expiry};
use crate::model::causes::QuizCause;
use crate::model::{Code, DAY, Decision, Error, Moment, Name, Now, Pace, Participant, Phase};
use crate::model::{PlayerId, Quiz, draw_move_code};

/// All that one transaction writes.
pub struct Step {
    pub next: Arc<Quiz>,
    /// The participant that it changes, by number.
    pub edit: Option<(i64, Edit)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Enlist(Name),
    Unlist,
    Rename(Name),
    Remove,
    AllowRetry,
    /// The code, and when it expires.
    Move(String, Moment),
}

enum Rule {
    Allowed,
    /// Things already are as the command wants them.
    Moot,
    NotStarted,
    Closed,
    HostPaceOnly,
    OwnPaceOnly,
}

/// When the host may give each command. The operator may give `Close`, and nobody else any.
#[rustfmt::skip]
fn rule(command: &HostCommand, pace: Pace, phase: Phase) -> Rule {
    use {HostCommand::*, Rule::*};
    let [lobby, solving, answer, over] = match (command, pace) {
        //                                                 Lobby         Solving       Answer        Over
        (Start, _)                                     => [Allowed,      Moot,         Moot,         Closed],
        (Reveal { .. }, Pace::Host)                    => [NotStarted,   Allowed,      Moot,         Closed],
        (Continue { .. }, Pace::Host)                  => [NotStarted,   Allowed,      Allowed,      Closed],
        (Reveal { .. } | Continue { .. }, Pace::Own)   => [HostPaceOnly, HostPaceOnly, HostPaceOnly, HostPaceOnly],
        (Close, _)                                     => [Allowed,      Allowed,      Allowed,      Moot],
        (SetClosing { .. }, Pace::Own)                 => [Allowed,      Allowed,      Allowed,      Allowed],
        (SetClosing { .. }, Pace::Host)                => [OwnPaceOnly,  OwnPaceOnly,  OwnPaceOnly,  OwnPaceOnly],
        (Lock | Unlock | AllowRetry { .. }, _)         => [Allowed,      Allowed,      Allowed,      Closed],
        (Enlist { .. } | Unlist { .. }, _)             => [Allowed,      Allowed,      Allowed,      Allowed],
        (Rename { .. } | Remove { .. } | Move { .. }, _) => [Allowed,    Allowed,      Allowed,      Allowed],
    };
    match phase { Phase::Lobby => lobby, Phase::Solving => solving, Phase::Answer => answer, Phase::Over => over }
}

pub fn require_host(quiz: &Quiz, player: PlayerId) -> Result<(), Error> {
    match quiz.host == Some(player) {
        true => Ok(()),
        false => Err(Code::Forbidden.because(QuizCause::HostOnly)),
    }
}

pub fn decide(
    current: &Quiz,
    actor: Actor,
    command: &Command,
    now: Now,
    chance: &mut dyn Chance,
) -> Result<Decision<Step>, Error> {
    match (actor, command) {
        (Actor::Player(player), _) => require_host(current, player)?,
        (Actor::Operator, Command::Host(HostCommand::Close)) | (Actor::Server, _) => {}
        (Actor::Operator, _) => return Err(Code::Forbidden.because(QuizCause::HostOnly)),
    }
    let mut next = Quiz { version: current.version + 1, ..current.clone() };
    if let Some(phase) = overdue(current, now) {
        enter(&mut next, phase, now);
        return Ok(Decision::Overdue(Step { next: Arc::new(next), edit: None }));
    }
    let mut edit = None;
    match command {
        Command::Host(command) => edit = obey(&mut next, command, now, chance)?,
        Command::Cued(version) => next.run.owes_cue &= *version != current.version,
        Command::Wait => {}
    }
    Ok(match next.run == current.run && edit.is_none() {
        true => Decision::Unchanged,
        false => Decision::Step(Step { next: Arc::new(next), edit }),
    })
}

/// The phase that the clock, or the last answer, has brought on.
fn overdue(quiz: &Quiz, now: Now) -> Option<Phase> {
    if quiz.run.pending_close().is_some_and(|at| at <= now.wall) {
        return Some(Phase::Over);
    }
    let is_time_up = quiz.run.deadline.is_some_and(|at| at <= now.play);
    (is_time_up || quiz.is_everyone_done()).then_some(Phase::Answer)
}

fn obey(
    next: &mut Quiz,
    command: &HostCommand,
    now: Now,
    chance: &mut dyn Chance,
) -> Result<Option<(i64, Edit)>, Error> {
    use HostCommand::*;
    let run = next.run;
    let is_past = |round| round != run.round || run.phase == Phase::Over;
    if matches!(*command, Reveal { round: Some(round) } | Continue { round: Some(round) } if is_past(round))
    {
        return Ok(None);
    }
    let (field, misplaced) = ("action", |cause| Code::IllegalAction.because(cause));
    match rule(command, next.terms.pace(), run.phase) {
        Rule::Allowed => {}
        Rule::Moot => return Ok(None),
        Rule::NotStarted => return Err(Code::NotYourTurn.because(QuizCause::NotStarted)),
        Rule::Closed => return Err(closed()),
        Rule::HostPaceOnly => return Err(misplaced(QuizCause::NeedsHostPace { field })),
        Rule::OwnPaceOnly => return Err(misplaced(QuizCause::NeedsOwnPace { field })),
    }
    let is_last = run.round == next.terms.puzzles.len();
    match *command {
        Reveal { .. } | Continue { .. } if run.phase == Phase::Solving => {
            enter(next, Phase::Answer, now)
        }
        Continue { .. } if is_last => enter(next, Phase::Over, now),
        Start | Reveal { .. } | Continue { .. } => enter(next, Phase::Solving, now),
        Close => enter(next, Phase::Over, now),
        Lock | Unlock => next.run.locked = matches!(command, Lock),
        SetClosing { closes_at } => {
            check_closing(closes_at, now.wall).map_err(|it| it.in_field("action.closes_at"))?;
            (next.run.phase, next.run.closes_at) = (Phase::Solving, closes_at);
            next.expires_at = next.expires_at.max(expiry(closes_at, now.wall));
        }
        Enlist { ref name } => return enlist(next, name),
        Unlist { participant } => return change(next, participant, Edit::Unlist),
        Rename { participant, ref name } => {
            return change(next, participant, Edit::Rename(name.clone()));
        }
        Remove { participant } => return change(next, participant, Edit::Remove),
        AllowRetry { participant } => return change(next, participant, Edit::AllowRetry),
        Move { participant } => {
            return change(next, participant, Edit::Move(draw_move_code(chance), now.wall + DAY));
        }
    }
    Ok(None)
}

/// `Solving` opens the next puzzle.
fn enter(quiz: &mut Quiz, phase: Phase, now: Now) {
    let (run, is_opening) = (&mut quiz.run, phase == Phase::Solving);
    let time = quiz.terms.seconds.map(|seconds| Duration::from_secs(seconds.into()));
    run.round += usize::from(is_opening);
    run.deadline = time.filter(|_| is_opening).map(|time| now.play + time);
    (run.phase, run.owes_cue) = (phase, true);
}

fn enlist(quiz: &mut Quiz, name: &Name) -> Result<Option<(i64, Edit)>, Error> {
    if !quiz.terms.has_list {
        return Err(Code::IllegalAction.because(QuizCause::NoList));
    }
    if quiz.participants.len() >= MOST_PEOPLE {
        return Err(Code::MatchFull.because(QuizCause::QuizFull { max: MOST_PEOPLE }));
    }
    quiz.issued += 1;
    Arc::make_mut(&mut quiz.participants).push(Participant::new(quiz.issued, name.clone(), true));
    change(quiz, quiz.issued, Edit::Enlist(name.clone()))
}

fn change(quiz: &mut Quiz, number: i64, edit: Edit) -> Result<Option<(i64, Edit)>, Error> {
    let at = quiz.participants.iter().position(|one| one.number == number).ok_or_else(|| {
        Code::NotFound.because(QuizCause::UnknownParticipant { participant: number })
    })?;
    if let Edit::Enlist(name) | Edit::Rename(name) = &edit {
        require_free(quiz, name, Some(number)).map_err(|it| it.in_field("action.name"))?;
    }
    let all = Arc::make_mut(&mut quiz.participants);
    let one = &mut all[at];
    match edit.clone() {
        Edit::Enlist(name) | Edit::Rename(name) => one.name = name,
        Edit::Unlist if one.attempts > 0 => {
            let name = one.name.to_string();
            return Err(Code::IllegalAction.because(QuizCause::HasAttempt { name }));
        }
        Edit::Remove if one.listed => *one = Participant::new(number, one.name.clone(), true),
        Edit::Remove | Edit::Unlist => _ = all.remove(at),
        Edit::AllowRetry | Edit::Move(..) if one.attempt.is_none() => {
            let name = one.name.to_string();
            return Err(Code::IllegalAction.because(QuizCause::NoAttempt { name }));
        }
        Edit::AllowRetry => one.may_retry = true,
        Edit::Move(code, until) => one.move_code = Some((code, until)),
    }
    Ok(Some((number, edit)))
}
