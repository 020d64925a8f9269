//! A board that keeps the pattern of every free cell up to date as stones come and go.

use super::knowledge::Knowledge;
use super::pattern::{Pattern, THREATS, Threat};
use super::points::{AROUND, POINTS, Point, Points, STEPS, cell, point};
use super::shape::{REACH, Shape, Shapes};
use crate::gomoku::position::{LARGEST, Position};

/// The index of a seat.
pub type Side = usize;

/// The low bit of each cell of a line.
const CELLS: u64 = 0x5555_5555_5555_5555;

/// What is cheaper to copy before a move than to work back after it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tally {
    key: u64,
    threats: [[u16; THREATS]; 2],
    /// Where each side would make a four or better.
    fours: [Points; 2],
    free: Points,
    near: Points,
}

pub struct Board<'k> {
    knowledge: &'k Knowledge,
    shapes: &'k Shapes,
    /// The cells of a line whose shapes a stone in their middle can change.
    affected: u64,
    /// Two bits a cell, as [`Shapes`] reads them.
    lines: [[u64; 2 * LARGEST]; 4],
    patterns: [[Pattern; 2]; POINTS],
    tally: Tally,
    /// For each move: its point, the tally before it, and how long `changes` was.
    moves: Vec<(Point, Tally, usize)>,
    changes: Vec<(u16, [Pattern; 2])>,
    mover: Side,
}

