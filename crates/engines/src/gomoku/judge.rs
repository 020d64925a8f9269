//! Gomoku's part in a review.

use parlour_rules::PublicJson;
use parlour_rules::grid::{Action, Cell};

use super::five::expected_points;
use super::limits::{Limits, Report};
use super::position::Position;
use super::thinker::Thinker;
use crate::{Appraisal, Effort, Judge, Verdict};

/// For each move of a winning line. The table holds the proof, so most take a few hundred.
const LINE_NODES: u64 = 30_000;

impl Judge for Thinker {
    fn effort(&self) -> Effort {
        Effort { for_a_position: 60_000, for_a_match: 4_000_000 }
    }

    fn appraise(&mut self, view: &PublicJson, nodes: u64) -> Option<Appraisal> {
        let position = Position::of(&view.read().ok()?)?;
        if let Some(seat) = position.winner() {
            return Some(Appraisal::of(Verdict::Win(seat), 0));
        }
        let Some(report) = self.look(&position, nodes) else {
            return Some(Appraisal::of(Verdict::Draw, 0));
        };
        let (mover, mut spent) = (position.mover, report.nodes * cost(&position));
        let (verdict, cells) = match report.forced_in() {
            None => (Verdict::Open, vec![report.cell]),
            Some(plies) => {
                let line = self.play_out(position.clone(), report.cell, &mut spent);
                (Verdict::of(plies.signum() as i16, mover), line)
            }
        };
        let line = cells.into_iter().map(|cell| PublicJson::new(&Action::from(cell))).collect();
        let appraisal = Appraisal { line, ..Appraisal::of(verdict, spent) };
        // The scores for other lengths of line only rank moves, and say nothing of the chances.
        let score = if position.goal.line == 5 { report.score } else { 0 };
        Some(appraisal.or_opinion(mover, expected_points(score)))
    }
}

impl Thinker {
    fn look(&mut self, position: &Position, nodes: u64) -> Option<Report> {
        self.prove(position, Limits { nodes: nodes / cost(position), ..Limits::NONE })
    }

    /// A forced win, from its first move for as long as the search can follow it.
    fn play_out(&mut self, mut position: Position, first: Cell, spent: &mut u64) -> Vec<Cell> {
        let (mut line, mut cell) = (Vec::new(), first);
        loop {
            line.push(cell);
            if position.wins_at(cell, position.mover) {
                return line;
            }
            position.play(cell);
            let Some(report) = self.look(&position, LINE_NODES) else { return line };
            *spent += report.nodes * cost(&position);
            if report.forced_in().is_none() {
                return line;
            }
            cell = report.cell;
        }
    }
}

/// With lines of another length than five, each node surveys the whole board.
fn cost(position: &Position) -> u64 {
    if position.goal.line == 5 { 1 } else { position.cells().count() as u64 / 9 }
}
