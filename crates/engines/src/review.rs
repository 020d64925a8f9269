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

/// The nodes that a judge may search. They are set so that a match takes a few seconds of one core.
pub struct Effort {
    pub for_a_position: u64,
    /// Once they are spent, each further position gets a thousandth of them, for plain blunders.
    pub for_a_match: u64,
}

/// Proves positions of one game. What it learns from one may help with the next.
pub trait Judge {
    fn effort(&self) -> Effort;

    /// With the nodes that it took. `None` if the spectator's view is not one of this game.
    fn verdict(&mut self, view: &PublicJson, nodes: u64) -> Option<(Verdict, u64)>;

    /// A verdict for each position of a match. It works back from the end, where proofs are cheapest.
    fn verdicts(&mut self, views: &[PublicJson]) -> Vec<Verdict> {
        let Effort { for_a_position, for_a_match } = self.effort();
        let (mut verdicts, mut left) = (vec![Verdict::Open; views.len()], for_a_match);
        for (view, verdict) in views.iter().zip(&mut verdicts).rev() {
            let nodes = left.clamp(for_a_match / 1000, for_a_position);
            if let Some((found, spent)) = self.verdict(view, nodes) {
                (*verdict, left) = (found, left.saturating_sub(spent));
            }
        }
        verdicts
    }
}
