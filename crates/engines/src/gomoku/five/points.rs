//! Cells as numbers, and sets of them.

use std::ops::{BitAnd, BitOr};

use parlour_rules::grid::Cell;

use crate::gomoku::position::LARGEST;

/// `LARGEST * row + col`, whatever the size of the board.
pub type Point = usize;
pub const POINTS: usize = LARGEST * LARGEST;
/// From one point of a line to the next, in each direction.
pub const STEPS: [usize; 4] = [1, LARGEST, LARGEST + 1, LARGEST - 1];
/// More than any [`offset`].
pub const OFFSETS: usize = 24;
const WORDS: usize = POINTS.div_ceil(64);

pub fn point(cell: Cell) -> Point {
    LARGEST * cell.row + cell.col
}

pub fn cell(point: Point) -> Cell {
    Cell { row: point / LARGEST, col: point % LARGEST }
}

/// Numbers the ways in which two points can lie to each other, up to symmetry. 0 is far apart.
#[inline(always)]
pub fn offset(from: Point, to: Point) -> usize {
    // On a grid twice as wide, the difference of two points tells rows and columns apart.
    let wide = |point: Point| point + LARGEST * (point / LARGEST);
    OFFSET[wide(from).abs_diff(wide(to))].into()
}

static OFFSET: [u8; 2 * POINTS] = {
    let mut offsets = [0; 2 * POINTS];
    let mut at = 0;
    while at < 36 {
        let (rise, run) = (at / 6, at % 6);
        let (far, near) = if rise > run { (rise, run) } else { (run, rise) };
        let offset = (far * (far + 1) / 2 + near) as u8;
        offsets[2 * LARGEST * rise + run] = offset;
        offsets[(2 * LARGEST * rise).abs_diff(run)] = offset;
        at += 1;
    }
    offsets
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points([u64; WORDS]);

impl Points {
    pub fn flip(&mut self, point: Point) {
        self.0[point / 64] ^= 1 << (point % 64);
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0.get(point / 64).is_some_and(|word| word >> (point % 64) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = Point> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let bit = self.0[at].trailing_zeros() as usize;
            self.0[at] &= self.0[at] - 1;
            Some(64 * at + bit)
        })
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        let mut set = Points::default();
        points.into_iter().for_each(|point| set.0[point / 64] |= 1 << (point % 64));
        set
    }
}

impl BitAnd for Points {
    type Output = Points;

    fn bitand(self, other: Points) -> Points {
        Points(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl BitOr for Points {
    type Output = Points;

    fn bitor(self, other: Points) -> Points {
        Points(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

/// For each point, those within two cells, and those in line within three: where moves are sought.
pub static AROUND: [Points; POINTS] = surroundings(2, 3);
/// For each point, those that can share a five with it.
pub static IN_LINE: [Points; POINTS] = surroundings(0, 4);

const fn surroundings(square: usize, star: usize) -> [Points; POINTS] {
    let mut sets = [Points([0; WORDS]); POINTS];
    let mut at = 0;
    while at < POINTS * 81 {
        let (from, down, right) = (at / 81, at / 9 % 9, at % 9);
        let row = (from / LARGEST + down).wrapping_sub(4);
        let col = (from % LARGEST + right).wrapping_sub(4);
        let (rise, run) = (down.abs_diff(4), right.abs_diff(4));
        let reach = if rise == 0 || run == 0 || rise == run { star } else { square };
        if row < LARGEST && col < LARGEST && rise <= reach && run <= reach {
            let to = LARGEST * row + col;
            sets[from].0[to / 64] |= 1 << (to % 64);
        }
        at += 1;
    }
    sets
}
