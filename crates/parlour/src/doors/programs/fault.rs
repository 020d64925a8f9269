//! A forfeit, with all that its author needs in order to mend it.

use std::fmt::Write;

use parlour_rules::Seat;
use serde::Serialize;

use super::diagram;
use super::turn::{Turn, mark};
use crate::doors::text::harmless_line;
use crate::model::ForfeitCause;

const LONGEST_ANSWER: usize = 80;
const LOG_LINES: usize = 10;
pub(super) const LONGEST_LOG_LINE: usize = 200;

/// How a turn went wrong.
pub(super) struct Failure {
    pub cause: ForfeitCause,
    answer: Option<String>,
    advice: String,
}

/// A failure with the turn in which it happened. Its text is safe to print.
#[derive(Serialize)]
pub struct Fault {
    pub seat: Seat,
    #[serde(skip)]
    pub cause: ForfeitCause,
    #[serde(skip)]
    board: String,
    sent: String,
    answer: Option<String>,
    /// The last of its standard error.
    log: String,
    #[serde(rename = "cause")]
    pub advice: String,
}

impl Failure {
    pub fn new(cause: ForfeitCause, advice: impl Into<String>) -> Failure {
        Failure { cause, answer: None, advice: advice.into() }
    }

    pub fn answering(self, answer: &str) -> Failure {
        Failure { answer: Some(shortened(answer, LONGEST_ANSWER)), ..self }
    }
}

impl Fault {
    pub(super) fn new(failure: Failure, turn: &Turn, sent: &str, log: &str) -> Fault {
        let Failure { cause, answer, advice } = failure;
        let lines = Vec::from_iter(log.lines().map(|line| shortened(line, LONGEST_LOG_LINE)));
        let log = lines[lines.len().saturating_sub(LOG_LINES)..].join("\n");
        let (board, sent) = (diagram::of(turn.view), sent.trim_end().to_owned());
        Fault { seat: turn.seat, cause, board, sent, answer, log, advice }
    }

    /// What the program did, to follow its name.
    pub fn deed(&self) -> &'static str {
        match self.cause {
            ForfeitCause::IllegalMove => "made an illegal move",
            ForfeitCause::Crashed => "crashed",
            ForfeitCause::Timeout => "ran out of time",
        }
    }

    /// `occasion` is the match, as in "match 3 against level:2".
    pub fn lesson(&self, name: &str, occasion: &str) -> String {
        let mut text =
            format!("{name} ({}) {}, and forfeits {occasion}.\n\n", mark(self.seat), self.deed());
        text += &self.board;
        text.push('\n');
        let or_nothing =
            |text: &str| if text.is_empty() { "(nothing)".to_owned() } else { text.to_owned() };
        for (label, value) in [
            ("It was sent:", or_nothing(&self.sent)),
            ("It answered:", or_nothing(self.answer.as_deref().unwrap_or_default())),
            ("Its stderr:", or_nothing(&self.log)),
            ("Likely cause:", self.advice.clone()),
        ] {
            let _ = write!(text, "\n  {label:14}{}", value.replace('\n', &format!("\n{:16}", "")));
        }
        text + "\n"
    }
}

pub(super) fn shortened(text: &str, characters: usize) -> String {
    let start: String = text.chars().take(characters).collect();
    harmless_line(&start) + if start.len() < text.len() { "…" } else { "" }
}
