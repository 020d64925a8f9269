//! What can be proved about the positions of a match. Searches count nodes and never time, and
//! start with empty tables, so the same match gets the same verdicts on any machine.

use parlour_rules::{PublicJson, Seat};

/// How a position ends if everyone plays their best from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Seat),
    Draw,
    /// The search proved nothing.
    Open,
}

impl Verdict {
    /// From a proven value, which is above 0 if `mover` wins.
    pub(crate) fn of(value: i16, mover: Seat) -> Verdict {
        match value {
            0 => Verdict::Draw,
            1.. => Verdict::Win(mover),
            _ => Verdict::Win(mover.opponent()),
        }
    }
}

/// What a judge makes of one position.
#[derive(Clone, Debug)]
pub struct Appraisal {
    pub verdict: Verdict,
    /// The first seat's expected points, from 0 to 1. An opinion unless the verdict is a proof.
    pub chance: f32,
    /// The best play that it found, as actions, beginning with the best move. After a proven win or
    /// draw that move keeps it, and a win is played out to the end. Empty once the game is over.
    pub line: Vec<PublicJson>,
    /// What the search took of the [`Effort`].
    pub nodes: u64,
}

impl Appraisal {
    /// With no line yet, and even chances unless the verdict is a win.
    pub(crate) fn of(verdict: Verdict, nodes: u64) -> Appraisal {
        let chance = match verdict {
            Verdict::Win(winner) => f32::from(winner == Seat::FIRST),
            Verdict::Draw | Verdict::Open => 0.5,
        };
        Appraisal { verdict, chance, line: Vec::new(), nodes }
    }

    /// Where nothing is proved, the opinion that `mover` can expect so many points, from 0 to 1.
    pub(crate) fn or_opinion(self, mover: Seat, points: f32) -> Appraisal {
        let chance = if mover == Seat::FIRST { points } else { 1.0 - points };
        if self.verdict == Verdict::Open { Appraisal { chance, ..self } } else { self }
    }
}

/// The nodes that a judge may search. They are set so that a match takes a few seconds of one core.
pub struct Effort {
    pub for_a_position: u64,
    /// Once they are spent, each further position gets a thousandth of them, for plain blunders.
    pub for_a_match: u64,
}

/// Proves positions of one game. What it learns from one may help with the next.
pub trait Judge {
    fn effort(&self) -> Effort;

    /// `None` if the spectator's view is not one of this game.
    fn appraise(&mut self, view: &PublicJson, nodes: u64) -> Option<Appraisal>;
}
