//! Someone in a quiz, and what ties a match to that quiz.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MatchId, Moment, Name, PlayerId, QuizId, is_default};

/// Someone who has joined a quiz, or a name on its list that nobody has picked.
#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    /// Unique within the quiz, and never given again.
    pub number: i64,
    pub name: Name,
    pub listed: bool,
    /// `None` before they join, and once the player has been deleted.
    pub player: Option<PlayerId>,
    pub attempt: Option<MatchId>,
    pub practice: Option<MatchId>,
    /// How many they have begun. Only the latest is kept.
    pub attempts: i64,
    pub may_retry: bool,
    /// The code that moves the attempt to another device, and when it expires.
    pub move_code: Option<(String, Moment)>,
    /// How many puzzles are over for them.
    pub marked: usize,
    /// How many of those they solved, failed or passed.
    pub played: usize,
    pub points: u32,
    /// For the last puzzle that is over.
    pub last_points: u32,
    /// Whether their match is over, however it ended.
    pub finished: bool,
    /// Rises with every change that they make.
    pub revision: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ParticipantStatus {
    NotStarted,
    Playing,
    Finished,
    /// The quiz closed on them with homework left to do, or before they played any live puzzle.
    Unfinished,
}

/// What makes a match private, and part of a quiz. The JSON form is stored, in the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuizPart {
    pub id: QuizId,
    /// The place in the quiz of each of the match's puzzles. Empty if they are in its order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<usize>,
    /// A practice is not marked, and goes on when the quiz has closed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_practice: bool,
    /// The day and the language of a daily puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<(Date, String)>,
}

impl Participant {
    pub fn new(number: i64, name: Name, listed: bool) -> Participant {
        Participant {
            number,
            name,
            listed,
            player: None,
            attempt: None,
            practice: None,
            attempts: 0,
            may_retry: false,
            move_code: None,
            marked: 0,
            played: 0,
            points: 0,
            last_points: 0,
            finished: false,
            revision: 0,
        }
    }

    pub fn live_move_code(&self, now: Moment) -> Option<&str> {
        self.move_code.as_ref().filter(|&&(_, until)| now < until).map(|(code, _)| code.as_str())
    }
}

impl QuizPart {
    pub fn place_of(&self, slot: usize) -> usize {
        self.order.get(slot).copied().unwrap_or(slot)
    }
}
