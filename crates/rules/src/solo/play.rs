//! Calling, solving and passing, and what each costs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Event, Notice, Phase, State};
use crate::{Cause, Outcome, PuzzleOutcome, Reason, board};

pub(super) const COSTS: Costs = Costs { found: 50, absent: 100, wrong_solve: 150 };
pub(super) const MOST_MISSES: usize = 6;
/// A wrong solve is kept as typed, up to this many characters more than the answer has.
const ROOM_TO_ERR: usize = 200;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = SoloCosts)]
pub struct Costs {
    pub found: u32,
    pub absent: u32,
    pub wrong_solve: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[schema(as = SoloAction)]
pub enum Action {
    Call {
        letter: String,
    },
    Solve {
        #[serde(default, skip_serializing_if = "String::is_empty")]
        text: String,
    },
    /// Gives the puzzle up.
    Pass,
    Continue,
}

pub(super) fn offered(state: &State) -> Vec<Action> {
    if state.phase != Phase::Solving {
        return vec![Action::Continue];
    }
    let unused = state.terms.alphabet.letters.chars().filter(|it| !state.called.contains(it));
    let calls = unused.map(|letter| Action::Call { letter: letter.into() });
    calls.chain([Action::Solve { text: String::new() }, Action::Pass]).collect()
}

/// Applies each event as it is recorded, so that a ruling sees the ones before it.
pub(super) struct Referee {
    pub state: State,
    events: Vec<Event>,
}

impl Referee {
    pub fn new(state: &State) -> Referee {
        Referee { state: state.clone(), events: Vec::new() }
    }

    pub fn events(self) -> Vec<Event> {
        self.events
    }

    pub fn record(&mut self, event: Event) {
        event.apply(&mut self.state);
        self.events.push(event);
    }

    pub fn announce(&mut self, notice: Notice) {
        self.record(Event::Public(notice));
    }

    pub fn act(&mut self, action: Action) -> Result<(), Cause> {
        match (self.state.phase, action) {
            (Phase::Solving, Action::Call { letter }) => self.call(&letter)?,
            (Phase::Solving, Action::Solve { text }) => self.solve(&text)?,
            (Phase::Solving, Action::Pass) => self.finish(PuzzleOutcome::Passed, false),
            (Phase::Solving, Action::Continue) => return Err(Cause::PuzzleOpen),
            (_, Action::Continue) => self.open_next(),
            _ => return Err(Cause::PuzzleOver),
        }
        Ok(())
    }

    pub fn time_out(&mut self) {
        match self.state.phase {
            Phase::Solving => self.finish(PuzzleOutcome::Failed, true),
            _ => self.open_next(),
        }
    }

    /// A puzzle that is cut short counts as failed only if it had been begun.
    pub fn end(&mut self, reason: Reason) {
        let is_begun = self.state.spent > 0;
        self.mark(if is_begun { PuzzleOutcome::Failed } else { PuzzleOutcome::Unplayed }, false);
        self.show_answer();
        self.announce(Notice::Ended { outcome: Outcome { places: vec![1], reason } });
    }

    /// Does nothing unless a puzzle is open.
    pub fn mark(&mut self, outcome: PuzzleOutcome, timed_out: bool) {
        if self.state.phase == Phase::Solving {
            let points = if outcome == PuzzleOutcome::Solved { self.state.worth() } else { 0 };
            self.announce(Notice::RoundEnded { outcome, points, timed_out });
        }
    }

    /// Does nothing unless one is waiting to be shown.
    pub fn show_answer(&mut self) {
        if self.state.phase == Phase::Done {
            self.announce(Notice::AnswerShown { answer: self.state.answer().to_owned() });
        }
    }

    fn call(&mut self, typed: &str) -> Result<(), Cause> {
        let alphabet = self.state.terms.alphabet;
        let letter = board::read_letter(alphabet, typed)?;
        if self.state.called.contains(&letter) {
            return Err(Cause::AlreadyCalled { letter });
        }
        let tiles = alphabet.tiles(self.state.answer());
        let count = tiles.iter().filter(|tile| tile.letter == Some(letter)).count();
        let cost = if count > 0 { COSTS.found } else { COSTS.absent };
        self.announce(Notice::Called { letter, count, cost });
        self.count_misses();
        Ok(())
    }

    fn solve(&mut self, typed: &str) -> Result<(), Cause> {
        let (alphabet, answer) = (self.state.terms.alphabet, self.state.answer());
        let mut text = board::read_solve(alphabet, typed)?;
        let is_right = match self.state.terms.strict {
            true => alphabet.is_written_same(typed, answer),
            false => alphabet.is_same(typed, answer),
        };
        if is_right {
            self.finish(PuzzleOutcome::Solved, false);
            return Ok(());
        }
        // Counted in tiles, which the board shows anyway.
        if let Some((cut, _)) = text.char_indices().nth(alphabet.tiles(answer).len() + ROOM_TO_ERR)
        {
            text.replace_range(cut.., "…");
        }
        self.announce(Notice::WrongSolve { text: Some(text), cost: COSTS.wrong_solve });
        self.count_misses();
        Ok(())
    }

    fn count_misses(&mut self) {
        if self.state.misses() >= MOST_MISSES {
            self.finish(PuzzleOutcome::Failed, false);
        }
    }

    fn finish(&mut self, outcome: PuzzleOutcome, timed_out: bool) {
        self.mark(outcome, timed_out);
        if !self.state.terms.paced {
            self.show_answer();
            if self.state.round == self.state.terms.rounds {
                self.end(Reason::Score);
            }
        }
    }

    fn open_next(&mut self) {
        self.announce(Notice::RoundBegan { round: self.state.round + 1 });
    }
}
