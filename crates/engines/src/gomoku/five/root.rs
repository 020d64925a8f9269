//! Iterative deepening over the moves of the position itself.

use std::cmp::Reverse;

use parlour_rules::Chance;

use super::board::Board;
use super::knowledge::Knowledge;
use super::order::History;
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
            table,
            meter,
            proving: false,
            salt: 0,
            pending: Vec::new(),
            settings: knowledge.settings,
            history: History::BLANK,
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
        let mut moves: Vec<Point> = self.moves().iter().collect();
        if moves.is_empty() {
            // Lost, but the opponent still has to find the other open four.
            let blocks = self.board.fours(1 - self.board.mover()).iter();
            let at = blocks.max_by_key(|&at| self.board.appeal(at))?;
            return Some(Report::unsearched(cell(at), 4 - WIN));
        }
        moves.sort_by_cached_key(|&at| (Reverse(self.board.appeal(at)), chance.below(1 << 16)));
        let mut report = Report::unsearched(cell(moves[0]), self.board.evaluate());
        let mut losing = Points::default();
        for depth in 1..=self.meter.limits.depth {
            if moves.len() == 1 && !self.proving && depth > 2 {
                break;
            }
            let Some(score) = self.aspire(&mut moves, &mut losing, depth, report.score) else {
                break;
            };
            (report.score, report.depth) = (score, depth);
            if score.abs() > FORCED || self.meter.has_used(0.85) {
                break;
            }
        }
        // The time may have run out just after the favourite was refuted.
        let best = moves.iter().find(|&&at| !losing.contains(at)).unwrap_or(&moves[0]);
        Some(Report { cell: cell(*best), nodes: self.meter.nodes, ..report })
    }

    /// One iteration, in a window that widens until the score is inside it.
    fn aspire(
        &mut self,
        moves: &mut [Point],
        losing: &mut Points,
        depth: i32,
        expected: i32,
    ) -> Option<i32> {
        let mut margin = if depth < 4 { 2 * WIN } else { ASPIRATION };
        let mut window = [(expected - margin).max(-WIN), (expected + margin).min(WIN)];
        loop {
            let score = self.rank(moves, losing, depth * PLY, window)?;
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
        moves: &mut [Point],
        losing: &mut Points,
        depth: i32,
        [mut alpha, beta]: Window,
    ) -> Option<i32> {
        let mut best = -WIN;
        let next = depth - PLY;
        let lateness = if self.board.is_threatened() { 0 } else { self.settings.root_lateness };
        for index in 0..moves.len() {
            let at = moves[index];
            let reduction = late_reduction(lateness, index as i32, depth).min(next - 1).max(0);
            let score = self.scout(at, next, (index > 0).then_some(reduction), [alpha, beta], 0);
            if self.meter.spent {
                return None;
            }
            if score < -FORCED && !losing.contains(at) {
                losing.flip(at);
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                moves[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        Some(best)
    }
}
