//! Weighs openings of gomoku, most of which are already won for one side.

use parlour_rules::grid::{Action, Cell};
use parlour_rules::{PublicJson, Seat, Viewer};

use super::any_line;
use super::five::{Knowledge, Search, Table};
use super::limits::{FORCED, Limits};
use super::position::{Position, distance};
use crate::first_lot::FirstLot;
use crate::opening::Scales;

/// The nodes of each look, and how far from 0 it may rate the opening. Most fail a short look.
const LOOKS: [(u64, i32); 3] = [(500, 120), (4_000, 70), (25_000, 50)];
const TABLE_BYTES: usize = 1 << 17;
/// How far from the middle a stone may lie.
const REACH: usize = 4;

/// The scales for one size of board and one goal.
pub struct Weigher {
    empty: Position,
}

impl Weigher {
    pub fn of(start: &parlour_rules::Position) -> Option<Weigher> {
        Some(Weigher { empty: read(&start.view(Viewer::SPECTATOR))? })
    }
}

impl Scales for Weigher {
    fn lengths(&self) -> &'static [usize] {
        if self.empty.cells().count() <= 25 { &[2, 4] } else { &[4, 6] }
    }

    fn patience(&self) -> u64 {
        200_000
    }

    fn choices(&self, position: &parlour_rules::Position, _: Seat) -> Vec<PublicJson> {
        let Some(position) = read(&position.view(Viewer::SPECTATOR)) else { return Vec::new() };
        let middle = Cell { row: position.rows() / 2, col: position.cols() / 2 };
        let near = position.free().filter(|&cell| distance(cell, middle) <= REACH);
        near.map(|cell| PublicJson::new(&Action::from(cell))).collect()
    }

    fn weigh(&mut self, view: &PublicJson) -> Option<(bool, u64)> {
        let position = read(view)?;
        let cells = position.cells().count() as u64;
        if position.goal.line != 5 {
            let cost = cells / 9;
            let limits = Limits { nodes: 40_000 / cost, ..Limits::NONE };
            let report = any_line::search(&position, limits, &mut FirstLot)?;
            let is_level = report.score.abs() < FORCED;
            return Some((is_level, 2 * cells + report.nodes * cost));
        }
        let (mut table, mut spent) = (Table::new(TABLE_BYTES), cells);
        let is_level = LOOKS.into_iter().all(|(nodes, tilt)| {
            let limits = Limits { nodes, ..Limits::NONE };
            let search = Search::new(&position, Knowledge::tuned(), &mut table, limits);
            spent += nodes;
            search.run(&mut FirstLot).is_some_and(|report| report.score.abs() <= tilt)
        });
        Some((is_level, spent))
    }
}

fn read(view: &PublicJson) -> Option<Position> {
    Position::of(&view.read().ok()?)
}
