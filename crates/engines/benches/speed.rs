//! How far level 5 of four in a row and of ultimate gets in its usual time.
//!
//! `cargo bench -p parlour-engines --bench speed`

// The engines' own code, which the library keeps private.
#[path = "../src"]
#[allow(dead_code)]
mod engines {
    pub mod search;
    pub mod four_in_a_row {
        pub mod board;
        pub mod book;
        pub mod deepening;
        pub mod features;
        pub mod score;
        pub mod solver;
    }
    pub mod ultimate {
        pub mod board;
        pub mod features;
    }
}

use std::time::{Duration, Instant};

use engines::{four_in_a_row, search, ultimate};
use search::budget::Budget;
use search::network::Network;
use search::tree::Tree;
use search::{Searchable, near_best};

const TIME: Duration = Duration::from_millis(650);

fn main() {
    four_in_a_row();
    ultimate();
}

/// Follows the search's own game, and tries the solver along the way.
fn four_in_a_row() {
    let mut board = four_in_a_row::board::Board::default();
    let mut search = four_in_a_row::deepening::Deepening::new();
    for discs in 0..=12 {
        let mut ranking = search.begin(&board, 100);
        let ((), pace) = timed(|budget| search.deepen(&board, &mut ranking, u8::MAX, budget));
        if discs % 2 == 0 {
            let mut solver = four_in_a_row::solver::Solver::new();
            let (outcome, solving) = timed(|budget| solver.score(&board, budget));
            let depth = ranking.depth;
            println!(
                "four in a row, {discs} discs: depth {depth}, {pace}; solver {outcome:?}, {solving}"
            );
        }
        board = board.dropped(ranking.moves[0].0);
    }
}

fn ultimate() {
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
