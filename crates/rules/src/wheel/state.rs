//! All that there is to know about a match of the wheel, secrets included.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::options::Terms;
use super::{Points, Puzzle};
use crate::alphabet::Tile;
use crate::{Outcome, Seat, Seats, Status, Turn};

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub(super) terms: Terms,
    /// The puzzles in playing order, then the spares.
    pub(super) deck: Vec<Puzzle>,
    pub(super) play: Play,
}

/// What changes from move to move.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Play {
    pub phase: Phase,
    /// From 1; 0 before the first.
    pub round: usize,
    /// The place in the deck of the puzzle on the board.
    pub puzzle: Option<usize>,
    pub called: Vec<char>,
    /// Whose turn it is. Between rounds, who starts the next.
    pub turn: Seat,
    /// The place on the wheel of the last spin.
    pub wedge: Option<usize>,
    pub round_scores: Vec<Points>,
    pub banked: Vec<Points>,
    /// Who has resigned, earliest first.
    pub out: Vec<Seat>,
    /// Who has agreed to give the puzzle up during this turn.
    pub giving_up: Seats,
    /// How often time has run out since anyone acted.
    pub time_outs: usize,
    /// Milliseconds that the last step takes to watch.
    pub lead_in: u64,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The match has not begun.
    Waiting,
    /// Spin, buy a vowel or solve.
    Choosing,
    /// The wheel has stopped on points: call a consonant.
    Calling,
    /// The other seats are asked whether to give the puzzle up.
    GivingUp,
    /// The answer is shown, and the next round waits for `continue`.
    RoundOver,
    Over,
}

impl State {
    pub(super) fn new(terms: Terms, deck: Vec<Puzzle>, seats: usize) -> State {
        let play = Play {
            phase: Phase::Waiting,
            round: 0,
            puzzle: None,
            called: Vec::new(),
            turn: Seat::FIRST,
            wedge: None,
            round_scores: vec![0; seats],
            banked: vec![0; seats],
            out: Vec::new(),
            giving_up: Seats::NONE,
            time_outs: 0,
            lead_in: 0,
            outcome: None,
        };
        State { terms, deck, play }
    }

    pub(super) fn status(&self) -> Status {
        let play = &self.play;
        if let Some(outcome) = &play.outcome {
            return Status::Over(outcome.clone());
        }
        let to_act = match play.phase {
            Phase::Waiting | Phase::Over => Seats::NONE,
            Phase::Choosing | Phase::Calling => play.turn.into(),
            Phase::GivingUp => play.giving_up.iter().fold(self.still_in(), Seats::without),
            Phase::RoundOver => self.still_in(),
        };
        Status::Playing(Turn { lead_in: Duration::from_millis(play.lead_in), ..Turn::of(to_act) })
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::up_to(self.play.banked.len())
    }

    pub(super) fn still_in(&self) -> Seats {
        self.seats().filter(|seat| !self.play.out.contains(seat)).collect()
    }

    /// Whose turn it is, or who starts the next round: never a seat that has resigned.
    pub(super) fn turn(&self) -> Seat {
        let turn = self.play.turn;
        if self.still_in().contains(turn) { turn } else { self.seat_after(turn) }
    }

    pub(super) fn seat_after(&self, seat: Seat) -> Seat {
        let still_in = self.still_in();
        still_in.iter().find(|&other| other > seat).or(still_in.first()).unwrap_or(seat)
    }

    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        self.deck.get(self.play.puzzle?)
    }

    pub(super) fn puzzles_used(&self) -> usize {
        self.play.puzzle.map_or(0, |place| place + 1)
    }

    pub(super) fn answer(&self) -> &str {
        self.puzzle().map_or("", |puzzle| &puzzle.answer)
    }

    pub(super) fn tiles(&self) -> Vec<Tile> {
        self.terms.alphabet.tiles(self.answer())
    }

    pub(super) fn is_answer_shown(&self) -> bool {
        matches!(self.play.phase, Phase::RoundOver | Phase::Over)
    }

    /// The letter of each tile that is still hidden.
    pub(super) fn hidden(&self) -> Vec<char> {
        let letters = self.tiles().into_iter().filter_map(|tile| tile.letter);
        letters.filter(|letter| !self.play.called.contains(letter)).collect()
    }

    pub(super) fn left(&self) -> Left {
        let (hidden, alphabet) = (self.hidden(), self.terms.alphabet);
        Left {
            vowels: hidden.iter().any(|&letter| alphabet.is_vowel(letter)),
            consonants: hidden.iter().any(|&letter| !alphabet.is_vowel(letter)),
        }
    }

    /// What a vowel costs the seat whose turn it is, if they can have one. With no consonant left
    /// there is no way to earn, so it is free for someone who cannot pay.
    pub(super) fn vowel_cost(&self, left: Left) -> Option<Points> {
        let price = self.terms.vowel_price;
        let can_pay = self.play.round_scores[self.play.turn.index()] >= price;
        if can_pay { Some(price) } else { (!left.consonants).then_some(0) }
    }
}

/// Which kinds of letter are still hidden. The game says so to everyone.
#[derive(Clone, Copy)]
pub(super) struct Left {
    pub vowels: bool,
    pub consonants: bool,
}
