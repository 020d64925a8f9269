//! A refusal as the library's callers read it, a code and a sentence, and the methods that give one.

use std::collections::BTreeSet;
use std::sync::Mutex;

use serde_json::Value;

use crate::alphabet::UnknownLanguage;
use crate::wheel::Phase;
use crate::wheel::wedge::NotAWedge;
use crate::{Cause, Chance, Events, Input, Position, Rules, Setup, Statement};

/// Why options or an input were turned down. It reaches the caller, so it holds no secret.
// Callers build it and take it apart by its members, so it can gain none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    /// Stable, for programs and translations.
    pub code: &'static str,
    pub detail: String,
}

impl Refusal {
    pub fn new(code: &'static str, detail: impl Into<String>) -> Refusal {
        Refusal { code, detail: detail.into() }
    }
}

#[doc(hidden)]
impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Refusal {
        Refusal::new(lasting(Statement::of(&cause).reason), released_detail(cause))
    }
}

impl Rules {
    /// The first position for an object of options.
    pub fn start(
        &self,
        options: &Value,
        setup: &Setup,
        chance: &mut dyn Chance,
    ) -> Result<Position, Refusal> {
        Ok(self.begin(options, setup, chance)?)
    }

    pub fn check_seats(&self, count: usize) -> Result<(), Refusal> {
        Ok(self.judge_seats(count)?)
    }

    /// Whether `action` has the form of one of this game's actions, legal or not.
    pub fn check_action(&self, action: &Value) -> Result<(), Refusal> {
        Ok(self.judge_form(action)?)
    }
}

impl Position {
    /// Judges an input and changes nothing.
    pub fn decide(&self, input: Input<&Value>, chance: &mut dyn Chance) -> Result<Events, Refusal> {
        Ok(self.judge(input, chance)?)
    }
}

/// Some were released in other words than their cause has.
fn released_detail(cause: Cause) -> String {
    let unusable = |field: String, fault: String| match field.strip_prefix("options.") {
        Some(path) => format!("`options` cannot be used: {path}: {fault}."),
        None => format!("`options` cannot be used: {fault}."),
    };
    match cause {
        Cause::NotYourTurn => "It is not this seat's turn.".to_owned(),
        Cause::WrongPhase { case: Phase::Choosing } => {
            "Spin, buy a vowel or solve. A consonant is called after a spin.".to_owned()
        }
        Cause::WrongPhase { case: Phase::BonusChoosing } => {
            "Pick three consonants and a vowel first.".to_owned()
        }
        Cause::UnreadableOption { field, cause } => unusable(field, cause),
        Cause::NotAWedge { field, .. } => unusable(field, NotAWedge.to_string()),
        Cause::UnknownLanguage { field, language, known } => {
            unusable(field, UnknownLanguage { language, known }.to_string())
        }
        _ => cause.to_string(),
    }
}

/// serde gives a variant's name only as a `String`. Each of the few reasons is leaked once.
fn lasting(reason: String) -> &'static str {
    static KNOWN: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut known = KNOWN.lock().expect("nothing panics under the lock");
    known.get(reason.as_str()).copied().unwrap_or_else(|| {
        let reason = &*reason.leak();
        known.insert(reason);
        reason
    })
}
