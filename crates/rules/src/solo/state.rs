//! All that there is to know about a solo match, secrets included.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::options::Terms;
use crate::puzzle::Puzzle;
use crate::{Hand, Mark, Origin, Outcome, Reason, Seat, Seats, Status, Turn};

pub const FULL_WORTH: u32 = 1000;
/// What a solve banks however much was spent.
const LEAST_WORTH: u32 = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub(super) terms: Terms,
    /// In playing order. Empty until a built-in pack is dealt from.
    pub(super) deck: Vec<Puzzle>,
    /// The accented capitals to offer. Empty unless the match is strict.
    pub(super) accents: Vec<String>,
    pub(super) marks: Vec<Mark>,
    pub(super) phase: Phase,
    pub(super) ended: Option<Reason>,
    /// From 1; 0 before the first. The fields below are of this round.
    pub(super) round: usize,
    pub(super) called: Vec<char>,
    pub(super) absent: Vec<char>,
    pub(super) wrong_solves: Vec<String>,
    pub(super) spent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[schema(as = SoloPhase)]
pub enum Phase {
    /// No puzzle has been opened.
    Waiting,
    Solving,
    /// The puzzle is over for this seat, and its answer waits until it is over for the whole quiz.
    Done,
    /// The answer is shown.
    RoundOver,
    Over,
}

impl State {
    pub(super) fn new(terms: Terms, deck: Vec<Puzzle>) -> State {
        let mut state = State {
            terms,
            deck: Vec::new(),
            accents: Vec::new(),
            marks: Vec::new(),
            phase: Phase::Waiting,
            ended: None,
            round: 0,
            called: Vec::new(),
            absent: Vec::new(),
            wrong_solves: Vec::new(),
            spent: 0,
        };
        state.take(deck);
        state
    }

    pub(super) fn take(&mut self, deck: Vec<Puzzle>) {
        if self.terms.strict {
            let answers = deck.iter().map(|puzzle| puzzle.answer.as_str());
            self.accents = self.terms.alphabet.accent_keys(answers);
        }
        self.deck = deck;
    }

    pub(super) fn status(&self) -> Status {
        let to_act = match (self.ended, self.phase) {
            (Some(reason), _) => return Status::Over(Outcome { places: vec![1], reason }),
            (_, Phase::Solving) => Seat::FIRST.into(),
            (_, Phase::RoundOver) if !self.terms.paced => Seat::FIRST.into(),
            _ => Seats::NONE,
        };
        Status::Playing(Turn::of(to_act))
    }

    pub(super) fn hand(&self) -> Hand<'_> {
        let Terms { alphabet, rounds, listed, .. } = self.terms;
        let origin = if self.terms.pack.is_some() { Origin::BuiltIn } else { Origin::List(listed) };
        let shown = [0..self.round, rounds..rounds];
        Hand { alphabet, puzzles: &self.deck, scheduled: rounds, origin, shown }
    }

    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        self.deck.get(self.round.checked_sub(1)?)
    }

    pub(super) fn answer(&self) -> &str {
        self.puzzle().map_or("", |puzzle| &puzzle.answer)
    }

    pub(super) fn is_answer_shown(&self) -> bool {
        matches!(self.phase, Phase::RoundOver | Phase::Over)
    }

    pub(super) fn misses(&self) -> usize {
        self.absent.len() + self.wrong_solves.len()
    }

    /// What a solve would bank now.
    pub(super) fn worth(&self) -> u32 {
        FULL_WORTH.saturating_sub(self.spent).max(LEAST_WORTH)
    }
}
