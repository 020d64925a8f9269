//! What a request to join comes to.

use parlour_rules::Cue;
use serde::Deserialize;
use utoipa::ToSchema;

use super::open::MOST_PEOPLE;
use crate::model::causes::{QuizCause, TableCause};
use crate::model::{Code, Error, MatchId, Name, Now, Participant, Player, Quiz};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = QuizJoin)]
pub struct JoinRequest {
    /// One of the quiz's `names`, if it has them. Left out, the caller's own.
    pub name: Option<Name>,
    /// From the host. It takes an attempt over from another device.
    pub move_code: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum Admission {
    /// The caller has this match already.
    Again(MatchId),
    Newcomer(Name),
    /// A first attempt under a listed name, or a new one that the host has allowed.
    Attempt(Participant),
    /// The participant's match passes to the caller.
    Move(Participant, MatchId),
}

pub fn admit(
    quiz: &Quiz,
    player: &Player,
    request: &JoinRequest,
    now: Now,
) -> Result<Admission, Error> {
    let (own, is_closed) = (quiz.participant_of(player.id), quiz.run.cue(now) == Some(Cue::Close));
    if let Some(code) = &request.move_code {
        return take_over(quiz, own, code, now);
    }
    match own.map(|own| (own, own.attempt)) {
        Some((own, Some(attempt))) if is_closed || !own.may_retry => {
            return Ok(Admission::Again(attempt));
        }
        _ if is_closed => return Err(closed()),
        Some((own, _)) => return Ok(Admission::Attempt(own.clone())),
        None if quiz.run.locked => return Err(Code::MatchFull.because(TableCause::Locked)),
        None => {}
    }
    let name = request.name.as_ref().unwrap_or(&player.name);
    match bearer(quiz, name) {
        Some(listed) if listed.attempts == 0 => Ok(Admission::Attempt(listed.clone())),
        Some(other) => Err(taken(other).in_field("name")),
        None if quiz.terms.has_list => {
            let cause = QuizCause::NameNotListed { name: name.to_string() };
            Err(Code::InvalidRequest.because(cause).in_field("name"))
        }
        None if quiz.participants.len() >= MOST_PEOPLE => {
            Err(Code::MatchFull.because(QuizCause::QuizFull { max: MOST_PEOPLE }))
        }
        None => Ok(Admission::Newcomer(name.clone())),
    }
}

fn take_over(
    quiz: &Quiz,
    own: Option<&Participant>,
    typed: &str,
    now: Now,
) -> Result<Admission, Error> {
    let letters = |text: &str| text.replace(|it: char| !it.is_alphabetic(), "").to_uppercase();
    let typed = letters(typed);
    let has_code =
        |one: &&Participant| one.live_move_code(now.wall).is_some_and(|it| letters(it) == typed);
    let found = quiz.participants.iter().find(has_code);
    match (found.and_then(|found| Some((found, found.attempt?))), own) {
        (Some((found, attempt)), None) => Ok(Admission::Move(found.clone(), attempt)),
        (Some((found, _)), Some(own)) if found.number != own.number => {
            let cause = QuizCause::AlreadyInQuiz { name: own.name.to_string() };
            Err(Code::IllegalAction.because(cause))
        }
        // A code that has been used, sent again by the device that used it.
        (_, Some(&Participant { attempt: Some(attempt), .. })) => Ok(Admission::Again(attempt)),
        _ => Err(Code::NotFound.because(QuizCause::WrongMoveCode).in_field("move_code")),
    }
}

/// `except` is the participant who wants the name.
pub(super) fn require_free(quiz: &Quiz, name: &Name, except: Option<i64>) -> Result<(), Error> {
    let other = bearer(quiz, name).filter(|other| Some(other.number) != except);
    other.map_or(Ok(()), |other| Err(taken(other)))
}

pub(super) fn closed() -> Error {
    Code::MatchOver.because(QuizCause::QuizClosed)
}

fn bearer<'a>(quiz: &'a Quiz, name: &Name) -> Option<&'a Participant> {
    let key = name.key();
    quiz.participants.iter().find(|one| one.name.key() == key)
}

fn taken(by: &Participant) -> Error {
    Code::NameTaken.because(QuizCause::NameTaken { name: by.name.to_string() })
}
