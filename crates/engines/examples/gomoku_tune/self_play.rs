//! The games from which the tuner learns. They are cut short, and keep each search's report.

use parlour_engines::gomoku::five::{Knowledge, Search, Table};
use parlour_engines::gomoku::{FORCED, Limits, Position, Report};
use parlour_rules::Seat;
use parlour_rules::grid::{Cell, Goal};
use rand::RngExt;
use rand::rngs::SmallRng;

/// Two to seven stones at random in a square anywhere on the board, such that a short search
/// scores the position within `tilt`.
pub fn opening(size: usize, tilt: i32, judge: &Knowledge, chance: &mut SmallRng) -> Position {
    loop {
        let mut position = Position::empty(size, size, Goal::of(5)).expect("a size from 7 to 20");
        let [top, left] = [(); 2].map(|()| chance.random_range(0..=size - 7));
        for _ in 0..chance.random_range(2..=7) {
            let [row, col] = [top, left].map(|edge| edge + chance.random_range(0..7));
            if position.stone(Cell { row, col }).is_none() {
                position.play(Cell { row, col });
            }
        }
        let limits = Limits { nodes: 2_000, ..Limits::NONE };
        let report = Search::new(&position, judge, &mut Table::new(1 << 16), limits).run(chance);
        if report.is_some_and(|report| report.score.abs() <= tilt) {
            return position;
        }
    }
}

/// Plays until a side finds a forced win. A game still open after 120 moves is a draw.
pub fn play(
    mut position: Position,
    knowledge: &Knowledge,
    limits: Limits,
    chance: &mut SmallRng,
    mut watch: impl FnMut(&Position, Report),
) -> Option<Seat> {
    let mut tables = [(); 2].map(|()| Table::new(1 << 20));
    for _ in 0..120 {
        let side = position.mover.index();
        let report = Search::new(&position, knowledge, &mut tables[side], limits).run(chance)?;
        watch(&position, report);
        if report.score > FORCED {
            return Some(position.mover);
        }
        position.play(report.cell);
    }
    None
}
