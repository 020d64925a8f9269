//! The score of every position of up to eight discs, as `build.rs` packed it. It is read where it
//! lies in the binary, so it takes no memory until a match looks something up.

mod place;

use super::board::Board;
use super::score::Score;

pub const DISCS: u8 = 8;

/// Three bytes of place and one of score for each position, in order of place.
static ENTRIES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/four_in_a_row_book.bin"));

pub fn score(board: &Board) -> Option<Score> {
    if board.discs > DISCS {
        return None;
    }
    let (entries, place) = (ENTRIES.as_chunks().0, place::of(board.unhanded_key()));
    let at = entries.binary_search_by_key(&place, |&entry| u32::from_be_bytes(entry) >> 8).ok()?;
    Some(entries[at][3].cast_signed())
}
