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

/// How hard a judge tries. It is set so that a match takes a few seconds of one core.
pub struct Effort {
    /// For each position.
    pub nodes: u64,
    /// After so many positions that it could not prove, the rest get a hundredth of the nodes.
    pub failures: usize,
}

/// Proves positions of one game. What it learns from one may help with the next.
pub trait Judge {
    fn effort(&self) -> Effort;

    /// `None` if the spectator's view is not one of this game.
    fn verdict(&mut self, view: &PublicJson, nodes: u64) -> Option<Verdict>;

    /// A verdict for each position of a match. It works back from the end, where proofs are cheapest.
    fn verdicts(&mut self, views: &[PublicJson]) -> Vec<Verdict> {
        let Effort { nodes, mut failures } = self.effort();
        let mut verdicts = vec![Verdict::Open; views.len()];
        for (view, verdict) in views.iter().zip(&mut verdicts).rev() {
            let nodes = if failures > 0 { nodes } else { nodes / 100 };
            *verdict = self.verdict(view, nodes).unwrap_or(Verdict::Open);
            failures = failures.saturating_sub(usize::from(*verdict == Verdict::Open));
        }
        verdicts
    }
}
