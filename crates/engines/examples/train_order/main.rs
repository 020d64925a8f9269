//! Makes the network that orders the moves of four in a row's solver, from the solver's own proofs.
//!
//! `cargo run --release -p parlour-engines --example train_order -- FILE`

// The engines' own code, which the library keeps private.
#[path = "../../src"]
#[allow(dead_code)]
mod engines {
    pub mod four_in_a_row {
        pub mod board;
        pub mod book;
        pub mod deepening;
        pub mod features;
        pub mod score;
        pub mod solver;
    }
    pub mod search;
}
mod learner;
mod lessons;

use engines::four_in_a_row::solver::order::Order;
use engines::{four_in_a_row, search};
use learner::Learner;
use lessons::Teacher;
use rand::SeedableRng;
use rand::rngs::SmallRng;

/// For each round, the fewest discs that its positions have, and the millions of nodes that it
/// spends. Early positions are too dear until the order is good.
const ROUNDS: [(u8, u64); 4] = [(20, 10), (14, 40), (10, 250), (9, 2200)];
const PASSES: usize = 6;

fn main() -> std::io::Result<()> {
    let file = std::env::args().nth(1).expect("train_order FILE");
    let mut chance = SmallRng::seed_from_u64(0);
    let (mut learner, mut lessons) = (Learner::new(&mut chance), Vec::new());
    for (discs, millions) in ROUNDS {
        let order = Order::read(&learner.bytes());
        let fresh = Teacher::new(&order, &mut chance).lessons(discs, millions * 1_000_000);
        let (count, waste) = (fresh.len(), learner.waste(&fresh));
        println!("{count} new lessons from {discs} discs on, at {waste:.3} times the least cost");
        lessons.extend(fresh);
        learner.study(&mut lessons, PASSES, &mut chance);
        std::fs::write(&file, learner.bytes())?;
    }
    Ok(())
}