impl<'k> Board<'k> {
    pub fn new(position: &Position, knowledge: &'k Knowledge) -> Board<'k> {
        let exact = position.goal.exact;
        let mover = position.mover.index();
        let mut board = Board {
            knowledge,
            shapes: &knowledge.shapes[usize::from(exact)],
            affected: CELLS & if exact { 0x3f_ffff } else { 0x0f_fffc },
            lines: [[u64::MAX; 2 * LARGEST]; 4],
            patterns: [[Pattern::default(); 2]; POINTS],
            tally: Tally::default(),
            moves: Vec::with_capacity(64),
            changes: Vec::with_capacity(2048),
            mover,
        };
        // One table serves every board and rule, so they are a part of the key.
        let kind = (position.rows() * 32 + position.cols()) * 2 + usize::from(exact);
        board.tally.key = scramble(2 * POINTS + kind) ^ if mover == 1 { TURN } else { 0 };
        for cell in position.cells() {
            let (at, stone) = (point(cell), position.stone(cell).map(|seat| seat.index()));
            board.flip(at, stone.map_or(3, |side| 3 ^ (1 << side)));
            match stone {
                None => board.tally.free.flip(at),
                Some(side) => {
                    board.tally.key ^= scramble(2 * at + side);
                    board.tally.near = board.tally.near | AROUND[at];
                }
            }
        }
        board.tally.threats.iter_mut().for_each(|counts| counts[0] = POINTS as u16);
        for at in board.tally.free.iter() {
            let shapes = [0, 1, 2, 3].map(|way| board.shapes.at(board.line(at, way)));
            board.repaint(at, [0, 1].map(|side| Pattern::of(shapes.map(|both| both[side]))));
        }
        board.changes.clear();
        board
    }

    pub fn play(&mut self, at: Point) {
        let side = self.mover;
        self.moves.push((at, self.tally, self.changes.len()));
        self.mover = 1 - side;
        self.tally.key ^= scramble(2 * at + side) ^ TURN;
        self.tally.free.flip(at);
        self.tally.near = self.tally.near | AROUND[at];
        self.repaint(at, [Pattern::default(); 2]);
        for (direction, (index, place)) in places(at).into_iter().enumerate() {
            self.lines[direction][index] ^= 1 << side << (2 * (place + REACH));
            let line = self.lines[direction][index];
            let around = line >> (2 * place);
            let mut free = !(around | around >> 1) & self.affected;
            while free != 0 {
                let steps = free.trailing_zeros() as usize / 2;
                free &= free - 1;
                let other = at + steps * STEPS[direction] - REACH * STEPS[direction];
                let shapes = self.shapes.at(line >> (2 * (place + steps - REACH)));
                let old = self.patterns[other];
                let new = [old[0].with(direction, shapes[0]), old[1].with(direction, shapes[1])];
                self.repaint(other, new);
            }
        }
    }

    pub fn undo(&mut self) {
        let &(at, ref tally, changes) = self.moves.last().expect("a move was played");
        self.tally = *tally;
        self.moves.truncate(self.moves.len() - 1);
        self.mover = 1 - self.mover;
        self.flip(at, 1 << self.mover);
        // A move changes each cell once at most, so the order does not matter.
        for &(other, patterns) in &self.changes[changes..] {
            self.patterns[usize::from(other)] = patterns;
        }
        self.changes.truncate(changes);
    }

    #[inline(always)]
    fn repaint(&mut self, at: Point, patterns: [Pattern; 2]) {
        let before = std::mem::replace(&mut self.patterns[at], patterns);
        self.changes.push((at as u16, before));
        for side in 0..2 {
            let [old, new] = [before[side], patterns[side]].map(|it| self.knowledge.threat(it));
            if old != new {
                self.tally.threats[side][old as usize] -= 1;
                self.tally.threats[side][new as usize] += 1;
                if (old >= Threat::Four) != (new >= Threat::Four) {
                    self.tally.fours[side].flip(at);
                }
            }
        }
    }

    fn flip(&mut self, at: Point, bits: u64) {
        for (direction, (index, place)) in places(at).into_iter().enumerate() {
            self.lines[direction][index] ^= bits << (2 * (place + REACH));
        }
    }

    fn line(&self, at: Point, direction: usize) -> u64 {
        let (index, place) = places(at)[direction];
        self.lines[direction][index] >> (2 * place)
    }

    /// Where `side` could make five after a stone on `at`.
    pub fn completions(&self, at: Point, side: Side) -> impl Iterator<Item = Point> {
        let fours =
            (0..4).filter(move |&way| self.pattern(at, side).shape(way) >= Shape::ClosedFour);
        fours.flat_map(move |direction| {
            let (index, place) = places(at)[direction];
            let line = self.lines[direction][index] | 1 << side << (2 * (place + REACH));
            let completes = move |&steps: &usize| {
                line >> (2 * (place + steps)) & 3 == 0
                    && self.shapes.at(line >> (2 * (place + steps - REACH)))[side] == Shape::Five
            };
            let step = STEPS[direction];
            (1..2 * REACH).filter(completes).map(move |steps| at + steps * step - REACH * step)
        })
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn key(&self) -> u64 {
        self.tally.key
    }

    pub fn free(&self) -> Points {
        self.tally.free
    }

    /// The free cells around the stones.
    pub fn near(&self) -> Points {
        self.tally.free & self.tally.near
    }

    pub fn fours(&self, side: Side) -> Points {
        self.tally.fours[side]
    }

    pub fn pattern(&self, at: Point, side: Side) -> Pattern {
        self.patterns[at][side]
    }

    pub fn threat(&self, at: Point, side: Side) -> Threat {
        self.knowledge.threat(self.patterns[at][side])
    }

    /// On how many cells `side` would make just this threat.
    pub fn count(&self, side: Side, threat: Threat) -> u16 {
        self.tally.threats[side][threat as usize]
    }
}

/// In each direction, the line through a point and its place in that line.
fn places(at: Point) -> [(usize, usize); 4] {
    let (row, col) = (cell(at).row, cell(at).col);
    [(row, col), (col, row), (LARGEST + col - row, row), (row + col, row)]
}

const TURN: u64 = scramble(1 << 20);

/// A fixed number that looks random, for the keys of positions.
const fn scramble(number: usize) -> u64 {
    let mixed = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}
