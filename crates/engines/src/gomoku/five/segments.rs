//! What the network sees of a free cell: the segment of each line through it, four cells each way.

use super::board::Side;
use super::points::{POINTS, Point, STEPS, point};
use crate::gomoku::position::{DIRECTIONS, Position};

/// Two bits for each of the eight cells, in their order along the line: 0 for a free cell, 1 and 2
/// for the colours, 3 beyond the edge.
pub type Segment = u16;

/// How many segments there can be, counting one and its reverse as the same.
pub const KINDS: usize = 7381;
/// How many steps along the line each cell of a segment lies.
const DISTANCES: [isize; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];
/// The low bit of each cell.
const CELLS: Segment = 0x5555;

/// Those of an occupied cell stay as they were when it was last free.
#[derive(Clone)]
pub struct Segments([[Segment; 4]; POINTS]);

impl Segments {
    pub fn new(position: &Position) -> Segments {
        let mut segments = Segments([[0; 4]; POINTS]);
        for cell in position.cells() {
            segments.0[point(cell)] = DIRECTIONS.map(|direction| {
                let is_beyond = |slot| position.step(cell, direction, DISTANCES[slot]).is_none();
                (0..8).filter(|&slot| is_beyond(slot)).map(|slot| 3 << (2 * slot)).sum()
            });
        }
        for cell in position.cells() {
            if let Some(seat) = position.stone(cell) {
                segments.flip(point(cell), seat.index(), |_, _, _| ());
            }
        }
        segments
    }

    #[inline(always)]
    pub fn at(&self, at: Point) -> [Segment; 4] {
        self.0[at]
    }

    /// Puts a stone down, or takes the latest away. It tells of each free cell that can see it: that
    /// cell's segments before, the direction that changes, and the new segment.
    #[inline(always)]
    pub fn flip(
        &mut self,
        at: Point,
        side: Side,
        mut changed: impl FnMut([Segment; 4], usize, Segment),
    ) {
        for (direction, step) in STEPS.into_iter().enumerate() {
            let segment = self.0[at][direction];
            let mut free = !(segment | segment >> 1) & CELLS;
            while free != 0 {
                let slot = free.trailing_zeros() as usize / 2 % 8;
                free &= free - 1;
                let other = &mut self.0[at.wrapping_add_signed(DISTANCES[slot] * step as isize)];
                let new = other[direction] ^ 1 << side << (2 * (7 - slot));
                changed(*other, direction, new);
                other[direction] = new;
            }
        }
    }
}

/// One segment of each kind, in the order of the network's rows.
pub fn kinds() -> impl Iterator<Item = Segment> {
    let can_be = |segment: Segment| {
        let beyond = segment & segment >> 1 & CELLS;
        // Whatever lies further out than a cell beyond the edge is beyond it too.
        ((beyond & 0x00ff) >> 2 | (beyond & 0xff00) << 2) & !beyond == 0
    };
    (0..=Segment::MAX).filter(move |&segment| segment <= reversed(segment) && can_be(segment))
}

/// For each segment, the number of its kind as either colour sees it.
pub fn numbering() -> Box<[[u16; 2]; 1 << 16]> {
    let mut numbers = vec![[0; 2]; 1 << 16];
    for (number, kind) in (0..).zip(kinds()) {
        for segment in [kind, reversed(kind)] {
            numbers[usize::from(segment)][0] = number;
            numbers[usize::from(segment ^ (stones(segment) * 3))][1] = number;
        }
    }
    numbers.try_into().expect("there are numbers for every segment")
}

pub fn reversed(segment: Segment) -> Segment {
    let bits = segment.reverse_bits();
    (bits & CELLS) << 1 | bits >> 1 & CELLS
}

/// The low bit of each cell that holds a stone.
pub fn stones(segment: Segment) -> Segment {
    (segment ^ segment >> 1) & CELLS
}
