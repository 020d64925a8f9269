//! What the tuner and the self-play match share: openings, games and the untuned weights.

use parlour_engines::gomoku::five::{
    FEATURES, Knowledge, MANY, OFFSETS, Search, THREATS, Table, Weights,
};
use parlour_engines::gomoku::{FORCED, Limits, Position, Report};
use parlour_rules::Seat;
use parlour_rules::grid::{Cell, Goal};
use rand::RngExt;
use rand::rngs::SmallRng;

/// Where tuning starts: a guess for each shape alone, from dead to five.
pub fn untuned() -> Weights {
    let by_shape = |guess: [i16; 13], percent: i32| {
        let mut weights = [0; FEATURES];
        let scaled = guess.map(|weight| (i32::from(weight) * percent / 100) as i16);
        weights[THREATS..][..scaled.len()].copy_from_slice(&scaled);
        weights
    };
    let value = [0, 0, 0, 8, 24, 32, 40, 48, 160, 200, 180, 400, 400];
    let appeal = [0, 5, 10, 30, 80, 100, 120, 110, 220, 260, 180, 500, 900];
    Weights {
        value: [by_shape(value, 130), by_shape(value, -100)],
        pressure: [[0; THREATS * (MANY + 1)]; 2],
        appeal: [by_shape(appeal, 100), by_shape(appeal, 70)],
        nearness: [[0; OFFSETS]; 2],
    }
}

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
    players: [(&Knowledge, Limits); 2],
    chance: &mut SmallRng,
    mut watch: impl FnMut(&Position, Report),
) -> Option<Seat> {
    let mut tables = [(); 2].map(|()| Table::new(1 << 20));
    for _ in 0..120 {
        let side = position.mover.index();
        let (knowledge, limits) = players[side];
        let report = Search::new(&position, knowledge, &mut tables[side], limits).run(chance)?;
        watch(&position, report);
        if report.score > FORCED {
            return Some(position.mover);
        }
        position.play(report.cell);
    }
    None
}

/// Whether the search had a choice, and found no forced win for either side.
pub fn is_open(report: Report) -> bool {
    report.depth > 2 && report.score.abs() < FORCED
}
