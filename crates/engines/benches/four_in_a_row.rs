//! What level 5 of four in a row needs, with no limit, for the positions just past its book.
//!
//! `cargo bench -p parlour-engines --bench four_in_a_row -- [POSITIONS [THREADS]]`

// The engine's own code, which the library keeps private.
#[path = "../src"]
#[allow(dead_code)]
mod engines {
    pub mod four_in_a_row {
        pub mod board;
        pub mod book;
        pub mod deepening;
        pub mod features;
        pub mod perfect;
        pub mod score;
        pub mod solver;
    }
    pub mod search;
}

use std::time::{Duration, Instant};

use engines::four_in_a_row::board::Board;
use engines::four_in_a_row::deepening::Deepening;
use engines::four_in_a_row::perfect::Deliberation;
use engines::four_in_a_row::score;
use engines::four_in_a_row::solver::Solver;
use engines::search;
use parlour_rules::Chance;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use search::budget::Budget;
use search::{Value, near_best};

const TIME: Duration = Duration::from_millis(650);
/// How far below the best estimate the moves that lead to a position may be.
const PLAY: [(&str, Value); 2] = [("random", 20_000), ("good", 1_500)];

#[derive(Clone, Copy)]
struct Cost {
    nodes: u64,
    time: Duration,
}

fn main() {
    let mut numbers = std::env::args().filter_map(|arg| arg.parse().ok());
    let (positions, threads) = (numbers.next().unwrap_or(200), numbers.next().unwrap_or(1));
    let (mut search, mut solver) = (Deepening::new(), Solver::new());
    solver.may_share = threads > 1;
    let (mut nodes, mut time) = (0, Duration::ZERO);
    println!("Thousands of nodes, and ms: the median, the 99th percentile and the worst.");
    for (play, slack) in PLAY {
        for discs in 8..=14 {
            let mut chance = SmallRng::seed_from_u64(discs.into());
            let (mut results, mut distances) = (Vec::new(), Vec::new());
            while results.len() < positions {
                let Some(board) = position(discs, slack, &mut search, &mut chance) else {
                    continue;
                };
                let (start, budget) = (Instant::now(), Budget::of_nodes(u64::MAX));
                let mut deliberation = Deliberation::new(&board, &mut search, &mut solver, budget);
                deliberation.settle_result();
                results.push(Cost { nodes: deliberation.budget.spent(), time: start.elapsed() });
                deliberation.settle_distance();
                let whole = Cost { nodes: deliberation.budget.spent(), time: start.elapsed() };
                distances.push(whole);
                (nodes, time) = (nodes + whole.nodes, time + whole.time);
            }
            let [result, distance] = [results, distances].map(|costs| spread(&costs));
            println!("{play:6} {discs:2} discs | result {result} | and distance {distance}");
        }
    }
    println!("{nodes} nodes of the first thread in {time:.1?}");
}

/// Nothing if the game is as good as over by then.
fn position(
    discs: u8,
    slack: Value,
    search: &mut Deepening,
    chance: &mut dyn Chance,
) -> Option<Board> {
    (0..discs).try_fold(Board::default(), |board, _| {
        // Good play would otherwise reach only a few positions.
        let slack = if board.discs < 2 { Value::MAX / 2 } else { slack };
        let mut ranking = search.begin(&board, slack);
        search.deepen(&board, &mut ranking, 3, &mut Budget::of_nodes(u64::MAX));
        let next = board.dropped(*chance.pick(&near_best(&ranking.moves, slack))?);
        score::plain(&next).is_none().then_some(next)
    })
}

fn spread(costs: &[Cost]) -> String {
    let marks = |measure: fn(&Cost) -> u64| {
        let mut sorted: Vec<_> = costs.iter().map(measure).collect();
        sorted.sort_unstable();
        [50, 99, 100].map(|percent| sorted[(sorted.len() - 1) * percent / 100])
    };
    let (nodes, ms) = (marks(|cost| cost.nodes / 1000), marks(|cost| cost.time.as_millis() as u64));
    let late = costs.iter().filter(|cost| cost.time > TIME).count();
    format!("{nodes:4?} {ms:4?} {late} late")
}
