//! The engine's games against itself.

use parlour_engines::gomoku::five::points::{Point, cell, point};
use parlour_engines::gomoku::five::{Board, Knowledge, Search, Table};
use parlour_engines::gomoku::{FORCED, Limits, Position, Report};
use parlour_rules::grid::{Cell, Goal};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

/// A game that is still open after this many moves counts as a draw.
pub const LONGEST: usize = 110;
/// Mostly the usual board.
const SIZES: [usize; 16] = [15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 20, 13, 11, 9];
/// A search meets far worse positions than a game does, so some moves are careless.
const STRAYS: f64 = 0.04;
const TRAINING_TILT: i32 = 250;

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub size: usize,
    pub opening: Vec<Point>,
    pub turns: Vec<Turn>,
    /// Whether the side to move after the last turn wins by fours. If not, the game was cut short.
    pub is_won: bool,
}

/// The move that was played, the one that the search chose, and its score.
#[derive(Serialize, Deserialize)]
pub struct Turn(pub Point, pub Point, pub i32);

pub fn record(knowledge: &Knowledge, nodes: u64, chance: &mut SmallRng) -> Game {
    let size = *SIZES.choose(chance).expect("a size");
    let opening = opening(size, TRAINING_TILT, knowledge, chance);
    let mut position = set_up(size, &opening);
    let (mut table, mut turns) = (Table::new(1 << 19), Vec::new());
    while turns.len() < LONGEST && position.free().next().is_some() {
        let mut search = Search::new(&position, knowledge, &mut table, limits(nodes));
        if search.wins_by_fours() {
            return Game { size, opening, turns, is_won: true };
        }
        let report = search.run(chance).expect("a free cell");
        let strays = chance.random_bool(STRAYS) && report.score.abs() < FORCED;
        let played = if strays { stray(&position, knowledge, chance) } else { report.cell };
        turns.push(Turn(point(played), point(report.cell), report.score));
        position.play(played);
    }
    Game { size, opening, turns, is_won: false }
}

/// Two to seven stones at random in a square on the board, more often near the middle, such that a
/// short search scores the position within `tilt`.
pub fn opening(size: usize, tilt: i32, judge: &Knowledge, chance: &mut SmallRng) -> Vec<Point> {
    loop {
        let mut place = || chance.random_range(0..=size - 7);
        let [top, left] = [(); 2].map(|()| (place() + place() + place() % 2) / 2);
        let mut stones = Vec::new();
        for _ in 0..chance.random_range(2..=7) {
            let [row, col] = [top, left].map(|edge| edge + chance.random_range(0..7));
            let at = point(Cell { row, col });
            if !stones.contains(&at) {
                stones.push(at);
            }
        }
        let position = set_up(size, &stones);
        let is_level = |nodes| glance(&position, judge, nodes, chance).score.abs() <= tilt;
        if [100, 1_000].into_iter().all(is_level) {
            return stones;
        }
    }
}

pub fn set_up(size: usize, stones: &[Point]) -> Position {
    let mut position = Position::empty(size, size, Goal::of(5)).expect("a size from 7 to 20");
    stones.iter().for_each(|&at| position.play(cell(at)));
    position
}

pub fn limits(nodes: u64) -> Limits {
    Limits { nodes, ..Limits::NONE }
}

fn glance(position: &Position, judge: &Knowledge, nodes: u64, chance: &mut SmallRng) -> Report {
    let mut table = Table::new(1 << 14);
    Search::new(position, judge, &mut table, limits(nodes)).run(chance).expect("a free cell")
}

fn stray(position: &Position, knowledge: &Knowledge, chance: &mut SmallRng) -> Cell {
    let moves = Vec::from_iter(Board::new(position, knowledge).candidates().iter());
    cell(*moves.choose(chance).expect("a position that is not lost has a move"))
}
