//! What the network sees from each free cell, kept up to date as stones come and go.

use super::board::Side;
use super::codes::{CELLS, CROWD, Code, VIEWS};
use super::points::{POINTS, Point, STEPS, cell, point};
use crate::gomoku::position::{DIRECTIONS, LARGEST, Position};

/// How many steps along the line each cell of a segment lies.
const DISTANCES: [isize; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];
/// How far a crowd reaches.
const MARGIN: usize = 3;
/// The two rings of a crowd, a byte for each row of the seven by seven around a cell.
const RINGS: [u64; 2] = [
    u64::from_le_bytes([0, 0b001_0100, 0b010_0010, 0, 0b010_0010, 0b001_0100, 0, 0]),
    u64::from_le_bytes([
        0b011_0110, 0b100_0001, 0b100_0001, 0, 0b100_0001, 0b100_0001, 0b011_0110, 0,
    ]),
];

#[derive(Clone)]
pub struct Surroundings {
    /// Those of an occupied cell stay as they were when it was last free.
    codes: [[Code; VIEWS]; POINTS],
    /// A bit for each free cell of each row, with a margin on all sides.
    free: [u32; LARGEST + 2 * MARGIN],
}

impl Surroundings {
    pub fn new(position: &Position) -> Surroundings {
        let mut around = Surroundings { codes: [[0; VIEWS]; POINTS], free: Default::default() };
        for cell in position.cells() {
            around.free[cell.row + MARGIN] |= 1 << (cell.col + MARGIN);
            for (code, direction) in around.codes[point(cell)].iter_mut().zip(DIRECTIONS) {
                let is_beyond = |slot| position.step(cell, direction, DISTANCES[slot]).is_none();
                *code = (0..8).filter(|&slot| is_beyond(slot)).map(|slot| 3 << (2 * slot)).sum();
            }
        }
        for cell in position.cells() {
            if let Some(seat) = position.stone(cell) {
                around.put(point(cell), seat.index(), |_, _, _| ());
            }
        }
        around
    }

    #[inline(always)]
    pub fn at(&self, at: Point) -> &[Code; VIEWS] {
        &self.codes[at]
    }

    /// Tells of each free cell that sees the new stone: its codes before, the view that changes, and
    /// the new code.
    #[inline(always)]
    pub fn put(&mut self, at: Point, side: Side, changed: impl FnMut(&[Code; VIEWS], usize, Code)) {
        self.add(at, 1 << side, 1 << (4 * side), changed);
    }

    /// Only the latest stone can be taken.
    pub fn take(&mut self, at: Point, side: Side) {
        self.add(at, Code::MAX << side, Code::MAX << (4 * side), |_, _, _| ());
    }

    #[inline(always)]
    fn add(
        &mut self,
        at: Point,
        stone: Code,
        count: Code,
        mut changed: impl FnMut(&[Code; VIEWS], usize, Code),
    ) {
        let (own, place) = (self.codes[at], cell(at));
        for (view, step) in STEPS.into_iter().enumerate() {
            let mut free = !(own[view] | own[view] >> 1) & CELLS;
            while free != 0 {
                let slot = free.trailing_zeros() as usize / 2 % 8;
                free &= free - 1;
                let other =
                    &mut self.codes[at.wrapping_add_signed(DISTANCES[slot] * step as isize)];
                let new = other[view].wrapping_add(stone << (2 * (7 - slot)));
                changed(other, view, new);
                other[view] = new;
            }
        }
        self.free[place.row + MARGIN] ^= 1 << (place.col + MARGIN);
        let mut free = 0;
        for (row, bits) in self.free[place.row..][..=2 * MARGIN].iter().enumerate() {
            free |= u64::from((bits >> place.col) as u8) << (8 * row);
        }
        free &= RINGS[0] | RINGS[1];
        while free != 0 {
            let bit = free.trailing_zeros() as usize;
            free &= free - 1;
            let other = &mut self.codes[at + bit / 8 * LARGEST + bit % 8 - MARGIN * (LARGEST + 1)];
            let new = other[CROWD].wrapping_add(count << (8 * (RINGS[1] >> bit & 1)));
            changed(other, CROWD, new);
            other[CROWD] = new;
        }
    }
}
