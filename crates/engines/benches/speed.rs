//! How far level 5 of ultimate gets in its usual time.
//!
//! `cargo bench -p parlour-engines --bench speed`

// The engines' own code, which the library keeps private.
#[path = "../src"]
#[allow(dead_code)]
mod engines {
    pub mod search;
    pub mod ultimate {
        pub mod board;
        pub mod features;
    }
}

use std::time::{Duration, Instant};

use engines::{search, ultimate};
use search::budget::Budget;
use search::network::Network;
use search::tree::Tree;
use search::{Searchable, near_best};

const TIME: Duration = Duration::from_millis(650);

fn main() {
    let weights = include_bytes!("../src/ultimate/network.bin");
    let network = Network::<{ ultimate::features::WIDTH }>::read(weights);
    let mut board = ultimate::board::Board::new([0; 9], [0; 9], ultimate::board::ALL);
    let mut tree = Tree::new();
    for marks in 0.. {
        let (worth, pace) = timed(|budget| tree.search(&board, &network, budget));
        if marks % 10 == 0 || worth.proven {
            println!("ultimate, {marks} marks: {worth:?}, {pace}");
        }
        if worth.proven {
            break;
        }
        board = board.after(near_best(&tree.scored_moves(), 0)[0]);
    }
}

fn timed<T>(search: impl FnOnce(&mut Budget) -> T) -> (T, String) {
    let (start, mut budget) = (Instant::now(), Budget::new(TIME, u64::MAX));
    (search(&mut budget), format!("{} nodes in {:.0?}", budget.spent(), start.elapsed()))
}
