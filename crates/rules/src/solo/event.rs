//! What happens in a solo match, and what each does to the state.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Phase, State};
use crate::puzzle::Puzzle;
use crate::{Mark, Outcome, PuzzleOutcome, Seat, Viewer};

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// It comes again whenever a puzzle is exchanged on its way to the board.
    Dealt { puzzles: Vec<Puzzle> },
    #[serde(untagged)]
    Public(Notice),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[schema(as = SoloNotice)]
pub enum Notice {
    /// Any rounds that it passes over stay unplayed.
    RoundBegan {
        round: usize,
    },
    /// `count` tiles were found.
    Called {
        letter: char,
        count: usize,
        cost: u32,
    },
    /// Only the seat itself hears the text.
    WrongSolve {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        text: Option<String>,
        cost: u32,
    },
    RoundEnded {
        outcome: PuzzleOutcome,
        points: u32,
        timed_out: bool,
    },
    AnswerShown {
        answer: String,
    },
    Ended {
        #[serde(flatten)]
        #[schema(inline)]
        outcome: Outcome,
    },
}

impl Event {
    pub(super) fn notice(&self, viewer: Viewer) -> Option<Notice> {
        match *self {
            Event::Dealt { .. } => None,
            Event::Public(Notice::WrongSolve { cost, .. })
                if !viewer.seats.contains(Seat::FIRST) =>
            {
                Some(Notice::WrongSolve { text: None, cost })
            }
            Event::Public(ref notice) => Some(notice.clone()),
        }
    }

    pub(super) fn apply(&self, state: &mut State) {
        match self {
            Event::Dealt { puzzles } => state.take(puzzles.clone()),
            Event::Public(notice) => notice.apply(state),
        }
    }
}

impl Notice {
    fn apply(&self, state: &mut State) {
        match *self {
            Notice::RoundBegan { round } => {
                state.marks.resize(round - 1, Mark::default());
                (state.round, state.phase) = (round, Phase::Solving);
                (state.called, state.absent, state.wrong_solves, state.spent) = Default::default();
            }
            Notice::Called { letter, count, cost } => {
                state.called.push(letter);
                state.absent.extend((count == 0).then_some(letter));
                state.spent += cost;
            }
            Notice::WrongSolve { ref text, cost } => {
                state.wrong_solves.push(text.clone().unwrap_or_default());
                state.spent += cost;
            }
            Notice::RoundEnded { outcome, points, .. } => {
                state.marks.push(Mark { outcome, points, misses: state.misses() });
                state.phase = Phase::Done;
            }
            Notice::AnswerShown { .. } => state.phase = Phase::RoundOver,
            Notice::Ended { ref outcome } => {
                (state.ended, state.phase) = (Some(outcome.reason), Phase::Over)
            }
        }
    }
}
