//! The five views from a cell, as numbers, and the kinds that the network tells apart.
//!
//! Four are segments: the four cells each way along a line, with two bits for each in their order.
//! 0 is a free cell, 1 and 2 are the colours, and 3 is beyond the edge.
//!
//! The fifth is the crowd: the stones within three cells that lie on none of those lines. It has four
//! bits for the count of each colour a knight's move away, and then for each of those further out.

pub type Code = u16;

pub const VIEWS: usize = 5;
pub const CROWD: usize = 4;
/// The low bit of each cell of a segment.
pub const CELLS: Code = 0x5555;

/// A segment and its reverse are of one kind.
pub const SEGMENT_KINDS: usize = 7381;
/// How many counts are told apart in each ring of a crowd. Higher ones are taken for the last.
pub const COUNTS: [usize; 2] = [4, 7];
pub const CROWD_KINDS: usize = (COUNTS[0] * COUNTS[1]).pow(2);
pub const KINDS: usize = SEGMENT_KINDS + CROWD_KINDS;

/// For each code, the number of its kind as either colour sees it. The segments' kinds come first.
pub struct Kinds(Box<[[[u16; 2]; 1 << 16]; 2]>);

impl Default for Kinds {
    fn default() -> Kinds {
        let mut numbers = vec![[[0; 2]; 1 << 16]; 2];
        for (number, kind) in (0..).zip(segments()) {
            for segment in [kind, reversed(kind)] {
                numbers[0][usize::from(segment)][0] = number;
                numbers[0][usize::from(segment ^ (stones(segment) * 3))][1] = number;
            }
        }
        for (crowd, numbers) in numbers[1].iter_mut().enumerate() {
            *numbers = [0, 1].map(|side| {
                let count = |ring: usize, side: usize| {
                    (crowd >> (8 * ring + 4 * side) & 15).min(COUNTS[ring] - 1)
                };
                let both = |ring| count(ring, side) * COUNTS[ring] + count(ring, 1 - side);
                (SEGMENT_KINDS + both(0) * COUNTS[1].pow(2) + both(1)) as u16
            });
        }
        Kinds(numbers.try_into().expect("a table for segments and one for crowds"))
    }
}

impl Kinds {
    #[inline(always)]
    pub fn of(&self, view: usize, code: Code) -> [u16; 2] {
        self.0[usize::from(view == CROWD)][usize::from(code)]
    }
}

/// One segment of each kind, in order.
pub fn segments() -> impl Iterator<Item = Code> {
    let can_be = |segment: Code| {
        let beyond = segment & segment >> 1 & CELLS;
        // Whatever lies further out than a cell beyond the edge is beyond it too.
        ((beyond & 0x00ff) >> 2 | (beyond & 0xff00) << 2) & !beyond == 0
    };
    (0..=Code::MAX).filter(move |&segment| segment <= reversed(segment) && can_be(segment))
}

pub fn reversed(segment: Code) -> Code {
    let bits = segment.reverse_bits();
    (bits & CELLS) << 1 | bits >> 1 & CELLS
}

/// The low bit of each cell of a segment that holds a stone.
pub fn stones(segment: Code) -> Code {
    (segment ^ segment >> 1) & CELLS
}
