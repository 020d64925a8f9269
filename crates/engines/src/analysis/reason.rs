//! Why a move is a mistake. Each reason is a fact of the position, as a code that a page can word.

use parlour_rules::grid::{Cell, Move};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Judged;
use crate::Verdict;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MistakeExplanation)]
pub struct Explanation {
    pub reason: MistakeReason,
    pub args: MistakeArgs,
}

/// Later versions may have more. For one that you do not know, go by `before` and `after`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MistakeReason {
    /// The mover could have won at once, `at` a cell.
    MissedWin,
    /// The opponent was threatening to win `at` a cell, and now can.
    MissedBlock,
    /// The opponent can win `at` the cell on top of this disc.
    GaveSupport,
    /// The opponent can win at once `at` a cell, in any other way.
    AllowedWin,
    /// The opponent can play `at` a cell, and then has two `ways` to win.
    AllowedFork,
    /// The mover could have played `at` a cell, and had two `ways` to win.
    MissedFork,
    /// Beginning `at` a cell, the opponent can force blocks until there are two ways to win.
    AllowedThreats,
    /// The mover could have done so.
    MissedThreats,
    /// The mover would have won `at` the cell on top of this disc, which the opponent can now block.
    SpoiledThreat,
    /// Beginning `at` a cell, the opponent can now win against any play.
    AllowedForcedWin,
    /// The mover could have done so.
    MissedForcedWin,
    /// Only the engine's opinion of the chances has fallen.
    WorseChances,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MistakeArgs {
    /// The cell that the reason speaks of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub at: Option<Cell>,
    /// Of a fork: two cells, either of which would complete a line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ways: Vec<Cell>,
    /// Of a forced win: how many moves its winner makes in the best line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub turns: Option<usize>,
    /// How that line ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LineEnding)]
pub enum Ending {
    /// The winner has two ways to win, and only one can be blocked.
    TwoWays,
    /// The loser is not threatened, but every move lets the winner win on top of it.
    NoSafeMove,
}

/// The plainest reason that is true.
pub(super) fn explain(before: &Judged, played: Move, after: &Judged) -> Explanation {
    use MistakeReason::*;
    let quick_win = |of: &Judged| of.tactics.cells_of(of.quick_win.as_deref().unwrap_or_default());
    let best = |of: &Judged| of.tactics.cells_of(of.finding.line.get(..1).unwrap_or_default());
    let (missed, allowed) = (quick_win(before), quick_win(after));
    let (mover, opponent) = (before.tactics.mover(), after.tactics.mover());
    let above = before.tactics.uncovered_by(played);
    let (reason, cells) = match (&missed[..], &allowed[..]) {
        ([_], _) => (MissedWin, missed),
        (_, &[at]) if above == Some(at) => (GaveSupport, allowed),
        (_, &[at]) if before.tactics.completes_line(at, opponent) => (MissedBlock, allowed),
        (_, [_]) => (AllowedWin, allowed),
        (_, [_, _, _]) => (AllowedFork, allowed),
        ([_, _, _], _) => (MissedFork, missed),
        (_, &[at, ..]) => (AllowedThreats, vec![at]),
        (&[at, ..], _) => (MissedThreats, vec![at]),
        _ if above.is_some_and(|cell| before.tactics.completes_line(cell, mover)) => {
            (SpoiledThreat, Vec::from_iter(above))
        }
        _ if after.finding.verdict == Verdict::Win(opponent) => (AllowedForcedWin, best(after)),
        _ if before.finding.verdict == Verdict::Win(mover) => (MissedForcedWin, best(before)),
        _ => (WorseChances, Vec::new()),
    };
    let forced = match reason {
        AllowedForcedWin => Some(after),
        MissedForcedWin => Some(before),
        _ => None,
    };
    let mut cells = cells.into_iter();
    let args = MistakeArgs {
        at: cells.next(),
        ways: cells.collect(),
        turns: forced.map(|of| of.finding.line.len().div_ceil(2)),
        ending: forced.and_then(|of| of.tactics.ending_of(&of.finding.line)),
    };
    Explanation { reason, args }
}
