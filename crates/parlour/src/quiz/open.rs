//! The first version of a quiz.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;
use parlour_rules::{Chance, Deck};

use crate::model::causes::QuizCause;
use crate::model::{Code, DAY, Error, Moment, Name, Pace, Participant, Phase, PlayerId};
use crate::model::{Quiz, QuizId, RoomCode, Run, Terms, tidy_title};

pub const MOST_PUZZLES: usize = parlour_rules::solo::MOST_ROUNDS;
pub const MOST_PEOPLE: usize = 500;
pub const LONGEST_NAME: usize = 80;
pub const USUAL_SECONDS: u32 = 60;
const MOST_SECONDS: u32 = 3600;
/// From the making of a quiz, or from its closing time if it has one.
pub const LIFETIME_DAYS: u32 = 90;
const MOST_DAYS_OPEN: u32 = 366;

/// What a host has chosen, apart from the puzzles.
#[derive(Clone)]
pub struct Settings {
    pub name: String,
    pub pace: Pace,
    pub strict: bool,
    pub seconds: Option<u32>,
    pub closes_at: Option<Moment>,
    pub own_order: bool,
    pub names: Vec<Name>,
}

pub fn open(
    host: PlayerId,
    settings: Settings,
    Deck { alphabet, puzzles }: Deck,
    now: Moment,
    chance: &mut dyn Chance,
) -> Result<Quiz, Error> {
    let name = tidy_title(&settings.name, LONGEST_NAME).ok_or_else(|| {
        invalid(QuizCause::QuizName { min: 1, max: LONGEST_NAME }).in_field("name")
    })?;
    let seconds = check_pace(&settings)?;
    let Settings { strict, closes_at, own_order, names, .. } = settings;
    check_closing(closes_at, now).map_err(|refusal| refusal.in_field("closes_at"))?;
    let has_list = !names.is_empty();
    let terms = Terms { name, alphabet, puzzles, strict, seconds, own_order, has_list, day: None };
    Ok(Quiz {
        host: Some(host),
        code: Some(RoomCode::draw(chance)),
        issued: names.len() as i64,
        participants: Arc::new(listed(names)?),
        ..first_version(terms, closes_at, now)
    })
}

pub fn open_daily(day: Date, deck: Deck, closes_at: Moment, now: Moment) -> Quiz {
    let terms = Terms {
        name: day.to_string(),
        alphabet: deck.alphabet,
        puzzles: deck.puzzles,
        strict: false,
        seconds: None,
        own_order: false,
        has_list: false,
        day: Some(day),
    };
    first_version(terms, Some(closes_at), now)
}

fn first_version(terms: Terms, closes_at: Option<Moment>, now: Moment) -> Quiz {
    let phase = if terms.pace() == Pace::Host { Phase::Lobby } else { Phase::Solving };
    Quiz {
        id: QuizId::new(now),
        version: 1,
        host: None,
        code: None,
        terms: Arc::new(terms),
        run: Run { phase, round: 0, deadline: None, closes_at, locked: false, owes_cue: false },
        participants: Arc::default(),
        issued: 0,
        created_at: now,
        expires_at: expiry(closes_at, now),
        message: Default::default(),
    }
}

/// The seconds for each puzzle, at the host's pace.
fn check_pace(settings: &Settings) -> Result<Option<u32>, Error> {
    let cause = match (settings.pace, settings.seconds.unwrap_or(USUAL_SECONDS)) {
        (Pace::Own, _) if settings.seconds.is_some() => {
            QuizCause::NeedsHostPace { field: "seconds" }
        }
        (Pace::Own, _) => return Ok(None),
        _ if settings.closes_at.is_some() => QuizCause::NeedsOwnPace { field: "closes_at" },
        _ if settings.own_order => QuizCause::NeedsOwnPace { field: "own_order" },
        (_, seconds @ 1..=MOST_SECONDS) => return Ok(Some(seconds)),
        _ => QuizCause::Range { field: "seconds", min: 1, max: MOST_SECONDS as usize },
    };
    Err(invalid(cause))
}

pub(super) fn check_closing(closes_at: Option<Moment>, now: Moment) -> Result<(), Error> {
    match closes_at {
        Some(at) if at <= now => Err(invalid(QuizCause::PastClosingTime)),
        Some(at) if at > now + DAY * MOST_DAYS_OPEN => {
            Err(invalid(QuizCause::FarClosingTime { days: MOST_DAYS_OPEN }))
        }
        _ => Ok(()),
    }
}

pub(super) fn expiry(closes_at: Option<Moment>, now: Moment) -> Moment {
    closes_at.unwrap_or(now) + DAY * LIFETIME_DAYS
}

fn listed(names: Vec<Name>) -> Result<Vec<Participant>, Error> {
    if names.len() > MOST_PEOPLE {
        return Err(invalid(QuizCause::LongList { max: MOST_PEOPLE }).in_field("names"));
    }
    let mut keys = HashSet::new();
    if let Some(name) = names.iter().find(|name| !keys.insert(name.key())) {
        return Err(invalid(QuizCause::ListedTwice { name: name.to_string() }).in_field("names"));
    }
    Ok((1..).zip(names).map(|(number, name)| Participant::new(number, name, true)).collect())
}

fn invalid(cause: QuizCause) -> Error {
    Code::InvalidRequest.because(cause)
}
