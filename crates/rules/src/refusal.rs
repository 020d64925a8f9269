//! A refusal as the library's callers read it: a code and a sentence.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Mutex;

use crate::wheel::Phase;
use crate::{Cause, Statement};

/// Why options or an input were turned down. It reaches the caller, so it holds no secret.
#[derive(Clone, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    /// Stable, for programs and translations.
    pub code: &'static str,
    pub detail: String,
    cause: Option<Box<Cause>>,
}

impl Refusal {
    pub fn new(code: &'static str, detail: impl Into<String>) -> Refusal {
        Refusal { code, detail: detail.into(), cause: None }
    }

    /// `None` for one from [`Refusal::new`].
    #[doc(hidden)]
    pub fn into_cause(self) -> Option<Cause> {
        self.cause.map(|cause| *cause)
    }

    /// For a `detail` that was released in other words than the cause now has.
    pub(crate) fn worded(cause: Cause, detail: impl Into<String>) -> Refusal {
        let code = lasting(Statement::of(&cause).reason);
        Refusal { code, detail: detail.into(), cause: Some(Box::new(cause)) }
    }
}

#[doc(hidden)]
impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Refusal {
        let released = match cause {
            Cause::NotYourTurn => "It is not this seat's turn.",
            Cause::WrongPhase { case: Phase::Choosing } => {
                "Spin, buy a vowel or solve. A consonant is called after a spin."
            }
            Cause::WrongPhase { case: Phase::BonusChoosing } => {
                "Pick three consonants and a vowel first."
            }
            _ => &cause.to_string(),
        };
        Refusal::worded(cause, released)
    }
}

// Without the cause, so that any refusal equals one from `new` with the same code and detail.
impl PartialEq for Refusal {
    fn eq(&self, other: &Refusal) -> bool {
        self.code == other.code && self.detail == other.detail
    }
}

impl Eq for Refusal {}

impl fmt::Debug for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Refusal").field("code", &self.code).field("detail", &self.detail).finish()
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
