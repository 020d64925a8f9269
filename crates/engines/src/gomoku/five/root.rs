//! Iterative deepening over the moves of the position itself.

use std::cmp::Reverse;

use parlour_rules::Chance;

use super::board::Board;
use super::evaluator::Evaluator;
use super::knowledge::Knowledge;
use super::points::{Point, Points, cell};
use super::search::{Search, Window};
use super::settings::{PLY, late_reduction};
use super::table::Table;
use crate::gomoku::limits::{FORCED, Limits, Meter, Report, WIN};
use crate::gomoku::position::Position;

/// Half the width of the window around the last iteration's score.
const ASPIRATION: i32 = 40;
/// Nodes between two looks at the clock: some tens of microseconds.
const STRIDE: u64 = 64;

/// Root moves are left out as if the search were this much deeper.
const ROOT_HOPE: i32 = 2 * PLY;

struct RootMove {
    at: Point,
    /// How much appeal it lacks to the likeliest, or 0 once it has been the best.
    doubt: i32,
    loses: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        position: &Position,
        knowledge: &'a Knowledge,
        table: &'a mut Table,
        limits: Limits,
    ) -> Search<'a> {
        let meter = Meter::start(limits, STRIDE);
        let board = Board::new(position, knowledge);
        Search {
            board,
            evaluator: Evaluator::new(position, &knowledge.network, knowledge.level),
            table,
            meter,
            proving: false,
            salt: 0,
            pending: Vec::new(),
            settings: knowledge.settings,
        }
    }

    /// Makes every forced win or loss that it reports a proof.
    pub fn proving(self) -> Search<'a> {
        Search { proving: true, salt: 0x5bd1_e995_c6a4_a793, ..self }
    }

    /// Keeps it from using what earlier searches left in the table.
    pub fn afresh(self, chance: &mut dyn Chance) -> Search<'a> {
        let salt = (0..4).fold(0, |salt, _| salt << 16 | chance.below(1 << 16) as u64);
        Search { salt, ..self }
    }

    /// Nothing on a full board. Chance decides between moves that look the same.
    pub fn run(mut self, chance: &mut dyn Chance) -> Option<Report> {
        if let Some((threat, plies)) = self.board.sure_win() {
            let us = self.board.mover();
            let at = self.board.free().iter().find(|&at| self.board.threat(at, us) == threat)?;
            return Some(Report::unsearched(cell(at), WIN - plies));
        }
        let mut moves = self.by_appeal(self.moves(), chance);
        if moves.is_empty() {
            // Lost, but the opponent still has to find the other open four.
            let blocks = self.board.fours(1 - self.board.mover());
            let at = self.by_appeal(blocks, chance).first()?.at;
            return Some(Report::unsearched(cell(at), 4 - WIN));
        }
        let mut report = Report::unsearched(cell(moves[0].at), self.evaluator.value());
        for depth in 1..=self.meter.limits.depth {
            if moves.len() == 1 && !self.proving && depth > 2 {
                break;
            }
            let Some(score) = self.aspire(&mut moves, depth, report.score) else {
                break;
            };
            (report.score, report.depth) = (score, depth);
            if score.abs() > FORCED || self.meter.has_used(0.85) {
                break;
            }
        }
        // The time may have run out just after the favourite was refuted.
        let best = moves.iter().find(|best| !best.loses).unwrap_or(&moves[0]);
        Some(Report { cell: cell(best.at), nodes: self.meter.nodes, ..report })
    }

    fn by_appeal(&mut self, moves: Points, chance: &mut dyn Chance) -> Vec<RootMove> {
        let mut ranked = Vec::new();
        self.evaluator
            .appeals(moves, |at, appeal| ranked.push((Reverse(appeal), chance.below(1 << 16), at)));
        ranked.sort_unstable();
        let top = ranked.first().map_or(0, |(appeal, ..)| appeal.0);
        let weighed = |(Reverse(appeal), _, at)| RootMove { at, doubt: top - appeal, loses: false };
        ranked.into_iter().map(weighed).collect()
    }

    /// One iteration, in a window that widens until the score is inside it.
    fn aspire(&mut self, moves: &mut [RootMove], depth: i32, expected: i32) -> Option<i32> {
        let mut margin = if depth < 4 { 2 * WIN } else { ASPIRATION };
        let mut window = [(expected - margin).max(-WIN), (expected + margin).min(WIN)];
        loop {
            let score = self.rank(moves, depth * PLY, window)?;
            margin *= 3;
            if score <= window[0] {
                window[0] = (score - margin).max(-WIN);
            } else if score >= window[1] && score < FORCED {
                window[1] = (score + margin).min(WIN);
            } else {
                return Some(score);
            }
        }
    }

    /// Brings each better move to the front at once, so an unfinished iteration is still of use.
    fn rank(
        &mut self,
        moves: &mut [RootMove],
        depth: i32,
        [mut alpha, beta]: Window,
    ) -> Option<i32> {
        let mut best = -WIN;
        let next = depth - PLY;
        let threatened = self.board.is_threatened();
        for index in 0..moves.len() {
            let RootMove { at, doubt, .. } = moves[index];
            if best > -FORCED && !threatened && self.settings.is_hopeless(doubt, depth + ROOT_HOPE)
            {
                continue;
            }
            let late = late_reduction(self.settings.root_lateness, index as i32, depth);
            let reduction = if threatened { 0 } else { late + doubt * self.settings.doubt / 1000 };
            let reduction = reduction.min(next).max(0);
            let score = self.scout(at, next, (index > 0).then_some(reduction), [alpha, beta], 0);
            if self.meter.spent {
                return None;
            }
            moves[index].loses |= score < -FORCED;
            best = best.max(score);
            if score > alpha {
                (alpha, moves[index].doubt) = (score, 0);
                moves[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        Some(best)
    }
}
