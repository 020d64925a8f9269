//! The transposition table.

use super::points::Point;
use crate::gomoku::limits::FORCED;

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Lower = 1,
    Upper,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Point,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

/// Each slot packs 28 bits of key, 16 of score, 9 of depth, 9 of move and 2 of bound. All zeros is
/// an empty slot, so the system hands over the pages only as they are used.
pub struct Table {
    slots: Vec<u64>,
}

const CHECK: u32 = 36;

impl Table {
    /// The largest table within so many bytes.
    pub fn new(bytes: usize) -> Table {
        Table { slots: vec![0; 1 << (bytes / 8).max(1).ilog2()] }
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let slot = self.slots[self.index(key)];
        let bound = match slot & 3 {
            _ if slot >> CHECK != key >> CHECK => return None,
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        let score = shift(i32::from((slot >> 20) as i16), -ply);
        Some(Entry { best: slot as usize >> 2 & 511, score, depth: slot as i32 >> 11 & 511, bound })
    }

    pub fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let index = self.index(key);
        self.slots[index] = key >> CHECK << CHECK
            | u64::from(shift(entry.score, ply) as u16) << 20
            | (entry.depth.clamp(0, 511) as u64) << 11
            | (entry.best as u64) << 2
            | entry.bound as u64;
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}

/// A stored win counts its plies from its own position, not from the root.
fn shift(score: i32, plies: i32) -> i32 {
    if score.abs() > FORCED { score + score.signum() * plies } else { score }
}
