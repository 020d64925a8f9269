//! All that there is to know about a match of the wheel, secrets included.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::options::Terms;
use super::{Points, Puzzle, bonus, toss_up};
use crate::alphabet::Tile;
use crate::{Outcome, Seat, Seats, Status, Turn};

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub(super) terms: Terms,
    /// The puzzles in playing order, then the spares.
    pub(super) deck: Vec<Puzzle>,
    pub(super) play: Play,
    /// How far play had come before any undo, since what was shown cannot be hidden again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) undone: Option<Reach>,
}

/// How many puzzles have been on the board.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Reach {
    pub scheduled: usize,
    pub spares: usize,
}

/// What changes from move to move.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Play {
    pub phase: Phase,
    pub segment: Segment,
    /// From 1; 0 before the first.
    pub round: usize,
    /// The place in the deck of the puzzle on the board.
    pub puzzle: Option<usize>,
    pub spares_used: usize,
    pub called: Vec<char>,
    /// The tiles that a toss-up has turned, by their place in the answer.
    pub turned: Vec<usize>,
    /// Who may not buzz in this toss-up.
    pub locked_out: Seats,
    /// What every consonant is worth after the final spin.
    pub final_value: Option<Points>,
    /// The letters chosen in the bonus round.
    pub picks: Vec<char>,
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
    pub clock_runs_on: bool,
    pub outcome: Option<Outcome>,
}

/// What the puzzle on the board is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Segment {
    TossUp,
    #[default]
    Round,
    /// A toss-up among those who share the lead.
    TieBreak,
    Bonus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The match has not begun.
    #[default]
    Waiting,
    /// Tiles turn one by one, and anyone may buzz.
    TossUp,
    /// The seat that buzzed has a timed attempt.
    Buzzed,
    /// After the final spin: call any letter.
    FinalLetter,
    /// Then solve or pass.
    FinalSolve,
    /// The leader picks letters.
    BonusChoosing,
    /// The leader solves against the clock.
    BonusSolving,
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
        let play = Play { round_scores: vec![0; seats], banked: vec![0; seats], ..Play::default() };
        State { terms, deck, play, undone: None }
    }

    pub(super) fn status(&self) -> Status {
        let play = &self.play;
        if let Some(outcome) = &play.outcome {
            return Status::Over(outcome.clone());
        }
        let to_act = match play.phase {
            Phase::Waiting | Phase::Over => Seats::NONE,
            Phase::TossUp => self.buzzers(),
            Phase::GivingUp => play.giving_up.iter().fold(self.still_in(), Seats::without),
            Phase::RoundOver if self.terms.hosted => Seats::NONE,
            Phase::RoundOver => self.still_in(),
            _ => play.turn.into(),
        };
        let lead_in = Duration::from_millis(play.lead_in);
        Status::Playing(Turn {
            to_act,
            lead_in,
            timer: self.timer(),
            runs_on: play.clock_runs_on,
            is_race: play.phase == Phase::TossUp,
        })
    }

    pub(super) fn timer(&self) -> Option<Duration> {
        match self.play.phase {
            Phase::TossUp if self.hidden().is_empty() => Some(toss_up::LAST_CHANCE),
            Phase::TossUp => Some(toss_up::EACH_TILE),
            Phase::Buzzed => Some(toss_up::TIME_TO_ANSWER),
            Phase::BonusSolving => Some(bonus::TIME_TO_SOLVE),
            _ => None,
        }
    }

    /// Only then can a round score be banked. The next puzzle wipes any other.
    pub(super) fn is_round_in_play(&self) -> bool {
        self.play.segment == Segment::Round
            && !matches!(self.play.phase, Phase::Waiting | Phase::RoundOver | Phase::Over)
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

    pub(super) fn reached(&self) -> Reach {
        let (play, undone) = (&self.play, self.undone.unwrap_or_default());
        let toss_up = self.terms.toss_up && play.puzzle.is_some();
        let bonus = play.segment == Segment::Bonus;
        let scheduled = usize::from(toss_up) + play.round + usize::from(bonus);
        Reach {
            scheduled: scheduled.max(undone.scheduled),
            spares: play.spares_used.max(undone.spares),
        }
    }

    /// The place in the deck of the next spare that nobody has seen, if one is left.
    pub(super) fn spare(&self) -> Option<usize> {
        self.spare_after(self.reached().spares)
    }

    /// Failing that, one that was undone: an undo must not take the tie-break away.
    pub(super) fn spare_for_a_tie(&self) -> Option<usize> {
        self.spare().or(self.spare_after(self.play.spares_used))
    }

    fn spare_after(&self, spares: usize) -> Option<usize> {
        Some(self.terms.puzzles_needed() + spares).filter(|&place| place < self.deck.len())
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
        let tiles = self.tiles().into_iter().enumerate();
        tiles
            .filter(|(at, tile)| self.is_hidden(*at, tile))
            .filter_map(|(_, tile)| tile.letter)
            .collect()
    }

    pub(super) fn is_hidden(&self, at: usize, tile: &Tile) -> bool {
        tile.letter.is_some_and(|letter| !self.play.called.contains(&letter))
            && !self.play.turned.contains(&at)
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
