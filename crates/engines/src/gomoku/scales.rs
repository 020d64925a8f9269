//! Weighs openings of gomoku, most of which are already won for one side.

use parlour_rules::grid::{Action, Cell};
use parlour_rules::{PublicJson, Seat, Viewer};

use super::any_line;
use super::five::points::point;
use super::five::{Evaluator, Knowledge, Search, Table};
use super::limits::{FORCED, Limits};
use super::position::{Position, distance};
use crate::first_lot::FirstLot;
use crate::opening::Scales;

/// For all lengths together, in nodes of the search for five. Other work is counted in them too.
const PATIENCE: u64 = 480_000;
/// A line of five always has level openings, and a tenth of this finds one more often than not.
const PATIENCE_FOR_FIVE: u64 = 1_200_000;
/// How far from the middle a stone may lie. Stones strewn further apart have no bearing on the game.
const REACH: usize = 3;
const LENGTH: usize = 6;
const LAST_CHOICES: usize = 3;

/// The nodes of each look at a line of five, and how far from par it may score. Most fail a short one.
const LOOKS: [(u64, i32); 4] = [(100, 120), (1_000, 75), (4_000, 65), (12_000, 55)];
/// The score from which the seats win equally often in self-play: the search flatters the mover.
const PAR: i32 = 10;
/// With a shorter side than this, so few lines fit that the scores, learnt on open boards, mislead.
const CRAMPED: usize = 7;
const TABLE_BYTES: usize = 1 << 17;

/// Elsewhere: the nodes for the opening itself, then the moves of a trial game and their nodes.
const FIRST_LOOK: u64 = 8_000;
const TRIAL_MOVES: usize = 16;
const TRIAL_LOOK: u64 = 3_000;

/// The scales for one size of board and one goal.
pub struct Weigher {
    start: Position,
}

impl Weigher {
    pub fn of(start: &parlour_rules::Position) -> Option<Weigher> {
        Some(Weigher { start: read(&start.view(Viewer::SPECTATOR))? })
    }
}

impl Scales for Weigher {
    fn lengths(&self) -> &'static [usize] {
        if area(&self.start) <= 25 { &[2, 4, LENGTH] } else { &[LENGTH] }
    }

    fn patience(&self) -> u64 {
        let all = if has_scores(&self.start) { PATIENCE_FOR_FIVE } else { PATIENCE };
        all / self.lengths().len() as u64
    }

    fn choices(&self, position: &parlour_rules::Position, _: Seat) -> Vec<PublicJson> {
        let Some(position) = read(&position.view(Viewer::SPECTATOR)) else { return Vec::new() };
        let middle = Cell { row: position.rows() / 2, col: position.cols() / 2 };
        let near = position.free().filter(|&cell| distance(cell, middle) <= REACH);
        let mut cells = Vec::from_iter(near);
        let stones = area(&position) as usize - position.free().count();
        if has_scores(&position) && stones + 1 == LENGTH {
            keep_the_most_level(&position, &mut cells);
        }
        cells.into_iter().map(|cell| PublicJson::new(&Action::from(cell))).collect()
    }

    fn weigh(&mut self, view: &PublicJson) -> Option<(bool, u64)> {
        let position = read(view)?;
        // Drawing the stones costs about this much, however soon they are turned down.
        let mut spent = 40 + area(&position);
        let is_level = match has_scores(&position) {
            true => scores_near_par(&position, &mut spent),
            false => survives_a_trial(position, &mut spent),
        };
        Some((is_level, spent))
    }
}

fn has_scores(position: &Position) -> bool {
    position.goal.line == 5 && position.rows().min(position.cols()) >= CRAMPED
}

/// Few sets of random stones are level, so the last stone is one that the network thinks evens them out.
fn keep_the_most_level(position: &Position, cells: &mut Vec<Cell>) {
    let knowledge = Knowledge::trained();
    let mut evaluator = Evaluator::new(position, &knowledge.network, knowledge.level);
    cells.sort_by_cached_key(|&cell| {
        evaluator.play(point(cell));
        let tilt = (evaluator.value() - PAR).abs();
        evaluator.undo();
        tilt
    });
    cells.truncate(LAST_CHOICES);
}

fn scores_near_par(position: &Position, spent: &mut u64) -> bool {
    let mut table = Table::new(TABLE_BYTES);
    LOOKS.into_iter().all(|(nodes, tilt)| {
        *spent += nodes;
        let limits = Limits { nodes, ..Limits::NONE };
        let search = Search::new(position, Knowledge::trained(), &mut table, limits);
        search.run(&mut FirstLot).is_some_and(|report| (report.score - PAR).abs() <= tilt)
    })
}

/// Whether the search for any line, playing both sides, finds no forced win. Its scores are not
/// tuned, and on a large board it sees too few moves ahead to judge from the opening alone.
fn survives_a_trial(mut position: Position, spent: &mut u64) -> bool {
    // Each node surveys the whole board, and setting up a search costs a few nodes.
    let cost = area(&position) / 5;
    for look in [FIRST_LOOK].into_iter().chain([TRIAL_LOOK; TRIAL_MOVES]) {
        let limits = Limits { nodes: look / cost, ..Limits::NONE };
        let Some(report) = any_line::search(&position, limits, &mut FirstLot) else { break };
        if report.score.abs() > FORCED {
            *spent += (report.nodes + 6) * cost;
            return false;
        }
        *spent += look + 6 * cost;
        position.play(report.cell);
    }
    true
}

fn area(position: &Position) -> u64 {
    (position.rows() * position.cols()) as u64
}

fn read(view: &PublicJson) -> Option<Position> {
    Position::of(&view.read().ok()?)
}
