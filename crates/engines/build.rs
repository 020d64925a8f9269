//! Repacks the opening book of the crate `connect-four-ai` as a sorted array. Its own loader fills
//! a hash map and a large table, which a server would pay for at its first move of four in a row.

#[path = "src/four_in_a_row/book/place.rs"]
mod place;

use std::path::Path;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let book = connect_four_ai::Solver::new().opening_book.expect("the crate's own book");
    let entry = |(key, score): (u64, i8)| {
        // Its keys lack the bit that caps each column.
        let caps: u64 = (0..7).map(|col| 1 << (7 * col)).sum();
        let [_, high, middle, low] = place::of(key + caps).to_be_bytes();
        [high, middle, low, score.cast_unsigned()]
    };
    let mut entries: Vec<_> = book.map.into_iter().map(entry).collect();
    entries.sort_unstable();
    let folder = std::env::var_os("OUT_DIR").expect("Cargo's output folder");
    std::fs::write(Path::new(&folder).join("four_in_a_row_book.bin"), entries.as_flattened())
}
