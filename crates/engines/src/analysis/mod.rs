//! A match of any board game, judged move by move: the chances, the best play and the mistakes.

mod reason;
mod tactics;
#[cfg(test)]
mod tests;

use parlour_rules::grid::Move;
use parlour_rules::{Position, Seat, Viewer};

use crate::{Appraisal, Effort, Judge, Verdict};
pub use reason::{Ending, Explanation, MistakeArgs, MistakeReason};
use tactics::Tactics;

/// Raise it when a judge or a reason changes, and stored analyses are made again.
pub const ANALYSIS_METHOD: i64 = 3;

/// The expected points that a move must lose to be doubted without a proof.
const LARGE_SWING: f32 = 0.25;
/// A win of so many moves is plain to see: a line, or two ways to one.
const PLAIN_WIN: usize = 3;
/// Only a proof is certain.
const LEAST_CHANCE: f32 = 0.01;

/// What was found out about one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub verdict: Verdict,
    /// The first seat's expected points. 0 and 1 are kept for proofs.
    pub chance: f32,
    /// The best play from here. Empty once the game is over.
    pub line: Vec<Move>,
    /// What is wrong with the move that was played from here.
    pub flaw: Option<Flaw>,
}

/// It is proved if the verdicts before and after it are, and otherwise an opinion. If both are
/// a loss, the move only hastened it.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub seat: Seat,
    pub after: Verdict,
    pub better: Move,
    pub explanation: Explanation,
}

/// A position with its finding, and the quick win in it if there is one.
struct Judged {
    tactics: Tactics,
    quick_win: Option<Vec<Move>>,
    finding: Finding,
}

/// A finding for each position, from the last back to `start`, since proofs are cheapest at the end.
/// The same match and a new judge give the same findings.
pub fn analyse(
    mut judge: Box<dyn Judge>,
    start: &Position,
    moves: &[Move],
) -> impl Iterator<Item = Finding> {
    let mut positions = vec![start.clone()];
    for &played in moves {
        let next = positions.last().and_then(|last| last.after_move(played));
        positions.push(next.expect("the moves of a match are legal"));
    }
    let Effort { for_a_position, for_a_match } = judge.effort();
    let (mut left, mut later) = (for_a_match, None);
    positions.into_iter().enumerate().rev().map(move |(index, position)| {
        let nodes = left.max(for_a_match / 1000).min(for_a_position);
        let appraisal = judge.appraise(&position.view(Viewer::SPECTATOR), nodes);
        let appraisal = appraisal.unwrap_or_else(|| Appraisal::of(Verdict::Open, 0));
        left = left.saturating_sub(appraisal.nodes);
        let judged = Judged::new(position, appraisal, moves.get(index).copied().zip(later.take()));
        later.insert(judged).finding.clone()
    })
}

impl Judged {
    /// `next` is the move that was played from the position, and what it led to.
    fn new(position: Position, appraisal: Appraisal, next: Option<(Move, Judged)>) -> Judged {
        let tactics = Tactics::of(position);
        let win = Verdict::Win(tactics.mover());
        let mut verdict = appraisal.verdict;
        let mut line = Vec::from_iter(appraisal.line.iter().map_while(|action| action.read().ok()));
        // A move to a proved win proves the position before it, even if the search ran out there.
        if let Some((played, after)) = &next
            && (verdict, after.finding.verdict) == (Verdict::Open, win)
        {
            (verdict, line) = (win, [&[*played], &after.finding.line[..]].concat());
        }
        // Any win satisfies a solver, but a person learns from the plainest.
        let quick_win = (verdict == win).then(|| tactics.quick_win(line.len())).flatten();
        let line = quick_win.clone().unwrap_or(line);
        let chance = match verdict {
            Verdict::Open => appraisal.chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE),
            proved => Appraisal::of(proved, 0).chance,
        };
        let finding = Finding { verdict, chance, line, flaw: None };
        let mut judged = Judged { tactics, quick_win, finding };
        judged.finding.flaw = next.and_then(|(played, after)| judged.flaw_of(played, &after));
        judged
    }

    fn flaw_of(&self, played: Move, after: &Judged) -> Option<Flaw> {
        let seat = self.tactics.mover();
        let better = *self.finding.line.first().filter(|&&best| best != played)?;
        let fall = self.finding.chance - after.finding.chance;
        let lost = if seat == Seat::FIRST { fall } else { -fall };
        // Between two proofs any loss is at least half a point.
        (lost >= LARGE_SWING || self.hastens_loss(better, after)).then(|| Flaw {
            seat,
            after: after.finding.verdict,
            better,
            explanation: reason::explain(self, played, after),
        })
    }

    /// Whether the move allowed a plain win that `better` would have stopped. A beginner is often
    /// lost in theory long before the slip that there is something to learn from.
    fn hastens_loss(&self, better: Move, after: &Judged) -> bool {
        let plain = after.quick_win.as_ref().map(Vec::len).filter(|&moves| moves <= PLAIN_WIN);
        plain.is_some_and(|moves| self.tactics.after(better).quick_win(moves).is_none())
    }
}
